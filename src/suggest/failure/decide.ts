import type { Card } from '../../index/card.ts'
import type { Index } from '../../index/format.ts'
import type { Situation } from '../situation.ts'
import { classify, findCondition } from './classify.ts'
import { readCommand } from './command.ts'
import { languageOf } from './language.ts'
import { type Fixer, fixersKey, type Language, type Need, RULES_KEY, type Rules } from './records.ts'
import { bothEnds, hasWord, readable } from './signs.ts'

export { canMaskFailure } from './command.ts'

export interface Failure {
  command: string
  /** The host's `error` text, or what a command that exited 0 printed. */
  output: string
  /** The command exited 0, so it failed only if something hid its status. */
  masked: boolean
}

export interface FailureDecision {
  condition?: string
  /** A few words for the hint, such as "a Rust build failure". */
  label?: string
  /** The language that failed. */
  stack?: string
  pick?: Card
  reason: 'suggested' | 'succeeded' | 'nothing-ran' | 'no-condition' | 'no-fixer'
}

/** The last line of `npm test; echo "exit: $?"` when the tests passed. */
const STATUS_ZERO = /(?:^|[\s=:])0\s*$/

function labelOf(name: string | undefined, language: Language | undefined): string {
  if (!name) return 'this failure'
  const words = language ? `${language.name} ${name}` : name
  return `${'AEIOUaeiou'.includes(words.charAt(0)) ? 'an' : 'a'} ${words}`
}

function bestFixer(lists: Fixer[][], text: string, situation: Situation): Card | undefined {
  const lowered = text.toLowerCase()
  const isMet = ({ stacks, words }: Need): boolean =>
    stacks.some((stack) => situation.stacks.includes(stack)) || words.some((word) => hasWord(lowered, word))
  return lists
    .flatMap((fixers) => fixers.find(({ card, needs }) => needs.every(isMet) && !situation.isMuted(card)) ?? [])
    .sort((a, b) => b.score - a.score)[0]?.card
}

export function decideFailure(failure: Failure, index: Index, situation: Situation): FailureDecision {
  const { masked } = failure
  const line = bothEnds(failure.command)
  const command = readCommand(line)
  if (masked && !command.hidesStatus) return { reason: 'succeeded' }
  if (command.runs.length === 0) return { reason: 'nothing-ran' }

  const output = readable(failure.output)
  if (masked && line.includes('$?') && !line.includes('|') && STATUS_ZERO.test(output.slice(-20))) {
    return { reason: 'succeeded' }
  }
  const rules = index.json<Rules>(RULES_KEY)
  const evidence = { line, command, text: output, masked }
  const finding = rules && classify(rules, evidence)
  if (!finding) return { reason: masked ? 'succeeded' : 'no-condition' }

  const { rule } = finding
  const text = `${line}\n${output}`
  const clues = { signed: finding.language, line: finding.line, text, command, repoStacks: situation.stacks }
  const language = rule.isAboutCode ? languageOf(rules.languages, clues) : undefined
  const broader = rules.conditions.filter(
    (other) => rule.broader?.includes(other.slug) && findCondition(other, evidence),
  )
  const lists = [rule, ...broader].map(
    ({ slug }) =>
      (language && index.json<Fixer[]>(fixersKey(slug, language.slug))) ?? index.json<Fixer[]>(fixersKey(slug)) ?? [],
  )
  const pick = bestFixer(lists, text, situation)
  return {
    condition: rule.slug,
    label: labelOf(rule.label, language),
    stack: language?.slug,
    pick,
    reason: pick ? 'suggested' : 'no-fixer',
  }
}
