import { existsSync, readdirSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { stampAt } from '../../src/base/read.ts'
import { DAY_MS } from '../../src/base/time.ts'
import { draftOf } from '../../src/base/write.ts'
import { read } from '../support/files.ts'
import { perform } from '../support/in-process.ts'
import { prompt, REFERRAL_PROMPT, skillCall } from '../support/payloads.ts'
import { installed, skillFile, writeTree } from '../support/sandbox.ts'
import { age, countsIn, NOTES, PRICING, REFERRAL, start, told, used, writeLog } from './fixtures.ts'

const logsOf = (box) => readdirSync(join(box.state, 'logs')).sort()

test('a suggestion that is ignored in five sessions goes quiet until the skill is used', async () => {
  const box = installed()
  const ask = async (session_id: string) => {
    await perform(box, 'refresh')
    return (await box.hook('prompt-submit', prompt(REFERRAL_PROMPT, { session_id }))).id
  }
  const sessions = ['a', 'b', 'c', 'd', 'e']
  for (const session of sessions) expect(await ask(session)).toBe(REFERRAL)
  // The five are still at work on their first prompt, so none of them has ignored it yet.
  expect(await ask('parallel')).toBe(REFERRAL)
  for (const session of sessions) writeLog(box, session, [used(NOTES)])
  expect(await ask('f')).toBeUndefined()
  expect((await box.cli(['route', REFERRAL_PROMPT])).stdout).toContain('ignored so often')
  const [{ quietUntil }] = (await box.json(['stats'])).ignored
  expect(Math.round((quietUntil - Date.now()) / DAY_MS)).toBe(30)

  writeLog(box, 'a', [used(REFERRAL, 'manual')])
  expect(await ask('g')).toBe(REFERRAL)
})

test.each([
  ['ends after 30 days', [35, 34, 33, 32, 31], 'prompt-submit', false],
  ['is followed by a clean record', [42, 41, 40, 39, 38, 4, 3, 2, 1], 'prompt-submit', false],
  ['can come again', [42, 41, 40, 39, 38, 5, 4, 3, 2, 1], 'prompt-submit', true],
  ['needs no later record once an hour has passed', [0.09, 0.08, 0.07, 0.06, 0.05], 'prompt-submit', true],
  ['waits for a session that may still act', [4, 3, 2, 1, 0.02], 'prompt-submit', false],
  ['covers failures', [5, 4, 3, 2, 1], 'tool-failure', true],
  ['does not cover next steps', [5, 4, 3, 2, 1], 'post-skill', false],
])('quiet %s', async (_, days, hook, isQuiet) => {
  const box = installed()
  for (const daysAgo of days) writeLog(box, `s${daysAgo}`, [told(REFERRAL, hook)], { daysAgo })
  await perform(box, 'refresh')
  expect((await box.hook('prompt-submit', prompt(REFERRAL_PROMPT))).id).toBe(isQuiet ? undefined : REFERRAL)
})

test('refreshes that run together learn an edge from the logs, and one more session rebuilds nothing', async () => {
  const box = installed()
  for (let at = 0; at < 8; at++) writeLog(box, `s${at}`, [used(PRICING), used(NOTES)])
  const runs = await Promise.all([1, 2, 3, 4].map(() => box.cli(['refresh'])))
  expect(runs.map(({ stderr }) => stderr).join('')).toBe('')
  const stamp = stampAt(join(box.state, 'usage/upkeep.json'))
  await box.cli(['refresh'])
  expect(stampAt(join(box.state, 'usage/upkeep.json'))).toBe(stamp)

  writeLog(box, 'more', [used(PRICING), used(NOTES)])
  expect((await box.json(['refresh'])).changed).toBe(false)
  expect((await box.hook('post-skill', skillCall(PRICING))).id).toBe(NOTES)
  expect(statSync(join(box.state, 'usage/logged.json')).mode & 0o077).toBe(0)
})

test('logs expire after 90 days or as set, and their uses stay counted', async () => {
  const box = installed()
  for (const daysAgo of [91, 89, 1]) writeLog(box, `s${daysAgo}`, [told(NOTES), used(PRICING)], { daysAgo })
  writeLog(box, 'long', [used(NOTES)], { daysAgo: 100 })
  writeLog(box, 'long', [used(NOTES)])
  await box.cli(['refresh'])
  expect(logsOf(box)).toEqual(['long.jsonl', 's1.jsonl', 's89.jsonl'])
  expect(box.log()).toHaveLength(5)

  writeTree(box.state, { 'skill-graph.json': '\ufeff{"retentionDays": "7"}\r\n' })
  const stats = await box.json(['stats'])
  expect(logsOf(box)).toEqual(['long.jsonl', 's1.jsonl'])
  expect([stats.total.suggested, countsIn(stats.frequent)]).toEqual([1, { [PRICING]: 3, [NOTES]: 2 }])
})

test.each(['{"retentionDays": 365,}', '{"retentionDays": 0}', '{"retentionDays": "a year"}'])(
  'nothing expires under the settings %s',
  async (settings) => {
    const box = installed()
    writeTree(box.state, { 'skill-graph.json': settings })
    writeLog(box, 'old', [start()], { daysAgo: 200 })
    await box.cli(['refresh'])
    expect(logsOf(box)).toEqual(['old.jsonl'])
  },
)

test('a long log is cut to its start and its newest records', async () => {
  const box = installed()
  const path = writeLog(box, 'long', [start(), ...Array.from({ length: 14_000 }, () => used(NOTES)), used(PRICING)])
  expect(countsIn((await box.json(['stats'])).frequent)).toEqual({ [NOTES]: 14_000, [PRICING]: 1 })
  expect(statSync(path).size).toBeLessThan(1_100_000)
  expect([box.log()[0].type, box.log().at(-1).key]).toEqual(['start', PRICING])
})

test('the indexes of a vanished project and the leavings of killed writes are removed', async () => {
  const box = installed()
  const other = join(box.home, 'other')
  writeTree(other, { '.claude/skills/own/SKILL.md': skillFile('Feed a sourdough starter.') })
  const { folder } = await box.json(['refresh'], { cwd: other })
  const killed = ['usage/mined.json', 'projects/user/current.json'].map(draftOf)
  const kept = ['skill-graph.json.20240101', 'local/notes.json.1', 'usage/mined.json.20240101']
  for (const name of [...killed, ...kept]) {
    writeTree(box.state, { [name]: 'x' })
    age(join(box.state, name), 1)
  }
  const fresh = draftOf('usage/logged.json')
  writeTree(box.state, { [fresh]: 'being written' })
  rmSync(other, { recursive: true })
  writeLog(box, 'new', [start()])
  await box.cli(['refresh'])

  const exists = (name: string) => existsSync(join(box.state, name))
  expect([existsSync(folder), killed.some(exists)]).toEqual([false, false])
  expect([...kept, fresh, 'projects/user/sources.json'].every(exists)).toBe(true)
})

test('damaged usage files are made again, and a fault does not stop the refresh', async () => {
  const box = installed()
  writeLog(box, 'a', [used(PRICING)])
  for (const name of ['logged', 'mined', 'learned', 'quiet', 'upkeep'])
    writeTree(box.state, { [`usage/${name}.json`]: '{"v' })
  expect(countsIn((await box.json(['stats'])).frequent)).toEqual({ [PRICING]: 1 })

  const newer = '{"version":2}'
  writeTree(box.state, { 'usage/logged.json': newer })
  const { code, stdout, stderr } = await box.cli(['refresh', '--force'])
  expect([code, stdout, stderr]).toEqual([0, expect.stringContaining('Indexed'), expect.stringContaining('newer')])
  expect(read(box.state, 'usage/logged.json')).toBe(newer)
})
