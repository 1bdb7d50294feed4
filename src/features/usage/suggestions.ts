import { groupBy, sortedBy, unique, uniqueBy } from '../../base/collections.ts'
import { ratio, sum } from '../../base/numbers.ts'
import { DAY_MS, inTimeOrder } from '../../base/time.ts'
import { LOCAL_PREFIX } from '../../entry/entry.ts'
import type { HookName } from '../../index/format.ts'
import { HOOK_NAMES } from '../../index/format.ts'
import type { LogRecord } from '../../state/log.ts'
import type { EntryUsage } from './counts.ts'
import type { Digests, EntryAtTime, UnusedSuggestion, Use } from './digests.ts'

export interface Suggestion extends EntryAtTime {
  hook: HookName
  bytes: number
  outcome: 'accepted' | 'ignored' | 'unknown'
  /** The agent that got it has done nothing since that the log shows. */
  isLatest?: true
}

export interface LoggedUse extends Use {
  /** The entry that was used last before it. */
  after?: string
  /** What the prompt hook suggested between that use and this one. */
  insteadOf?: string
}

interface Outcomes {
  suggestions: Suggestion[]
  uses: LoggedUse[]
}

/**
 * Matches one session's suggestions with its uses. The list at session start is accepted if any entry in it is used.
 */
export function outcomesOf(records: LogRecord[]): Outcomes {
  const outcomes: Outcomes = { suggestions: [], uses: [] }
  const awaiting = new Map<string, Suggestion[]>()
  let rival: Suggestion | undefined
  const latest = new Map<string | undefined, Suggestion>()
  for (const record of records) {
    if (record.type !== 'error' && record.type !== 'listing') latest.delete(record.agent)
    if (record.type === 'suggestion' && typeof record.keys[0] === 'string') {
      const { hook, keys, at, bytes } = record
      const key = record.keys[0]
      // The model reads a local-only skill's file, which no hook sees.
      const outcome = key.startsWith(LOCAL_PREFIX) ? 'unknown' : 'ignored'
      const suggestion: Suggestion = { hook, key, at, bytes: Number(bytes) || 0, outcome }
      outcomes.suggestions.push(suggestion)
      latest.set(record.agent, suggestion)
      for (const named of keys) {
        const accepts = named === key || hook === 'session-start' ? [suggestion] : []
        awaiting.set(named, [...(awaiting.get(named) ?? []), ...accepts])
      }
      if (hook === 'prompt-submit') rival = suggestion
    }
    if (record.type === 'use' && typeof record.key === 'string') {
      const { key, at, via, nonce } = record
      const told = awaiting.get(key)
      for (const suggestion of told ?? []) suggestion.outcome = 'accepted'
      const after = outcomes.uses.at(-1)?.key
      outcomes.uses.push({ key, at, via, id: nonce, suggested: told && true, after, insteadOf: rival?.key })
      rival = undefined
    }
  }
  for (const suggestion of latest.values()) suggestion.isLatest = true
  return outcomes
}

/** Only the prompt and failure hooks stop suggesting an entry that keeps being ignored. */
export function countsTowardsQuiet({ hook, outcome }: Suggestion): boolean {
  return outcome === 'ignored' && (hook === 'prompt-submit' || hook === 'tool-failure')
}

const TIMES_WORTH_LISTING = 2

export interface Acceptance {
  suggested: number
  /** The entry was used after the suggestion, in that session. */
  accepted: number
  /** Suggestions of local-only skills, whose use no hook sees. They are left out of `rate`. */
  unknown: number
  /** From 0 to 1; null with nothing to judge. */
  rate: number | null
  /** Context that we injected. */
  bytes: number
}

export interface IgnoredEntry {
  key: string
  hooks: HookName[]
  ignored: number
  accepted: number
  /** The time, in ms since 1970, until which the prompt and failure hooks do not suggest it. */
  quietUntil?: number
}

const countOf = (suggestions: Suggestion[], outcome: Suggestion['outcome']): number =>
  suggestions.filter((suggestion) => suggestion.outcome === outcome).length

export function acceptanceOf(suggestions: Suggestion[]): Acceptance {
  const accepted = countOf(suggestions, 'accepted')
  const unknown = countOf(suggestions, 'unknown')
  const bytes = sum(suggestions.map((suggestion) => suggestion.bytes))
  return {
    suggested: suggestions.length,
    accepted,
    unknown,
    rate: ratio(accepted, suggestions.length - unknown),
    bytes,
  }
}

export function acceptanceByHook(suggestions: Suggestion[]): (Acceptance & { hook: HookName })[] {
  return HOOK_NAMES.map((hook) => ({ hook, ...acceptanceOf(suggestions.filter((one) => one.hook === hook)) }))
}

/**
 * The entries that are quiet, or more often ignored than used. The list at session start asks for no use and is left
 * out.
 */
export function oftenIgnored(
  suggestions: Suggestion[],
  quietEndOf: (key: string) => number | undefined,
): IgnoredEntry[] {
  const pointed = suggestions.filter(({ hook }) => hook !== 'session-start')
  const rows = [...groupBy(pointed, ({ key }) => key)].map(([key, own]) => ({
    key,
    hooks: unique(own.map(({ hook }) => hook)),
    ignored: countOf(own, 'ignored'),
    accepted: countOf(own, 'accepted'),
    quietUntil: quietEndOf(key),
  }))
  return sortedBy(rows, ({ key }) => key)
    .filter(({ ignored, accepted, quietUntil }) => quietUntil || (ignored >= TIMES_WORTH_LISTING && ignored > accepted))
    .sort((a, b) => b.ignored - a.ignored)
}

/** The model often does a task without the skill that fits it, so a few ignored suggestions prove little. */
const SESSIONS_BEFORE_QUIET = 5
export const QUIET_MS = 30 * DAY_MS
/** A session that logs nothing after a suggestion may still be at work on it, or waiting for the user's permission. */
const TIME_TO_ACT_MS = 60 * 60_000

/** The entries that are quiet at `now`, each with the time at which that ends. */
export function quietEntries(logged: Digests, usage: Map<string, EntryUsage>, now: number): Map<string, number> {
  const hadTheChance = ({ at, isLatest }: UnusedSuggestion): boolean => !isLatest || now - at >= TIME_TO_ACT_MS
  const ignored = [...logged.values()].flatMap(({ ignored = [] }) =>
    uniqueBy(ignored.filter(hadTheChance), ({ key }) => key),
  )
  const sinceLastUse = ignored.filter(({ key, at }) => at > (usage.get(key)?.lastUsedAt ?? 0))
  const quiet = new Map<string, number>()
  for (const [key, moments] of groupBy(inTimeOrder(sinceLastUse), (moment) => moment.key)) {
    let until = 0
    let count = 0
    // The count starts again when a quiet spell ends.
    for (const { at } of moments) if (at >= until && ++count % SESSIONS_BEFORE_QUIET === 0) until = at + QUIET_MS
    if (until > now) quiet.set(key, until)
  }
  return quiet
}
