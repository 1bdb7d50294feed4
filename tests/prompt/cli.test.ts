import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import * as event from '../support/payloads.ts'
import { EXAMPLE_LIBRARY, installed, sandbox, skillFile, writeTree } from '../support/sandbox.ts'

const { REFERRAL_PROMPT } = event
const REFERRALS = 'growth:referral-program'
const lines = (cases: object[]) => cases.map((item) => JSON.stringify(item)).join('\n')

function installedWith(files = {}) {
  const box = installed()
  writeTree(box.project, files)
  return box
}

describe('route', () => {
  test('says what the hook says, and why', async () => {
    const box = installed()
    const { suggestion, candidates } = await box.json(['route', REFERRAL_PROMPT])
    expect(suggestion).toBe((await box.hook('prompt-submit', event.prompt(REFERRAL_PROMPT))).context)
    expect(candidates[0].signals).toContainEqual({ kind: 'name', text: 'referral' })
    expect(candidates.length).toBeGreaterThan(1)
  })

  test('names the reason for silence', async () => {
    const box = installed()
    expect((await box.cli(['route', 'referral'])).stdout).toMatch(/^Silent: only one word/)
    await box.cli(['mute', REFERRALS])
    expect(await box.json(['route', REFERRAL_PROMPT])).toMatchObject({ id: null, reason: 'muted' })
  })

  test('names the cause of broken settings and of an unknown stack', async () => {
    const box = installed()
    expect((await box.cli(['route', 'x', '--stack', 'djngo'])).stderr).toContain('Did you mean "django"?')
    writeTree(box.state, { 'skill-graph.json': '{"mute":' })
    expect((await box.cli(['route', 'x'])).stderr).toContain('skill-graph.json:1 is not valid JSON')
  })

  test('a quiet skill is offered only when it is asked for by name', async () => {
    const box = installed()
    await box.cli(['refresh'])
    writeTree(box.state, { 'usage/quiet.json': { [REFERRALS]: Date.now() + 60_000 } })
    const offered = async (text: string) => (await box.hook('prompt-submit', event.prompt(text))).id
    expect(await offered(REFERRAL_PROMPT)).toBeUndefined()
    expect(await offered('use the referral-program skill')).toBe(REFERRALS)
  })

  test('reads the keywords of skill-rules.json', async () => {
    const box = installedWith({
      '.claude/skills/house/SKILL.md': skillFile('Our way of working.'),
      '.claude/skills/skill-rules.json': { skills: { house: { promptTriggers: { keywords: ['purple ledger'] } } } },
    })
    expect((await box.json(['route', 'open a purple ledger'])).id).toBe('house')
  })
})

test('search is precise, --broad finds more, and nonsense finds nothing', async () => {
  const box = installed()
  const ids = async (...args: string[]) => (await box.json(['search', ...args])).results.map(({ id }) => id)
  const precise = await ids('django tests fail')
  expect(precise[0]).toBe('backend:django-testing')
  expect((await ids('django tests fail', '--broad')).length).toBeGreaterThan(precise.length)
  expect(await ids('knit a woollen plan for llamas')).toEqual([])
})

describe('eval', () => {
  const CASES = [
    { prompt: REFERRAL_PROMPT, expected: [REFERRALS], kind: 'plain' },
    { prompt: 'this postgres query is slow', expected: ['workflow:write-plan'], kind: 'plain' },
    { prompt: 'are we too cheap', expected: ['growth:pricing-tiers'], kind: 'hard' },
    { prompt: 'resolve the merge conflicts of this rebase', expected: ['resolve-conflicts'], kind: 'hard' },
    { prompt: 'thanks, that worked', expected: [], kind: 'chat' },
    { prompt: 'write release notes from the merged commits', expected: [], kind: 'chat' },
  ]

  test('reports each rate by kind, beside the baselines', async () => {
    const report = await installedWith({ 'cases.jsonl': lines(CASES) }).json(['eval', 'cases.jsonl'])
    expect(report.overall).toMatchObject({ positives: 4, negatives: 2, top1: 0.5, wrong: 0.25, silence: 0.5 })
    expect(report.overall.precision).toBeCloseTo((0.06 * 0.5) / (0.06 * 0.75 + 0.94 * 0.5))
    expect(report.byKind.plain).toMatchObject({ top1: 0.5, wrong: 0.5 })
    expect(report.confused).toContainEqual({
      expected: 'workflow:write-plan',
      got: 'backend:postgres-tuning',
      count: 1,
    })
    expect(Object.keys(report.baselines)).toEqual(['names', 'bm25'])
    expect(report.curve.at(0).top1).toBeGreaterThanOrEqual(report.curve.at(-1).top1)
  })

  test('exits 1 below a minimum', async () => {
    const box = installedWith({ 'cases.jsonl': lines(CASES) })
    expect((await box.cli(['eval', 'cases.jsonl', '--min-top1', '0.5'])).code).toBe(0)
    expect(await box.cli(['eval', 'cases.jsonl', '--min-top1', '60'])).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('Top-1 is 50.0%, and the limit is 60.0%.'),
    })
  })

  test.each([
    ['a BOM, CRLF and blank lines', `\uFEFF${lines(CASES).replaceAll('\n', '\r\n\r\n')}`],
    [
      'padded and capitalised labels',
      lines(CASES.map((item) => ({ ...item, expected: item.expected.map((id) => ` ${id.toUpperCase()}`) }))),
    ],
    ['one array', JSON.stringify(CASES, null, 2)],
    ['a string for a list', lines(CASES.map((item) => ({ ...item, expected: item.expected[0] ?? [] })))],
  ])('reads cases with %s', async (_, text) => {
    expect((await installedWith({ cases: text }).json(['eval', 'cases'])).overall).toMatchObject({
      positives: 4,
      top1: 0.5,
    })
  })

  test.each([
    [`${lines(CASES)}\n{"prompt": "x",}`, /cases:7 is not valid JSON/],
    [lines([...CASES, { prompt: 'x' }]), /cases:7: "expected" is missing/],
    [lines([{ prompt: 'x', expected: null }]), /"expected" is missing/],
    [`// mine\n${lines(CASES)}`, /cases:1 is not valid JSON/],
    ['', /holds no cases/],
  ])('names the line of a bad case', async (text, message) => {
    expect(await installedWith({ cases: text }).cli(['eval', 'cases'])).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(message),
    })
  })

  test('finds should_trigger files beside skills, where only that skill is wrong for a negative', async () => {
    const box = sandbox()
    cpSync(EXAMPLE_LIBRARY, join(box.project, 'library'), { recursive: true })
    writeTree(box.project, {
      'library/growth/skills/referral-program/evals/triggers.json': [
        { query: REFERRAL_PROMPT, should_trigger: true },
        { query: 'this postgres query is slow', should_trigger: false },
      ],
    })
    expect((await box.json(['eval', '--library', 'library'])).overall).toMatchObject({ top1: 1, silence: 1 })
  })

  test('grades failure cases', async () => {
    const cases = join(import.meta.dirname, '../fixtures/failures/recorded.jsonl')
    const report = await installed().json(['eval', cases, '--min-top1', '0.9', '--min-silence', '0.95'])
    expect(report).toMatchObject({ type: 'failures', missedLimits: [] })
  })
})
