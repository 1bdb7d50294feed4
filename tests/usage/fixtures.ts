import { randomUUID } from 'node:crypto'
import { appendFileSync, mkdirSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { DAY_MS } from '../../src/base/time.ts'
import { filesUnder } from '../support/files.ts'
import { type Sandbox, writeTree } from '../support/sandbox.ts'

export const [IDEA, PLAN, NOTES] = ['workflow:shape-idea', 'workflow:write-plan', 'workflow:release-notes']
export const [REFERRAL, PRICING, EMAILS] = [
  'growth:referral-program',
  'growth:pricing-tiers',
  'growth:onboarding-emails',
]

export const start = () => ({ type: 'start', source: 'startup', runtime: 'scripts', stacks: ['go'], project: 'p' })
export const told = (key: string | string[], hook = 'prompt-submit') => ({
  type: 'suggestion',
  hook,
  keys: [key].flat(),
  bytes: 100,
  input: 'i',
})
export const used = (key: string, via = 'tool') => ({ type: 'use', key, via, event: randomUUID() })
export const called = (tool: string, kind: string, tokens: number, rest = {}) => ({
  type: 'call',
  tool,
  class: kind,
  keys: [],
  ms: 2,
  tokens,
  ...rest,
})

/** Appends to a session's log as the hooks would have, `daysAgo`. */
export function writeLog(box: Sandbox, session: string, events: object[], { daysAgo = 0, cohort = '' } = {}) {
  const first = Date.now() - daysAgo * DAY_MS - events.length
  const path = join(box.state, 'logs', `${session}.jsonl`)
  const lines = events.map((event, at) =>
    JSON.stringify({ v: 1, at: first + at, ...event, cohort: cohort || undefined, nonce: randomUUID() }),
  )
  mkdirSync(join(box.state, 'logs'), { recursive: true })
  appendFileSync(path, `\n${lines.join('\n')}`)
  age(path, daysAgo)
  return path
}

export function age(path: string, days: number) {
  const then = new Date(Date.now() - days * DAY_MS)
  utimesSync(path, then, then)
}

let clock = Date.now() - DAY_MS
const record = (type: string, fields: object) => ({
  type,
  uuid: randomUUID(),
  timestamp: new Date(clock++).toISOString(),
  ...fields,
})

/** Transcript records with the fields that we read; real-transcripts.test.ts checks the same on the host's own. */
export const said = (content: unknown, rest = {}) =>
  record('user', { message: { role: 'user', content }, promptSource: 'typed', ...rest })
export const invoked = (skill: string) =>
  record('assistant', {
    message: { content: [{ type: 'tool_use', id: randomUUID(), name: 'Skill', input: { skill } }] },
  })
export const hinted = (id: string) =>
  record('attachment', {
    attachment: { type: 'hook_additional_context', content: [`[skill-graph] Use the \`${id}\` skill (Skill tool)`] },
  })

export function writeTranscript(box: Sandbox, session: string, records: (object | string)[]) {
  const name = `projects/-home-project/${session}.jsonl`
  const lines = records.map((one) => `${typeof one === 'string' ? one : JSON.stringify(one)}\n`)
  writeTree(box.config, { [name]: lines.join('') })
  return join(box.config, name)
}

export const countsIn = (entries: { key: string; uses: number }[]) =>
  Object.fromEntries(entries.map(({ key, uses }) => [key, uses]))

/** The names and contents of all files in the state folder. */
export function everythingStored(box: Sandbox) {
  return Object.entries(filesUnder(box.state)).flat().join('\n')
}
