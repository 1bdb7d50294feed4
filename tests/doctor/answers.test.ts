import { join } from 'node:path'
import { expect, test } from 'vitest'
import { placeOf } from '../../src/claude/place.ts'
import { reportText } from '../../src/features/doctor/report.ts'
import { perform } from '../support/in-process.ts'
import { type Sandbox, sandbox, writeTree } from '../support/sandbox.ts'
import { alarms, skill } from './support.ts'

const textOf = async (box: Sandbox, input = {}) =>
  reportText(await perform(box, 'doctor', { library: box.project, ...input }), {
    place: placeOf(box.env, box.project),
    command: () => 'doctor',
  })

test('a library with no entries is not called sound', async () => {
  const box = sandbox()
  expect(await textOf(box)).toContain(`${box.project} holds no skill, command or agent`)
})

test('--rule speaks only of its rule, and an unknown one lists the rules', async () => {
  const box = sandbox()
  writeTree(box.project, { 'skills/a/SKILL.md': skill('lint'), 'skills/b/c/SKILL.md': skill('ship') })
  for (const rule of ['listing-overflow', 'shadowed'])
    expect(await textOf(box, { rule })).toContain(`There is no finding of the rule ${rule}.`)
  await expect(textOf(box, { rule: 'nope' })).rejects.toThrow(/listing-overflow.*wrong-folder/)
})

test.each([
  '.claude/skill/ship/SKILL.md',
  '.claude/command/ship.md',
  '.claude/agent/ship.md',
  '.claude-plugin/skills/ship/SKILL.md',
])('%s is in a folder that does not load', async (file) => {
  const box = sandbox()
  writeTree(box.project, { [file]: skill('ship'), 'agent/notes.md': skill('notes') })
  expect(alarms(box, await perform(box, 'doctor', { library: box.project }))).toEqual([`wrong-folder project/${file}`])
})

test("so is a skill in the config folder's skill/", async () => {
  const box = sandbox()
  writeTree(box.config, { 'skill/ship/SKILL.md': skill('ship') })
  expect((await perform(box, 'doctor', { rule: 'wrong-folder' })).findings).toMatchObject([
    { id: 'ship', fix: `Move it to ${join(box.config, 'skills')}.` },
  ])
})

test.each([
  [{ skills: './.claude-plugin/skills' }, '.claude-plugin/skills/ship/SKILL.md'],
  [{}, 'skill/lint/SKILL.md'],
])('with the manifest %j, %s is in its place', async (manifest, file) => {
  const box = sandbox()
  writeTree(box.project, {
    '.claude-plugin/plugin.json': { name: 'kit', ...manifest },
    'skills/lint/SKILL.md': skill('lint'),
    [file]: skill('ship'),
  })
  expect((await perform(box, 'doctor', { library: box.project, rule: 'wrong-folder' })).findings).toEqual([])
})
