import { cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { corpusFiles } from '../scripts/training/corpus.ts'
import { marketplaceFile } from '../src/claude/discovery/plugin.ts'
import { DJANGO_REPO } from '../tests/support/payloads.ts'
import { openSandbox, type Sandbox, writeTree } from '../tests/support/sandbox.ts'

const SHARED = resolve(import.meta.dirname, '../../shared')
export const SHARED_LIBRARY = join(SHARED, 'routing/library')
export const SHARED_CORPUS = join(SHARED, 'corpus')

/** A scratch machine with a Django project. The library is a marketplace, or a corpus that is unpacked as one. */
export function machineWith(library: string): Sandbox {
  const box = openSandbox()
  const market = join(box.root, 'market')
  if (existsSync(marketplaceFile(library))) cpSync(library, market, { recursive: true })
  else writeTree(market, corpusFiles(library))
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
