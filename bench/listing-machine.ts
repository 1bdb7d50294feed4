import { cpSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { marketplaceFile } from '../src/claude/discovery/plugin.ts'
import { openSandbox, type Sandbox, writeTree } from '../tests/support/sandbox.ts'

/** A scratch machine with the plugins of a folder installed, or `only` some of them. */
export function machineOf(library: string, only?: string[]): Sandbox {
  const box = openSandbox()
  const market = join(box.root, 'market')
  const names = only ?? readdirSync(library).filter((name) => !name.startsWith('.'))
  for (const name of names) {
    cpSync(join(library, name), join(market, name), { recursive: true })
    writeTree(market, { [`${name}/.claude-plugin/plugin.json`]: { name } })
  }
  const plugins = names.map((name) => ({ name, source: `./${name}` }))
  writeTree(market, { [marketplaceFile(market)]: { name: 'bench', owner: { name: 'bench' }, plugins } })
  box.install(market)
  return box
}
