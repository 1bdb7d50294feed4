import type { Evidence } from './evidence.ts'
import type { Query } from './query.ts'
import { FIELDS } from './records.ts'

/** One reason for a match. */
export interface Signal {
  /** Where the entry has the prompt's word, or what else speaks for it. */
  kind:
    | (typeof FIELDS)[number]
    | 'phrase'
    | 'trigger'
    | 'prompt-stack'
    | 'repo-stack'
    | 'asked'
    | 'keyword'
    | 'meaning'
    | 'intent'
  text: string
  /** The entry's term, where the prompt's word is a typo of it. */
  via?: string
}

/** Unrelated texts stay well under this. */
const TELLING_NEARNESS = 0.4

/** Words first, the weightiest ahead. */
export function signalsOf(
  { matches, pairs, triggers, stack, profile, keyword, nearness }: Evidence,
  query: Query,
): Signal[] {
  const signals = matches
    .toSorted((a, b) => b.value - a.value)
    .map(
      ({ term, field }): Signal => ({
        kind: FIELDS[field] ?? 'body',
        text: term.word,
        via: term.isMended ? term.term : undefined,
      }),
    )
  const phrase = (terms: string[]): string => [...new Set(terms.map((term) => query.terms.get(term)?.word))].join(' ')
  for (const terms of triggers) signals.push({ kind: 'trigger', text: phrase(terms) })
  for (const { first, second } of [...pairs.summary, ...pairs.stressed])
    signals.push({ kind: 'phrase', text: phrase([first.term, second.term]) })
  if (stack === 'prompt' || stack === 'repo') signals.push({ kind: `${stack}-stack`, text: profile.stacks.join(', ') })
  if (keyword) signals.push({ kind: 'keyword', text: keyword })
  if (nearness >= TELLING_NEARNESS) signals.push({ kind: 'meaning', text: nearness.toFixed(2) })
  return signals
}

/** Different words of the prompt are independent, and so are the repo and a trigger's exact wording. One word found in two places is one signal. */
export function independentSignals({ matches, stack, said }: Evidence): number {
  return matches.length + Number(stack === 'repo') + Number(said !== undefined)
}
