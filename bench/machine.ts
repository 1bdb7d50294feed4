import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { marketplaceFile } from '../src/claude/discovery/plugin.ts'
import { DJANGO_REPO } from '../tests/support/payloads.ts'
import { openSandbox, type Sandbox, writeTree } from '../tests/support/sandbox.ts'

export const SHARED_LIBRARY = resolve(import.meta.dirname, '../../shared/routing/library')

/** A scratch machine with a Django project and `copies` copies of a library's plugins, each under its own name. */
export function machineWith(library: string, copies: number): Sandbox {
  if (!existsSync(marketplaceFile(library)))
    throw new Error(`${library} is not a marketplace. Name one with --library.`)
  const box = openSandbox()
  const market = join(box.root, 'market')
  const originals: { name: string; source: string }[] = JSON.parse(
    readFileSync(marketplaceFile(library), 'utf8'),
  ).plugins
  // The host refuses links that leave the marketplace.
  const kept = join(market, 'originals')
  cpSync(library, kept, { recursive: true })
  const plugins = Array.from({ length: copies }).flatMap((_, copy) =>
    originals.map(({ name: original, source }) => {
      const name = copy === 0 ? original : `${original}-${copy}`
      writeTree(market, { [`${name}/.claude-plugin/plugin.json`]: { name } })
      for (const part of ['skills', 'commands', 'agents'].filter((folder) => existsSync(join(kept, source, folder)))) {
        mkdirSync(join(market, name, part))
        // Under their own names, copies would be indexed as one entry.
        for (const item of readdirSync(join(kept, source, part)))
          symlinkSync(join(kept, source, part, item), join(market, name, part, copy === 0 ? item : `v${copy}-${item}`))
      }
      return { name, source: `./${name}` }
    }),
  )
  writeTree(market, { '.claude-plugin/marketplace.json': { name: 'bench', owner: { name: 'bench' }, plugins } })
  box.install(market)
  writeTree(box.project, DJANGO_REPO)
  return box
}

export function forgetUsage(box: Sandbox): void {
  for (const folder of ['logs', 'usage']) rmSync(join(box.state, folder), { recursive: true, force: true })
}

/** 500 packages of 200 files each. */
export function plantMonorepo(root: string): void {
  writeTree(root, { ...DJANGO_REPO, 'package.json': { workspaces: ['packages/*'] }, '.git/HEAD': '' })
  for (let pack = 0; pack < 500; pack++) {
    const folder = join(root, `packages/package-${pack}`)
    writeTree(folder, { 'package.json': { dependencies: { react: '19' } } })
    mkdirSync(join(folder, 'src'))
    for (let file = 1; file < 200; file++) writeFileSync(join(folder, `src/file-${file}.ts`), '')
  }
}
