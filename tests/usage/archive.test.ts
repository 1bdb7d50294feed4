import { existsSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { prompt, REFERRAL_PROMPT } from '../support/payloads.ts'
import { installed, writeTree } from '../support/sandbox.ts'
import {
  countsIn,
  everythingStored,
  invoked,
  NOTES,
  PLAN,
  PRICING,
  REFERRAL,
  told,
  used,
  writeLog,
  writeTranscript,
} from './fixtures.ts'

const counts = async (box) => countsIn((await box.json(['stats'])).frequent)

test('a cohort is archived and restored, also out of a session that it shares', async () => {
  const box = installed()
  writeLog(box, 'a', [told(PRICING), used(PRICING)], { cohort: '../trial', daysAgo: 2 })
  writeLog(box, 'a', [used(NOTES)], { daysAgo: 1 })
  writeLog(box, 'b', [used(PRICING)], { cohort: '../trial' })
  const [before, lines] = [await box.json(['stats']), box.log()]

  expect(await box.json(['usage', 'archive', '../trial'])).toMatchObject({ sessions: 2, records: 3 })
  expect(await counts(box)).toEqual({ [NOTES]: 1 })
  expect(await box.json(['usage', 'cohorts', '--archived'])).toMatchObject([{ name: '../trial', records: 3 }])
  await box.cli(['usage', 'restore', '../trial'])
  expect([await box.json(['stats']), box.log()]).toEqual([before, lines])
  expect((await box.cli(['usage', 'restore', '../trial'])).code).toBe(2)
})

test('an archived session stays out when its transcript is mined, with or without a log', async () => {
  const box = installed()
  writeTranscript(box, 'a', [invoked(PRICING)])
  writeLog(box, 'a', [used(PRICING)])
  writeTranscript(box, 'b', [invoked(PLAN)])
  await box.cli(['mine'])
  for (const name of ['a', 'b']) await box.json(['usage', 'archive', name])
  expect((await box.json(['mine', '--full'])).entries).toEqual([])
  for (const name of ['a', 'b']) await box.json(['usage', 'restore', name])
  expect(await counts(box)).toEqual({ [PRICING]: 1, [PLAN]: 1 })
})

test('retention spares the archive, and what has just been restored', async () => {
  const box = installed()
  writeLog(box, 'a', [told(PRICING)], { daysAgo: 20 })
  await box.cli(['usage', 'archive', 'a'])
  writeTree(box.state, { 'skill-graph.json': { retentionDays: 7 } })
  await box.cli(['refresh'])
  await box.cli(['usage', 'restore', 'a'])
  expect((await box.json(['stats'])).total.suggested).toBe(1)
})

test('erase asks first, then leaves no usage data in any project, and keeps the rest', async () => {
  const box = installed()
  const other = join(box.home, 'other')
  mkdirSync(other)
  writeTree(box.state, { 'skill-graph.json': { notice: false } })
  const transcript = writeTranscript(box, 'secret-0', [invoked(PRICING), invoked(NOTES)])
  for (const at of [1, 2, 3, 4]) writeLog(box, `secret-${at}`, [used(PRICING), used(NOTES), told(REFERRAL)])
  await box.cli(['mine'], { cwd: other })
  await box.cli(['usage', 'archive', 'secret-4'])
  const page = (await box.json(['view'])).path
  expect(await box.cli(['usage', 'erase'])).toMatchObject({ code: 2, stderr: expect.stringContaining('--yes') })
  expect(everythingStored(box)).toContain('"origin":"mined"')

  expect(await box.json(['usage', 'erase', '--yes'])).toEqual({ logs: 3, archivedLogs: 1 })
  expect(everythingStored(box)).not.toMatch(/secret-|"origin":"mined"/)
  expect(existsSync(page)).toBe(false)
  expect([transcript, join(box.state, 'skill-graph.json')].every(existsSync)).toBe(true)
  expect((await box.hook('prompt-submit', prompt(REFERRAL_PROMPT))).id).toBe(REFERRAL)
})
