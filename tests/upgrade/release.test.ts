import { readdirSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { DAY_MS } from '../../src/base/time.ts'
import { filesUnder, read } from '../support/files.ts'
import { perform } from '../support/in-process.ts'
import { REFERRAL_PROMPT } from '../support/payloads.ts'
import { REPO, sandbox, writeTree } from '../support/sandbox.ts'

/** The home that record.ts left, and the answers of 0.1.0. Retention follows the clock, so that is set too. */
function upgraded(daysLater = 1) {
  const box = sandbox()
  const recorded = read(REPO, 'tests/fixtures/release-0.1.0.json')
  const { recordedAt, files, answers } = JSON.parse(
    recorded.replaceAll('<home>', JSON.stringify(box.home).slice(1, -1)),
  )
  for (const [name, { text, mtimeMs }] of Object.entries<{ text: string; mtimeMs: number }>(files)) {
    writeTree(box.home, { [name]: text })
    utimesSync(join(box.home, name), new Date(mtimeMs), new Date(mtimeMs))
  }
  vi.useFakeTimers({ toFake: ['Date'], now: recordedAt + daysLater * DAY_MS })
  onTestFinished(() => void vi.useRealTimers())
  return { box, files, answers, run: (name: string, input = {}) => perform(box, name, input) }
}

const figuresOf = ({ sessions, hooks, total, ignored, frequent, errors, mcp }) => ({
  sessions,
  hooks,
  total,
  ignored,
  frequent,
  errors,
  mcp,
})

test('logs, usage files and the archive give the figures that 0.1.0 gave', async () => {
  const { answers, run } = upgraded()
  expect(figuresOf(await run('stats'))).toMatchObject(figuresOf(answers.stats))
  expect(await run('usage cohorts')).toEqual(expect.arrayContaining(answers.cohorts))
  expect(await run('usage cohorts', { archived: true })).toMatchObject(answers.archived)
  expect((await run('route', { prompt: REFERRAL_PROMPT })).reason).toBe('quiet')
  expect((await run('contract instructions', { id: 'ship' })).relations).toContainEqual(
    expect.objectContaining({ type: 'follows', target: 'pricing', origin: 'mined' }),
  )
  await run('usage restore', { name: 'trial' })
  expect((await run('stats')).frequent[0]).toMatchObject({ key: 'pricing', uses: 6 })
})

test('half a year later the logs have expired, and the uses and the archive have not', async () => {
  const { box, answers, run } = upgraded(180)
  expect((await run('stats')).frequent).toEqual(answers.stats.frequent)
  expect(readdirSync(join(box.state, 'logs'))).toEqual([])
  expect(await run('usage cohorts', { archived: true })).toMatchObject(answers.archived)
})

test('erase knows every usage file of 0.1.0 as ours', async () => {
  const { run } = upgraded()
  expect(await run('usage erase', { yes: true })).toEqual({ logs: 5, archivedLogs: 1 })
})

test('settings and both ledgers open whole, and reading changes no file of the user', async () => {
  const { box, files, answers, run } = upgraded()
  expect(await run('contract get', { id: 'ship', tenant: 'acme' })).toMatchObject(answers.contract)
  expect(await run('drift', { diff: true })).toMatchObject(answers.drift)
  expect(JSON.stringify(await run('mute'))).toMatch(/^(?=.*notes)(?=.*tool-failure)/)
  await run('refresh')
  const kept = Object.entries(files).filter(([name]) => !/usage\/\w+\.json$/.test(name))
  expect(filesUnder(box.home)).toMatchObject(Object.fromEntries(kept.map(([name, { text }]) => [name, text])))
})

test('runbooks are read and changed, and both copies in the trash come back whole', async () => {
  const { box, answers, run } = upgraded()
  expect(await run('runbook get', { id: 'key ceremony' })).toEqual(answers.runbook)
  expect(await run('runbook get', { id: 'local:client-list' })).toEqual(answers.local)
  expect(await run('runbook list', { deleted: true })).toEqual(answers.deleted)

  const { diff } = await run('runbook update', {
    id: 'rotate-keys',
    addSteps: ['Tell the team'],
    revision: answers.runbook.revision,
  })
  expect(diff.match(/^[+-](?![+-]).*/gm)).toEqual(['+3. Tell the team'])
  for (const [copy, step] of [
    [2, 'The older step'],
    [2, 'The newer step'],
  ]) {
    await run('runbook restore', { id: 'retired', copy })
    expect((await run('runbook get', { id: 'retired' })).steps[0]).toBe(step)
    expect(read(box.project, '.claude/skills/retired/notes/why.txt')).toBe(step)
    vi.setSystemTime(Date.now() + 1000)
    await run('runbook delete', { id: 'retired' })
  }
})
