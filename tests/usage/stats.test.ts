import { appendFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { installed, skillFile, writeTree } from '../support/sandbox.ts'
import {
  called,
  countsIn,
  EMAILS,
  IDEA,
  NOTES,
  PLAN,
  PRICING,
  REFERRAL,
  start,
  told,
  used,
  writeLog,
} from './fixtures.ts'

test('with no data it gives no rate, and says why', async () => {
  const box = installed()
  const stats = await box.json(['stats'])
  expect(stats.total).toMatchObject({ suggested: 0, rate: null })
  expect(stats.neverUsed).toContain(REFERRAL)
  expect((await box.cli(['stats'])).stdout).toMatch(/Cannot be computed\n {2}acceptance: No session has been logged/)
})

test('a suggestion is accepted only by a later use in its own session', async () => {
  const box = installed()
  writeLog(box, 'a', [start(), told([IDEA, PLAN], 'session-start'), told(REFERRAL), used(REFERRAL), used(PLAN)])
  writeLog(box, 'b', [used(PRICING), told(PRICING, 'post-skill'), told(EMAILS), told('local:mine')])
  writeLog(box, 'c', [told(EMAILS, 'tool-failure'), { type: 'error', hook: 'post-skill', code: 'index-missing' }])
  appendFileSync(writeLog(box, 'd', [used(EMAILS)], { daysAgo: 40 }), '\n{"v":1,"at":1,"ty\nnull')
  const stats = await box.json(['stats'])

  expect(stats.hooks.map(({ hook, suggested, accepted, rate }) => [hook, suggested, accepted, rate])).toEqual([
    ['session-start', 1, 1, 1],
    ['prompt-submit', 3, 1, 0.5],
    ['post-skill', 1, 0, 0],
    ['tool-failure', 1, 0, 0],
  ])
  expect(stats.total.bytes).toBe(600)
  expect(stats.ignored).toMatchObject([{ key: EMAILS, ignored: 2 }])
  expect(countsIn(stats.misses)).toEqual({ [PRICING]: 1, [EMAILS]: 1 })
  expect(stats.stale).toMatchObject([{ key: EMAILS }])
  expect(stats.neverUsed).toEqual(expect.not.arrayContaining([EMAILS, PLAN]))
  expect(stats.errors).toEqual([{ hook: 'post-skill', code: 'index-missing', sessions: 1 }])
  expect(stats.unavailable).toContainEqual({ figure: 'acceptance of 1 suggestion', reason: expect.any(String) })
})

test('each miss has a cause, and a proposed declaration mends the map', async () => {
  const box = installed()
  writeTree(box.config, { 'skills/terse/SKILL.md': skillFile('Stuff.'), 'skills/old/SKILL.md': skillFile('Old.') })
  const settings = { mute: { entries: [IDEA] }, declarations: { terse: { replaces: ['old'] } } }
  writeTree(box.state, { 'skill-graph.json': settings })
  for (const name of ['a', 'b']) writeLog(box, name, [told(REFERRAL), used(EMAILS), used(NOTES)])
  for (const [at, key] of ['gone:skill', 'terse', 'old', IDEA, PRICING, 'agent/Explore'].entries())
    writeLog(box, `single-${at}`, [used(key), used(PLAN, 'manual')])
  writeLog(box, 'by-name', [used('workflow:standup', 'typed')])
  const { misses } = await box.json(['stats'])
  expect(Object.fromEntries(misses.map(({ key, cause }) => [key, cause]))).toEqual({
    [EMAILS]: 'lost-to-rival',
    [NOTES]: 'no-edge',
    'gone:skill': 'not-in-map',
    terse: 'thin-description',
    old: 'retired',
    'workflow:standup': 'typed',
    [IDEA]: 'muted',
    [PRICING]: 'not-matched',
  })

  writeTree(box.project, { 'skill-graph.json': /\{.*\}/.exec(misses.find(({ key }) => key === NOTES).fix)[0] })
  expect((await box.json(['stats'])).misses.find(({ key }) => key === NOTES).cause).toBe('not-matched')
})

test('MCP calls are summed by tool and by cohort or session', async () => {
  const box = installed()
  const searches = Array.from({ length: 20 }, (_, at) => called('skills_search', 'routing', (at + 1) * 10))
  writeLog(box, 'a', [...searches, called('skills_get', 'work', 100, { fileTokens: 900 })], { cohort: 'run' })
  writeLog(box, 'b', [called('skills_get', 'work', 20, { fileTokens: 500, error: 'unknown' })])
  const { mcp } = await box.json(['stats'])
  expect(mcp.tools).toMatchObject([
    { tool: 'skills_search', calls: 20, errors: 0, tokens: { mean: 105, p50: 100, p95: 190 } },
    { tool: 'skills_get', calls: 2, errors: 1, tokens: { mean: 60 } },
  ])
  expect(Object.fromEntries(mcp.groups.map(({ name, ratio }) => [name, ratio]))).toEqual({ run: 20, b: 0 })
  expect(mcp.saved).toEqual({ calls: 1, fileTokens: 900, tokens: 100, savedTokens: 800 })
  expect((await box.cli(['stats'])).stdout).toMatch(/skills_search +routing +20 +0 +2.0 +105 +100 +190/)
})

test('cohorts are listed, filtered and compared', async () => {
  const box = installed()
  writeLog(box, 'a', [told(REFERRAL), used(PLAN)], { cohort: 'before' })
  writeLog(box, 'b', [told(REFERRAL), used(REFERRAL)], { cohort: 'after\u001b[2J' })
  writeLog(box, 'c', [used(NOTES)])
  expect((await box.json(['usage', 'cohorts'])).map(({ kind }) => kind)).toEqual(['cohort', 'cohort', 'session'])
  expect(countsIn((await box.json(['stats', '--cohort', 'before'])).frequent)).toEqual({ [PLAN]: 1 })

  const { stdout } = await box.cli(['stats', '--cohort', 'before', '--cohort', 'after\u001b[2J', '--cohort', 'c'])
  expect(stdout).toMatch(/rate +0% +100% +-\n/)
  expect(stdout).not.toContain('\u001b')
  expect(await box.cli(['stats', '--cohort', 'befor'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Did you mean "before"?'),
  })
})
