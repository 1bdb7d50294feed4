import { groupBy, sortedBy, unique } from '../../base/collections.ts'
import { ratio, sum } from '../../base/numbers.ts'
import { HOOK_NAMES, type HookName } from '../../index/format.ts'
import type { Suggestion } from './outcomes.ts'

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

export interface Ignored {
  key: string
  hooks: HookName[]
  ignored: number
  accepted: number
  /** In ms since 1970, while the prompt and failure hooks leave it out. */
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

/** The entries that are quiet, or ignored more often than taken up. A start list asks for no use, so it is left out. */
export function oftenIgnored(suggestions: Suggestion[], quiet: Map<string, number>): Ignored[] {
  const pointed = suggestions.filter(({ hook }) => hook !== 'session-start')
  const rows = [...groupBy(pointed, ({ key }) => key)].map(([key, own]) => ({
    key,
    hooks: unique(own.map(({ hook }) => hook)),
    ignored: countOf(own, 'ignored'),
    accepted: countOf(own, 'accepted'),
    quietUntil: quiet.get(key),
  }))
  return sortedBy(rows, ({ key }) => key)
    .filter(({ ignored, accepted, quietUntil }) => quietUntil || (ignored >= TIMES_WORTH_LISTING && ignored > accepted))
    .sort((a, b) => b.ignored - a.ignored)
}
