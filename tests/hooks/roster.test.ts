import { appendFileSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { nodeFiles } from '../../src/base/read.ts'
import { placeOf } from '../../src/claude/place.ts'
import { launchOf } from '../../src/claude/roster/launch.ts'
import { toolsLackingIn } from '../../src/claude/roster/statement.ts'
import { promptSubmit } from '../../src/runtime/moments/prompt-submit.ts'
import { nodePlatform } from '../../src/runtime/node/platform.ts'
import { runHook } from '../../src/runtime/runner.ts'
import { located } from '../../src/state/files.ts'
import { refresh } from '../../src/workspace/node-system.ts'
import { prompt } from '../support/payloads.ts'
import { sandbox, skillFile, writeTree } from '../support/sandbox.ts'

const TUNING = 'Tune slow Postgres queries with EXPLAIN ANALYZE and indexes.'
const ASKED = 'tune this slow postgres query with explain analyze'

/** The records as Claude Code 2.1.358 writes them, less the fields that we do not read. */
const skills = (described: Record<string, string>, isInitial = true, version = '2.1.358') => ({
  type: 'attachment',
  version,
  timestamp: new Date(Date.now() + 1000).toISOString(),
  attachment: {
    type: 'skill_listing',
    content: Object.entries(described)
      .map(([name, text]) => (text ? `- ${name}: ${text}` : `- ${name}`))
      .join('\n'),
    names: Object.keys(described),
    isInitial,
  },
})
const agents = (lines: Record<string, string>) => ({
  type: 'attachment',
  attachment: {
    type: 'agent_listing_delta',
    addedTypes: Object.keys(lines),
    addedLines: Object.entries(lines).map(([name, text]) => `- ${name}: ${text}`),
    isInitial: true,
  },
})
const ANSWER = { type: 'assistant', message: { role: 'assistant', content: [] } }

async function machine(files: Record<string, string | object> = {}) {
  const box = sandbox()
  writeTree(box.config, files)
  const place = located(nodeFiles, placeOf(box.env, box.project))
  const rebuild = () => refresh(place)
  await rebuild()
  const platform = { ...nodePlatform, env: box.env, start: async () => void (await rebuild()) }
  let sessions = 0
  const open = (...records: object[]) => {
    const fields = {
      session_id: `s${++sessions}`,
      transcript_path: join(box.root, `${sessions}.jsonl`),
      cwd: box.project,
    }
    const run = (payload: object) => runHook(promptSubmit, () => ({ ...payload, ...fields }), platform)
    const write = (...more: object[]) => {
      for (const record of more) appendFileSync(fields.transcript_path, `${JSON.stringify(record)}\n`)
    }
    write(...records)
    return {
      write,
      pause: () => run({ hook_event_name: 'Stop' }),
      ask: async (text = ASKED, rest = {}) => (await run(prompt(text, rest)))?.notice?.split('`')[1],
    }
  }
  return { box, open, rebuild }
}

const OWN = { 'skills/pg-tune/SKILL.md': skillFile(TUNING) }

test('what the listing lacks is not suggested, and its twin stands in', async () => {
  const { open } = await machine({ ...OWN, 'skills/pg-speed/SKILL.md': skillFile(TUNING) })
  for (const name of ['pg-tune', 'pg-speed']) expect(await open(skills({ [name]: '' }), ANSWER).ask()).toBe(name)
  expect(await open(skills({ other: '' }), ANSWER).ask()).toBeUndefined()
})

test('no skill listing means no Skill tool, but only in a transcript that has the other listing and an answer', async () => {
  const { open } = await machine(OWN)
  const listing = agents({ Explore: 'Searches. (Tools: *)' })
  expect(await open(listing).ask()).toBe('pg-tune')
  expect(await open(ANSWER).ask()).toBe('pg-tune')
  expect(await open(listing, ANSWER).ask()).toBeUndefined()
})

test("a first prompt goes by the last session's refusals, until the settings change", async () => {
  const { box, open, rebuild } = await machine(OWN)
  await open(skills({ other: '' }), ANSWER).pause()
  expect(await open().ask()).toBeUndefined()
  writeTree(box.config, { 'skills/bread/SKILL.md': skillFile('Bake sourdough bread with a rye starter.') })
  await rebuild()
  expect(await open().ask('bake sourdough bread with my rye starter')).toBe('bread')
  writeTree(box.config, { 'settings.json': {} })
  expect(await open().ask()).toBe('pg-tune')
})

test('a skill that a session comes across is routed to there, and in no other session', async () => {
  const { box, open } = await machine()
  const [here, other] = [open(skills({ init: '' }), ANSWER), open(skills({ init: '' }), ANSWER)]
  await here.pause()
  expect(await here.ask()).toBeUndefined()
  here.write(skills({ 'sub:pg-tune': `${TUNING} (from sub/.claude/skills — applies there)` }, false), ANSWER)
  await here.pause()
  expect([await here.ask(), await other.ask(), await open().ask()]).toEqual(['sub:pg-tune', undefined, undefined])
  const rosters = join(box.state, 'rosters')
  expect(
    readdirSync(rosters)
      .map((name) => readFileSync(join(rosters, name), 'utf8'))
      .join(),
  ).not.toContain('Postgres')
})

test('a skill that waits for its paths is suggested once the host lists it', async () => {
  const { open } = await machine({ 'skills/pg-tune/SKILL.md': skillFile(TUNING, { frontmatter: 'paths: db/**' }) })
  expect(await open().ask()).toBeUndefined()
  expect(await open(skills({ 'pg-tune': TUNING }), ANSWER).ask()).toBe('pg-tune')
})

test("a skill for typing stands or falls with its owner's listed ones", async () => {
  const typed = skillFile(TUNING, { frontmatter: 'disable-model-invocation: true' })
  const { open } = await machine({
    'skills/pg-tune/SKILL.md': typed,
    'skills/bread/SKILL.md': skillFile('Bake bread.'),
  })
  expect(await open(skills({ bread: '' }), ANSWER).ask()).toBe('pg-tune')
  expect(await open(skills({ init: '' }), ANSWER).ask()).toBeUndefined()
})

test("the newest host's built-in skills serve every project, and a namesake from an added folder does not", async () => {
  const { box, open } = await machine()
  const builtins = () =>
    JSON.parse(readFileSync(join(box.state, 'host.json'), 'utf8')).builtins.map(({ id }: { id: string }) => id)
  await open(skills({ verify: 'Added.', dataviz: 'Charts.', review: 'Reviews.' }, true, '2.1.99'), ANSWER).pause()
  expect(builtins()).toEqual(['dataviz', 'review'])
  await open(skills({ dataviz: 'Charts.', loop: 'Repeats.' }), ANSWER).pause()
  await open(skills({ dataviz: 'Charts.', review: 'Reviews.' }, true, '2.1.99'), ANSWER).pause()
  expect(builtins()).toEqual(['dataviz', 'loop'])
})

test('a built-in skill serves an everyday intent', async () => {
  const { open } = await machine()
  await open(skills({ dataviz: 'Charts.', 'code-review': 'Review the current diff for bugs.' }), ANSWER).pause()
  expect(await open().ask('review my changes before I merge')).toBe('code-review')
})

test('an agent without the Skill tool is told of no skill, before the host has spoken and after', async () => {
  const { open } = await machine({
    ...OWN,
    'agents/a.md': skillFile('Reads.', { frontmatter: 'name: reader\ntools: Read, Bash' }),
  })
  expect(await open().ask(ASKED, { agent_type: 'reader' })).toBeUndefined()
  const listed = agents({ Explore: 'Searches. (Tools: All tools except Agent)', Plan: 'Plans. (Tools: Read)' })
  const answers = ['Plan', 'Explore'].map((agent_type) =>
    open(listed, skills({ 'pg-tune': '' }), ANSWER).ask(ASKED, { agent_type }),
  )
  expect(await Promise.all(answers)).toEqual([undefined, 'pg-tune'])
})

test.each([
  ['*', []],
  ['All tools', []],
  ['All tools except Skill', ['Skill']],
  ['Read, Task', ['Skill']],
  ['Bash, Skill(one), Agent(two)', ['Skill', 'Agent']],
])('an agent with the tools "%s" lacks %j', (tools, lacks) => expect(toolsLackingIn(tools)).toEqual(lacks))

test.each([
  [['--model', 'opus', '-p', 'use --tools'], { key: '', deny: [], isNarrowed: false }],
  [['--disallowedTools', 'Bash(git log *),Skill(a b)', 'Agent'], { deny: ['Skill(a b)', 'Agent'] }],
  [['--tools=Bash,Skill'], { deny: ['Agent'] }],
  [['--tools', 'default', '--disable-slash-commands'], { deny: ['Skill'] }],
  [['--setting-sources', 'project'], { isNarrowed: true }],
  [['--setting-sources=user,project,local'], { isNarrowed: false }],
])('the command line %j', (args, launch) => expect(launchOf(['claude', ...args])).toMatchObject(launch))
