import { expect, test } from 'vitest'
import { prompt, REFERRAL_PROMPT, sessionStart } from '../support/payloads.ts'
import { installed, sandbox, writeTree } from '../support/sandbox.ts'
import { writeLog } from '../usage/fixtures.ts'
import { alarms, examine, ofRule, runOffered } from './support.ts'

test('our own health: the index, the runtime, Node, hook errors', async () => {
  const box = installed()
  expect((await examine(box)).health?.index.state).toBe('missing')
  const { folder } = await box.json(['refresh'])
  await box.hook('session-start', sessionStart())
  expect((await examine(box)).health).toMatchObject({
    index: { state: 'current' },
    node: { version: process.version },
    lastSession: { runtime: 'scripts' },
  })

  await box.hook('prompt-submit', '{"cut')
  writeTree(folder, { 'prompt-submit.idx': 'damaged' })
  writeTree(box.project, { '.claude/settings.json': { disableAllHooks: true } })
  const report = await examine(box, [], { env: { PATH: box.home } })
  expect(report.findings.map(({ rule }) => rule)).toEqual([
    'node-missing',
    'hooks-disabled',
    'index-damaged',
    'hook-errors',
  ])
  await runOffered(box, ofRule(report, 'index-damaged')[0]?.fix)
  expect((await box.hook('prompt-submit', prompt(REFERRAL_PROMPT))).id).toBe('growth:referral-program')
})

test('settings that silence the hooks are one finding, which goes when the file is mended', async () => {
  const box = installed()
  await box.json(['refresh'])
  writeTree(box.state, { 'skill-graph.json': '{\n  "notice": false\n  "runtime": "auto"\n}' })
  expect((await box.hook('prompt-submit', prompt(REFERRAL_PROMPT))).id).toBeUndefined()
  const report = await examine(box)
  expect(alarms(box, report)).toEqual(['bad-settings .claude/skill-graph/skill-graph.json'])
  expect(report.findings[0]?.message).toMatch(/skill-graph\.json:3 is not valid JSON.*no hook suggests anything/)

  writeTree(box.state, { 'skill-graph.json': { notice: false } })
  expect(alarms(box, await examine(box))).toEqual([])
})

test('a wrong value silences nothing', async () => {
  const box = sandbox()
  writeTree(box.state, { 'skill-graph.json': { sensitivity: 'loud' } })
  writeTree(box.project, { 'skill-graph.json': { notice: 'often' } })
  expect(alarms(box, await examine(box))).toEqual([
    'invalid-settings .claude/skill-graph/skill-graph.json',
    'invalid-settings project/skill-graph.json',
  ])
})

test.each([
  ['project-missing', []],
  ['input-too-large', []],
  ['bad-input', [expect.stringContaining('what Claude Code sent')]],
  ['ENOSPC', [expect.stringContaining('free space')]],
])('the logged error %s gets the advice that fits', async (code, fixes) => {
  const box = sandbox()
  writeLog(box, 'a', [{ type: 'error', hook: 'prompt-submit', code }])
  expect(ofRule(await examine(box), 'hook-errors').map(({ fix }) => fix)).toEqual(fixes)
})
