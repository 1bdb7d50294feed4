/** Fetches the second benchmark library from npm, running none of its code: tsx bench/second-library/assemble.ts <new folder> */
import { execFileSync } from 'node:child_process'
import { cpSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { writeTree } from '../../tests/support/sandbox.ts'
import sources from './sources.json' with { type: 'json' }

const library = process.argv[2]
if (!library) throw new Error('Name the folder to write the library to.')

for (const { plugin, package: version, skills, agents } of sources) {
  const cwd = mkdtempSync(join(tmpdir(), 'second-library-'))
  const tarball = execFileSync('npm', ['pack', '--silent', '--ignore-scripts', version], { cwd, encoding: 'utf8' })
  execFileSync('tar', ['xzf', tarball.trim()], { cwd })
  for (const [part, folder] of Object.entries({ skills, agents }))
    if (folder) cpSync(join(cwd, 'package', folder), join(library, plugin, part), { recursive: true })
  writeTree(library, { [`${plugin}/.claude-plugin/plugin.json`]: { name: plugin } })
  rmSync(cwd, { recursive: true })
}
const plugins = sources.map(({ plugin }) => ({ name: plugin, source: `./${plugin}` }))
writeTree(library, { '.claude-plugin/marketplace.json': { name: 'second', owner: { name: 'second' }, plugins } })
