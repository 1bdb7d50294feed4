import { cpSync, existsSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { filesUnder, read } from '../support/files.ts'
import { perform as performQuietly } from '../support/in-process.ts'
import { skillCall } from '../support/payloads.ts'
import { installed, sandbox, writeTree } from '../support/sandbox.ts'
import { fillDiskAtEveryWrite, killAtEveryChange } from '../support/write-faults.ts'
import { age, countsIn, EMAILS, invoked, NOTES, PRICING, used, writeLog, writeTranscript } from './fixtures.ts'

/** As in the CLI, a warning goes to stderr. */
const perform = (box: Sandbox, name: string, input = {}) =>
  performQuietly(box, name, input, { progress: (text) => void process.stderr.write(text) })

const counts = async (box) => countsIn((await perform(box, 'stats')).frequent)

function warnings() {
  const spy = vi.spyOn(process.stderr, 'write').mockReturnValue(true)
  onTestFinished(() => spy.mockRestore())
  return () => spy.mock.calls.join()
}

/** Returns a function that puts the logs and the usage folder back as they are now. */
function snapshot(box) {
  const copy = (from: string, to: string) => {
    for (const name of ['logs', 'usage']) {
      rmSync(join(to, name), { recursive: true, force: true })
      if (existsSync(join(from, name))) cpSync(join(from, name), join(to, name), { recursive: true })
    }
  }
  copy(box.state, box.root)
  return () => copy(box.root, box.state)
}

describe('in a state folder that holds other things', () => {
  const THEIRS = {
    'logs/app.log': 'mine',
    'logs/events.jsonl': '{"at":1,"type":"use","key":"door"}\n',
    'logs/events.jsonl.1': '{"a":1}\n',
    'logs/versioned.jsonl': '{"v":1,"at":1,"type":"click"}\n',
    'logs/rotated.jsonl': '',
    'logs/large.jsonl': `{"a":"${'x'.repeat(3_000_000)}"}\n`,
    'logs/nested/deep.jsonl': '{"a":1}\n',
    'usage/report.json': '{}',
    'usage/report.json.2024': '{}',
    'usage/archive/2023.jsonl': '{"a":1}\n',
    'code/firmware.bin': 'mine',
    'data.json.20240101': '{}',
    'key.1': 'mine',
  }

  test('retention, clean-up and erase take our files only, and erase names the rest', async () => {
    const box = sandbox()
    writeTree(box.state, THEIRS)
    for (const name of Object.keys(THEIRS)) age(join(box.state, name), 200)
    writeLog(box, 'old', [used(PRICING)], { daysAgo: 200 })
    writeLog(box, 'new', [used(PRICING)])
    writeTree(box.state, { 'logs/cut.jsonl': '\n{"v":1,"at":17' })
    const stats = await perform(box, 'stats')
    expect([stats.sessions, countsIn(stats.frequent)]).toEqual([{ logged: 2, other: 1 }, { [PRICING]: 2 }])
    expect(existsSync(join(box.state, 'logs/old.jsonl'))).toBe(false)
    await expect(perform(box, 'usage archive', { name: 'events' })).rejects.toThrow('No cohort or session')

    cpSync(join(box.state, 'usage/logged.json'), join(box.state, 'usage/logged.json.4711'))
    const { logs, left } = await perform(box, 'usage erase', { yes: true })
    expect([logs, left.length]).toEqual([2, 10])
    const remaining = Object.entries(filesUnder(box.state)).filter(
      ([name]) => !/^(indexes\/|projects\/|readings\/|key$)/.test(name),
    )
    expect(Object.fromEntries(remaining)).toEqual(THEIRS)
  })

  test.each(['logged', 'mined', 'learned', 'quiet', 'upkeep'])("another program's %s.json stays", async (name) => {
    const box = sandbox()
    const said = warnings()
    const theirs = '{"version":1,"sessions":[{"id":7}],"edges":[[1,2]]}'
    writeTree(box.state, { [`usage/${name}.json`]: theirs })
    writeLog(box, 'old', [used(PRICING), used(NOTES)], { daysAgo: 200 })
    writeLog(box, 'new', [used(PRICING), used(NOTES)])
    writeTranscript(box, 'new', [invoked(PRICING)])
    await perform(box, 'refresh')
    await expect(perform(box, 'mine')).rejects.toThrow(`${name}.json was not written by skill-graph`)
    expect(said().includes('left alone')).toBe(name !== 'mined')
    expect((await counts(box))[NOTES]).toBe(2)
    await perform(box, 'usage erase', { yes: true })
    expect(filesUnder(join(box.state, 'usage'))).toEqual({ [`${name}.json`]: theirs })
  })

  test('archiving does not write into a file of the same name', async () => {
    const box = sandbox()
    writeTree(box.state, { 'usage/archive/a.jsonl': '{"a":1}\n' })
    writeLog(box, 'a', [used(PRICING)])
    await expect(perform(box, 'usage archive', { name: 'a' })).rejects.toThrow('nothing was moved')
    expect([read(box.state, 'usage/archive/a.jsonl'), await counts(box)]).toEqual(['{"a":1}\n', { [PRICING]: 1 }])
  })
})

test('a digest file that was cut keeps the uses before the cut, and an unreadable one is set aside', async () => {
  const box = sandbox()
  for (const days of [100, 101, 102]) writeLog(box, `s${days}`, [used(PRICING)], { daysAgo: days })
  await perform(box, 'refresh')
  const text = read(box.state, 'usage/logged.json')
  writeTree(box.state, { 'usage/logged.json': text.slice(0, text.indexOf('s102')), 'usage/quiet.json': 'my notes' })
  expect(await counts(box)).toEqual({ [PRICING]: 2 })
  const aside = readdirSync(join(box.state, 'usage')).filter((name) => name.includes('unreadable'))
  expect(aside.map((name) => read(box.state, 'usage', name))).toEqual(['my notes'])
})

describe('a full disk', () => {
  test('loses no use while logs expire', async () => {
    const box = sandbox()
    const said = warnings()
    await perform(box, 'refresh')
    writeLog(box, 'old', [used(PRICING)], { daysAgo: 100 })
    writeLog(box, 'long', [used(PRICING), used(NOTES)], { daysAgo: 100 })
    writeLog(box, 'long', [used(NOTES)])
    const writes = await fillDiskAtEveryWrite(() => perform(box, 'refresh'), {
      folder: box.state,
      reset: snapshot(box),
      check: async () => expect(await counts(box)).toEqual({ [PRICING]: 2, [NOTES]: 2 }),
    })
    expect(writes).toBeGreaterThan(3)
    expect(said()).toContain('There is no room')
  })

  test.each(['archive', 'restore'])('makes usage %s move all of a cohort or none', async (verb) => {
    const box = sandbox()
    warnings()
    for (const session of ['a', 'b']) writeLog(box, session, [used(PRICING)], { cohort: 'trial', daysAgo: 1 })
    writeLog(box, 'b', [used(NOTES)])
    await perform(box, verb === 'restore' ? 'usage archive' : 'refresh', verb === 'restore' ? { name: 'trial' } : {})
    const states = [{ [PRICING]: 2, [NOTES]: 1 }, { [NOTES]: 1 }]
    const [before, after] = verb === 'archive' ? states : states.reverse()
    let failures = 0
    await fillDiskAtEveryWrite(() => perform(box, `usage ${verb}`, { name: 'trial' }), {
      folder: box.state,
      reset: snapshot(box),
      async check(error) {
        if (error) failures++
        expect(await counts(box)).toEqual(error ? before : after)
        expect((await perform(box, 'usage cohorts', { archived: true })).length).toBe(
          Number(!error === (verb === 'archive')),
        )
      },
    })
    expect(failures).toBeGreaterThan(2)
  })
})

describe('a kill', () => {
  test('during mine leaves the old uses or the new, and the next refresh learns from them', async () => {
    const box = installed()
    writeTranscript(box, 'old', [invoked(EMAILS)])
    await perform(box, 'mine')
    for (const session of ['a', 'b', 'c']) writeTranscript(box, session, [invoked(PRICING), invoked(NOTES)])
    const seen = new Set()
    const kinds = await killAtEveryChange(box, ['mine'], {
      folder: join(box.state, 'usage'),
      reset: snapshot(box),
      async check() {
        await perform(box, 'refresh')
        const uses = await counts(box)
        seen.add(uses[PRICING])
        expect(uses[EMAILS]).toBe(1)
        expect((await box.hook('post-skill', skillCall(PRICING))).id === NOTES).toBe(PRICING in uses)
      },
    })
    expect([kinds.includes('write'), [...seen]]).toEqual([true, [undefined, 3]])
  })

  test('during usage archive loses no record, and running it again finishes the move', async () => {
    const box = sandbox()
    writeLog(box, 'a', [used(PRICING)], { cohort: 'trial', daysAgo: 1 })
    writeLog(box, 'a', [used(NOTES)])
    await perform(box, 'refresh')
    const kinds = await killAtEveryChange(box, ['usage', 'archive', 'trial'], {
      folder: box.state,
      reset: snapshot(box),
      async check() {
        if (PRICING in (await counts(box))) await perform(box, 'usage archive', { name: 'trial' })
        expect(await counts(box)).toEqual({ [NOTES]: 1 })
        await perform(box, 'usage restore', { name: 'trial' })
        expect(await counts(box)).toEqual({ [PRICING]: 1, [NOTES]: 1 })
      },
    })
    expect(kinds).toContain('write')
  })
})
