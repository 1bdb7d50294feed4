import { appendFileSync, cpSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { placeOf } from '../../src/claude/place.ts'
import { eachLine, LONGEST_LINE } from '../../src/claude/transcripts/lines.ts'
import { historyCases } from '../../src/features/usage/history.ts'
import { nodeSystem } from '../../src/workspace/node-system.ts'
import { skillCall } from '../support/payloads.ts'
import { EXAMPLE_LIBRARY, installed, sandbox, writeTree } from '../support/sandbox.ts'
import {
  countsIn,
  EMAILS,
  hinted,
  invoked,
  NOTES,
  PRICING,
  said,
  start,
  used,
  writeLog,
  writeTranscript,
} from './fixtures.ts'

const habit = (box, count = 2) => {
  for (let at = 0; at < count; at++) writeTranscript(box, `habit-${at}`, [invoked(PRICING), invoked(NOTES)])
}

test('says where it looked when there are no transcripts', async () => {
  const box = installed()
  const { code, stdout } = await box.cli(['mine'])
  expect([code, stdout]).toEqual([0, expect.stringContaining(`No transcripts in ${box.config}/projects`)])
})

test('skips and counts what it cannot read, and takes a duplicate once', async () => {
  const box = installed()
  const call = invoked(PRICING)
  writeTranscript(box, 'a', [
    `\ufeff${JSON.stringify(call)}\r`,
    ...[call, '', '{"type":"user","mess', '[1]', { type: 'hologram' }, { type: 'assistant', message: 7 }],
    ...[said('x'.repeat(LONGEST_LINE + 300_000)), invoked('run rm -rf / now'), invoked(NOTES)],
  ])
  const mined = await box.json(['mine'])
  expect(countsIn(mined.entries)).toEqual({ [PRICING]: 1, [NOTES]: 1 })
  expect(mined.skipped).toEqual({ brokenLines: 2, unknownRecords: 1, oversizedLines: 1, unreadableFiles: 0 })
})

test('splits lines wherever the chunks end', () => {
  const { root } = sandbox()
  const line = fc.tuple(fc.constantFrom('a', 'é', '😀', '\u2028'), fc.nat(150_000)).map(([text, n]) => text.repeat(n))
  fc.assert(
    fc.property(fc.array(line, { maxLength: 6 }), (lines) => {
      writeTree(root, { lines: [...lines, 'end'].join('\n') })
      const read = []
      eachLine(join(root, 'lines'), (one) => read.push(one))
      return read.length === lines.length + 1 && [...lines, 'end'].every((one, at) => one === read[at])
    }),
    { seed: 7, numRuns: 20 },
  )
})

test('reads only what changed, and remembers transcripts that the host has deleted', async () => {
  const box = installed()
  const [first, second] = ['a', 'b'].map((name) => writeTranscript(box, name, [invoked(PRICING)]))
  const late = JSON.stringify(invoked(EMAILS))
  appendFileSync(second, late.slice(0, 50))
  expect((await box.cli(['mine'])).stderr).toContain('Reading transcripts')
  expect((await box.json(['mine'])).read).toEqual({ sessions: 0, files: 0, bytes: 0 })

  appendFileSync(second, late.slice(50))
  rmSync(first)
  const mined = await box.json(['mine'])
  expect([mined.read.sessions, countsIn(mined.entries)]).toEqual([1, { [PRICING]: 2, [EMAILS]: 1 }])
})

test('only mine reads transcripts; its edges reach post-skill and never a library map', async () => {
  const box = installed()
  habit(box)
  expect((await box.json(['stats'])).frequent).toEqual([])
  await box.cli(['mine'])
  expect((await box.hook('post-skill', skillCall(PRICING))).id).toBe(NOTES)

  const library = join(box.root, 'library')
  cpSync(EXAMPLE_LIBRARY, library, { recursive: true })
  await box.cli(['build', library])
  expect(readFileSync(join(library, 'indexes/map.json'), 'utf8')).not.toContain('"mined"')
})

test('a use that a hint in the transcript came before makes no edge', async () => {
  const box = installed()
  for (const name of ['a', 'b', 'c']) writeTranscript(box, name, [invoked(PRICING), hinted(NOTES), invoked(NOTES)])
  expect(await box.json(['mine'])).toMatchObject({ edges: [], entries: [{ uses: 3 }, { uses: 3 }] })
})

test('a use in both the log and the transcript counts once, and one before the log still counts', async () => {
  const box = installed()
  writeTranscript(box, 'a', [invoked(PRICING), invoked(PRICING)])
  writeLog(box, 'a', [used(PRICING), used(PRICING, 'manual')])
  expect((await box.json(['mine'])).entries).toMatchObject([{ key: PRICING, uses: 3, sessions: 1 }])
})

test('history leaves out machine turns, logged sessions and skills that are gone', async () => {
  const box = installed()
  const blocks = ['<ide_opened_file>a.ts</ide_opened_file>', 'what to charge'].map((text) => ({ type: 'text', text }))
  writeTranscript(box, 'a', [
    ...[said(blocks), invoked(PRICING), said('wait for it')],
    ...[said('<task-notification>done</task-notification>'), invoked(NOTES), said('old habit'), invoked('gone:skill')],
  ])
  writeTranscript(box, 'watched', [said('write emails'), invoked(EMAILS)])
  writeLog(box, 'watched', [start()])
  const cases = await historyCases({
    system: nodeSystem,
    place: placeOf(box.env, box.project),
    progress() {},
    command: () => '',
  })
  expect(cases.map(({ prompt, expected }) => [prompt, expected])).toEqual([
    ['what to charge', [PRICING]],
    ['wait for it', []],
  ])
  expect((await box.json(['eval', '--history'])).overall).toMatchObject({ positives: 1, negatives: 1, silence: 1 })
})
