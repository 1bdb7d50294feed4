import { mkdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { nodeFiles } from '../../src/base/read.ts'
import { openDisk } from '../../src/claude/discovery/disk.ts'
import { discoverMachine } from '../../src/claude/discovery/machine.ts'
import { placeOf } from '../../src/claude/place.ts'
import { skill, trust } from '../doctor/support.ts'
import { gitRepo } from '../library/support.ts'
import { type Sandbox, sandbox, writeTree } from '../support/sandbox.ts'

/** The keys that the model can start. Each expectation here is what Claude Code 2.1.358 loaded in that set-up. */
function startable(box: Sandbox, project = box.project, env = {}) {
  const place = { ...placeOf({ ...box.env, ...env }, project), managed: join(box.root, 'managed') }
  const { entries } = discoverMachine(openDisk(nodeFiles), place, project)
  return entries.flatMap(({ key, access }) => (access === 'model' ? [key] : [])).sort()
}

function cachePlugin(box: Sandbox, folder: string, record = {}) {
  const installPath = join(folder, 'cache/m/db/1')
  writeTree(folder, {
    'cache/m/db/1/skills/tune/SKILL.md': skill('tune'),
    'installed_plugins.json': { version: 2, plugins: { 'db@m': [{ scope: 'user', installPath, ...record }] } },
  })
  writeTree(box.config, { 'settings.json': { enabledPlugins: { 'db@m': true } } })
  return installPath
}

function worktreeOf(box: Sandbox) {
  const { git, commit } = gitRepo(box, box.project)
  commit({ 'sub/file': '' })
  git('worktree', 'add', '--quiet', '../side')
  return join(box.home, 'side')
}

test("a worktree takes each folder that it lacks from the main checkout, and that one's local settings win", () => {
  const box = sandbox()
  const side = worktreeOf(box)
  writeTree(box.project, { '.claude/skills/main/SKILL.md': skill('main'), '.claude/commands/ship.md': skill('ship') })
  expect(startable(box, join(side, 'sub'))).toEqual(['main', 'ship'])
  writeTree(side, { '.claude/skills/own/SKILL.md': skill('own') })
  expect(startable(box, side)).toEqual(['own', 'ship'])
  writeTree(side, { '.claude/settings.local.json': { skillOverrides: { own: 'on' } } })
  writeTree(box.project, { '.claude/settings.local.json': { skillOverrides: { own: 'off' } } })
  expect(startable(box, side)).toEqual(['ship'])
})

test('a plugin that is installed for one project loads in its worktrees, and not in another clone', () => {
  const box = sandbox()
  const side = worktreeOf(box)
  cachePlugin(box, join(box.config, 'plugins'), { scope: 'project', projectPath: box.project })
  mkdirSync(join(box.home, 'clone/.git'), { recursive: true })
  expect([box.project, side, join(box.home, 'clone')].map((one) => startable(box, one))).toEqual([
    ['db:tune'],
    ['db:tune'],
    [],
  ])
})

test('CLAUDE_CODE_PLUGIN_CACHE_DIR moves the plugins, from the environment or from the settings', () => {
  const box = sandbox()
  cachePlugin(box, join(box.home, 'elsewhere'))
  const env = { CLAUDE_CODE_PLUGIN_CACHE_DIR: '~/elsewhere' }
  expect([startable(box), startable(box, box.project, env)]).toEqual([[], ['db:tune']])
  writeTree(box.config, { 'settings.json': { enabledPlugins: { 'db@m': true }, env } })
  expect(startable(box)).toEqual(['db:tune'])
})

test("a plugin's skill that is also linked as one's own loads under the bare name alone", () => {
  const box = sandbox()
  mkdirSync(join(box.config, 'skills'))
  symlinkSync(join(cachePlugin(box, join(box.config, 'plugins')), 'skills/tune'), join(box.config, 'skills/tune'))
  expect(startable(box)).toEqual(['tune'])
})

test("a plugin in a project's skills folder loads once the project is trusted", () => {
  const box = sandbox()
  writeTree(join(box.project, '.claude/skills/kit'), {
    '.claude-plugin/plugin.json': { name: 'kit' },
    'skills/glaze/SKILL.md': skill('glaze'),
  })
  expect(startable(box)).toEqual([])
  trust(box)
  expect(startable(box)).toEqual(['kit:glaze'])
})

test("an organisation's skills load, and its deny rules hold in whichever file they stand", () => {
  const box = sandbox()
  for (const name of ['a', 'b', 'c']) writeTree(box.config, { [`skills/${name}/SKILL.md`]: skill(name) })
  writeTree(join(box.root, 'managed'), {
    '.claude/skills/policy/SKILL.md': skill('policy'),
    'managed-settings.json': { permissions: { deny: ['Skill(a)'] } },
    'managed-settings.d/10-team.json': { permissions: { deny: ['Skill(b)'] } },
  })
  expect(startable(box)).toEqual(['c', 'policy'])
})
