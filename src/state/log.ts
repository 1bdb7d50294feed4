import type { HookName } from '../index/format.ts'

export const LOG_VERSION = 1

export type Runtime = 'scripts' | 'module'

/** Entries are named by their key in the map. `event`, `input` and `project` are truncated keyed hashes. */
export type LogEvent =
  | { type: 'start'; source: string; runtime: Runtime; stacks: string[]; project: string }
  | { type: 'suggestion'; hook: HookName; keys: string[]; bytes: number; input: string; confidence?: number }
  | { type: 'use'; key: string; via: 'tool' | 'typed' | 'manual'; event: string }
  | {
      /** A listing that we rewrote, with its length in characters as the host made it and as it was sent. */
      type: 'listing'
      kind: 'skill' | 'agent'
      mode: string
      host: number
      sent: number
    }
  | { type: 'error'; hook: HookName; code: string }
  | {
      /** One call of an MCP tool. `fileTokens` is what reading the same files directly would have cost. */
      type: 'call'
      tool: string
      class: 'routing' | 'work'
      keys: string[]
      ms: number
      tokens: number
      fileTokens?: number
      error?: string
    }

export type LogRecord = LogEvent & {
  v: number
  /** In ms since 1970. */
  at: number
  /** Tells apart the lines of a hook that is registered twice. */
  nonce: string
  /** The subagent; absent for the main one. */
  agent?: string
  cohort?: string
}

/** A hook that is registered twice sees one event in two processes, well within this time. */
const TWIN_WINDOW_MS = 5000

export function logLine(record: LogRecord): string {
  // The leading break keeps this record whole after a line that a full disk cut short.
  return `\n${JSON.stringify(record)}`
}

/** The records of one session. Broken lines are skipped, and of twins only the first counts. */
export function parseLog(text: string): LogRecord[] {
  const records: LogRecord[] = []
  const seenInContext = new Map<string, number>()
  const seenAtStart = new Map<string, number>()
  for (const line of text.split('\n')) {
    const record = parseLine(line)
    if (!record) continue
    const isAtStart = record.type === 'start' || isStartList(record)
    const seen = isAtStart ? seenAtStart : seenInContext
    const identity = identityOf(record)
    const earlier = seen.get(identity)
    const canRecur = isAtStart || record.type === 'use'
    if (earlier !== undefined && !(canRecur && record.at - earlier > TWIN_WINDOW_MS)) continue
    if (isReset(record)) seenInContext.clear()
    // Once the session has moved on, another start is a new one.
    if (isReset(record) || !isAtStart) seenAtStart.clear()
    seen.set(identity, record.at)
    records.push(record)
  }
  return records
}

function parseLine(line: string): LogRecord | undefined {
  if (line === '') return undefined
  try {
    const record: LogRecord = JSON.parse(line)
    const isWhole = typeof record.at === 'number' && (record.type !== 'suggestion' || Array.isArray(record.keys))
    return isWhole ? record : undefined
  } catch {
    return undefined
  }
}

function identityOf(record: LogRecord): string {
  if (record.type === 'start') return `start ${record.source}`
  if (record.type === 'use') return `use ${record.key} ${record.event}`
  if (record.type === 'error') return `error ${record.hook} ${record.code}`
  if (record.type === 'suggestion')
    return isStartList(record) ? 'start list' : `told ${record.agent} ${record.keys[0]} ${record.confidence}`
  return JSON.stringify(record)
}

function isStartList(record: LogRecord): boolean {
  return record.type === 'suggestion' && record.hook === 'session-start'
}

/** After these the model no longer has what it was told or had loaded. */
function isReset(record: LogRecord): boolean {
  return record.type === 'start' && (record.source === 'compact' || record.source === 'clear')
}

export interface SessionState {
  stacks: string[]
  /** What this agent was told about, with how sure we were, or has loaded. A mention at session start is not counted. */
  known: Map<string, number>
}

export function sessionState(records: LogRecord[], agent: string | undefined): SessionState {
  const state: SessionState = { stacks: [], known: new Map() }
  for (const record of records) {
    if (record.type === 'start') state.stacks = record.stacks ?? []
    if (isReset(record)) state.known.clear()
    if (record.agent !== agent) continue
    if (record.type === 'use') state.known.set(record.key, Number.POSITIVE_INFINITY)
    if (record.type === 'suggestion' && !isStartList(record))
      state.known.set(record.keys[0] ?? '', record.confidence ?? 0)
  }
  return state
}
