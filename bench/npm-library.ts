import { execFileSync } from 'node:child_process'
import { cpSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { listOf } from '../src/base/values.ts'
import { writeTree } from '../tests/support/sandbox.ts'

/** An npm package at one version, and the folders in it that hold entries. */
interface PackageSource {
  plugin: string
  package: string
  skills?: string | string[]
  agents?: string | string[]
  commands?: string | string[]
}

/** Some packages keep a file under this ending until their installer copies it. */
const TEMPLATE = /\.template(?=\.md$)/

/** Writes a marketplace with one plugin for each package, running none of their code. */
export function assembleLibrary(name: string, sources: PackageSource[], library: string): void {
  for (const { plugin, package: version, skills, agents, commands } of sources) {
    const cwd = mkdtempSync(join(tmpdir(), 'npm-library-'))
    const tarball = execFileSync('npm', ['pack', '--silent', '--ignore-scripts', version], { cwd, encoding: 'utf8' })
    execFileSync('tar', ['xzf', tarball.trim()], { cwd })
    const root = join(library, plugin)
    for (const [part, folders] of Object.entries({ skills, agents, commands }))
      for (const folder of listOf(folders)) cpSync(join(cwd, 'package', folder), join(root, part), { recursive: true })
    for (const file of readdirSync(root, { recursive: true, encoding: 'utf8' }))
      if (!file.startsWith('skills') && TEMPLATE.test(file))
        renameSync(join(root, file), join(root, file.replace(TEMPLATE, '')))
    writeTree(root, { '.claude-plugin/plugin.json': { name: plugin } })
    rmSync(cwd, { recursive: true })
  }
  const plugins = sources.map(({ plugin }) => ({ name: plugin, source: `./${plugin}` }))
  writeTree(library, { '.claude-plugin/marketplace.json': { name, owner: { name }, plugins } })
}
