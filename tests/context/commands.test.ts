import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { perform } from '../support/in-process.ts'
import { writeTree } from '../support/sandbox.ts'
import { machine, only } from './library.ts'

const LOCAL = '.claude/settings.local.json'
const small = (more = {}) => machine({ ...only('gopher', 'oxide', 'vcs'), ...more })
const prune = (box, input = {}) => perform(box, 'context prune', input)
const planned = async (box) => (await prune(box, { dryRun: true })).plugins.map(({ name }) => name)
const copyOf = (plugin, name) =>
  Object.fromEntries(Object.entries(only(plugin)).map(([path, text]) => [path.replace(plugin, name), text]))

function pastUse(box, cwd, skill) {
  const content = [{ type: 'tool_use', id: `call-${cwd}`, name: 'Skill', input: { skill } }]
  const record = { type: 'assistant', uuid: cwd, cwd, timestamp: '2026-03-04T05:00:00Z', message: { content } }
  const name = cwd.replace(/[^a-z0-9]/gi, '-')
  writeTree(box.config, { [`projects/${name}/session${name.slice(-9)}.jsonl`]: `${JSON.stringify(record)}\n` })
}

test("context has each plugin's saving, uses and stacks", async () => {
  const box = small()
  writeTree(box.config, {
    '.claude.json': { skillUsage: { 'vcs:commit': { usageCount: 4, lastUsedAt: 1_700_000_000_000 } } },
  })
  const { plugins, totals } = await perform(box, 'context')
  expect(plugins).toMatchObject([
    { name: 'oxide', skills: 4, agents: 1, uses: 0, lastUsedAt: null, stacks: ['rust'], isInRepo: false },
    { name: 'gopher', stacks: ['go'], isInRepo: true },
    { name: 'vcs', uses: 4, lastUsedAt: 1_700_000_000_000, isInRepo: null },
  ])
  expect(totals.fit).toEqual(totals.host)
  expect(totals.lean.tokens).toBeLessThan(totals.host.tokens)
  expect((await box.cli(['context'])).stdout).toMatch(/oxide +\d+ +4 +1 +0 +- +rust \(not in this repo\)/)
})

test("a choice for this project beats the project's file, and a later one for all projects replaces it", async () => {
  const box = small()
  writeTree(box.project, { 'skill-graph.json': { listing: 'host' } })
  expect((await box.cli(['context', 'lean'])).stdout).toMatch(/still sets host. To overrule it: .*context lean --here/)
  expect(await perform(box, 'context lean', { here: true })).toMatchObject({ listing: 'lean' })
  await perform(box, 'context fit')
  expect(JSON.parse(readFileSync(join(box.state, 'skill-graph.json'), 'utf8'))).toEqual({ version: 1, listing: 'fit' })
})

test('hiding takes the place of a mute, and unmute ends both', async () => {
  const box = small()
  await perform(box, 'mute', { ids: ['vcs:commit'] })
  expect((await perform(box, 'mute', { ids: ['vcs:commit'], hide: true })).mutes).toEqual([
    { kind: 'entry', name: 'vcs:commit', where: 'everywhere', isHidden: true },
  ])
  expect((await perform(box, 'unmute', { ids: ['vcs:commit'] })).mutes).toEqual([])
  await expect(perform(box, 'mute', { all: true, hide: true })).rejects.toThrow(/--hide goes with/)
})

test('prune changes nothing unasked, edits in place, and its undo gives the same bytes back', async () => {
  const box = small()
  const before = '\ufeff{\r\n\t"enabledPlugins": {\r\n\t\t"oxide@m": true\r\n\t},\r\n\t"model": "é"\r\n}\r\n'
  const text = () => readFileSync(join(box.project, LOCAL), 'utf8')
  writeTree(box.project, { [LOCAL]: before })
  expect(await prune(box)).toMatchObject({ status: 'declined' })
  expect(text()).toBe(before)
  expect(await prune(box, { yes: true })).toMatchObject({ status: 'done', isIgnored: false })
  expect(text()).toBe(before.replace('true', 'false'))
  expect(await prune(box, { yes: true })).toMatchObject({ status: 'nothing' })
  expect(await prune(box, { undo: true })).toMatchObject({ restored: ['oxide@m'] })
  expect(text()).toBe(before)
  expect(await prune(box, { undo: true })).toMatchObject({ restored: [] })
})

test('undo removes a file that prune made, and an option before `prune` still counts', async () => {
  const box = small()
  await box.cli(['context', '--project', box.project, 'prune', '--yes'], { cwd: box.home })
  expect(existsSync(join(box.project, LOCAL))).toBe(true)
  await prune(box, { undo: true })
  expect(existsSync(join(box.project, LOCAL))).toBe(false)
})

test.each([
  ['here', '', []],
  ['in a subfolder', '/api', []],
  ['in a project of a like name', '-api', ['oxide']],
])('a use in a past transcript %s', async (_, suffix, expected) => {
  const box = small()
  pastUse(box, box.project + suffix, 'oxide:oxide2')
  expect(await planned(box)).toEqual(expected)
})

test('of two copies the used one stays, and so does a copy with something of its own', async () => {
  const hooks = { hooks: { Stop: [{ hooks: [{ type: 'command', command: 'true' }] }] } }
  const box = machine({ ...only('vcs'), ...copyOf('vcs', 'again') })
  expect((await prune(box)).plugins).toMatchObject([{ name: 'again', copyOf: ['vcs'] }])
  pastUse(box, box.project, 'again:commit')
  expect(await planned(box)).toEqual(['vcs'])
  expect(
    await planned(machine({ ...only('vcs'), ...copyOf('vcs', 'again'), 'again/hooks/hooks.json': hooks })),
  ).toEqual(['vcs'])
})

test('a plugin that another one requires stays', async () => {
  expect(
    await planned(small({ 'vcs/.claude-plugin/plugin.json': { name: 'vcs', dependencies: ['oxide@m'] } })),
  ).toEqual([])
})

test('prune refuses settings that are broken or that lead out of the project', async () => {
  const [broken, linked] = [small(), small()]
  writeTree(broken.project, { [LOCAL]: '{"model": ' })
  await expect(prune(broken, { yes: true })).rejects.toThrow(/settings.local.json:1 is not valid JSON/)
  mkdirSync(join(linked.project, '.claude'))
  symlinkSync(join(linked.config, 'settings.json'), join(linked.project, LOCAL))
  await expect(prune(linked, { yes: true })).rejects.toThrow(/leads out of this project/)
})
