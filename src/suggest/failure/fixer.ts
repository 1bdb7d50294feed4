import type { Card } from '../../index/card.ts'
import type { Index } from '../../index/format.ts'
import type { Situation } from '../situation.ts'
import { type ConditionRule, type Fixer, fixersKey, type Language, type Need } from './records.ts'
import { hasWord } from './signs.ts'

export interface FailureDecision {
  condition?: string
  /** A few words for the hint, such as "a Rust build failure". */
  label?: string
  /** The language that failed. */
  stack?: string
  pick?: Card
  reason: 'suggested' | 'succeeded' | 'nothing-ran' | 'no-condition' | 'no-fixer' | 'only-quoted'
}

export function fixersOf(index: Index, condition: string, language: Language | undefined): Fixer[] {
  const own = language && index.json<Fixer[]>(fixersKey(condition, language.slug))
  return own ?? index.json<Fixer[]>(fixersKey(condition)) ?? []
}

export function bestFixer(lists: Fixer[][], text: string, situation: Situation): Card | undefined {
  const lowered = text.toLowerCase()
  const isMet = ({ stacks, words }: Need): boolean =>
    stacks.some((stack) => situation.stacks.includes(stack)) || words.some((word) => hasWord(lowered, word))
  return lists
    .flatMap((fixers) => fixers.find(({ card, needs }) => needs.every(isMet) && !situation.isMuted(card)) ?? [])
    .sort((a, b) => b.score - a.score)[0]?.card
}

function labelOf(name: string | undefined, language: Language | undefined): string {
  if (!name) return 'this failure'
  const words = language ? `${language.name} ${name}` : name
  return `${'AEIOUaeiou'.includes(words.charAt(0)) ? 'an' : 'a'} ${words}`
}

export function decisionOf(
  { slug, label }: Pick<ConditionRule, 'slug' | 'label'>,
  language: Language | undefined,
  pick: Card | undefined,
): FailureDecision {
  const reason = pick ? 'suggested' : 'no-fixer'
  return { condition: slug, label: labelOf(label, language), stack: language?.slug, pick, reason }
}
