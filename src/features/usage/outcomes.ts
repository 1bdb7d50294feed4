import { LOCAL_PREFIX } from '../../entry/entry.ts'
import type { HookName } from '../../index/format.ts'
import type { LogRecord } from '../../state/log.ts'
import type { Moment, Use } from './ledger.ts'

export interface Suggestion extends Moment {
  hook: HookName
  bytes: number
  outcome: 'accepted' | 'ignored' | 'unknown'
}

export interface LoggedUse extends Use {
  /** The entry that was used last before it. */
  after?: string
  /** What the prompt hook had named, in vain, since that use. */
  insteadOf?: string
}

export interface Outcomes {
  suggestions: Suggestion[]
  uses: LoggedUse[]
}

/** Relates one session's suggestions and uses. A start list is accepted when any entry in it is used. */
export function outcomesOf(records: LogRecord[]): Outcomes {
  const outcomes: Outcomes = { suggestions: [], uses: [] }
  const awaiting = new Map<string, Suggestion[]>()
  let rival: Suggestion | undefined
  for (const record of records) {
    if (record.type === 'suggestion' && typeof record.keys[0] === 'string') {
      const { hook, keys, at, bytes } = record
      const key = record.keys[0]
      // The model reads a local-only skill's file, which no hook sees.
      const outcome = key.startsWith(LOCAL_PREFIX) ? 'unknown' : 'ignored'
      const suggestion: Suggestion = { hook, key, at, bytes: Number(bytes) || 0, outcome }
      outcomes.suggestions.push(suggestion)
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
  return outcomes
}

/** Only these two hooks go quiet. */
export function countsTowardsQuiet({ hook, outcome }: Suggestion): boolean {
  return outcome === 'ignored' && (hook === 'prompt-submit' || hook === 'tool-failure')
}
