import type { Index } from '../../index/format.ts'
import type { Situation } from '../situation.ts'
import { classify, findCondition } from './classify.ts'
import { readCommand, type Shell } from './command.ts'
import { bestFixer, decisionOf, type FailureDecision, fixersOf } from './fixer.ts'
import { languageOf } from './language.ts'
import { RULES_KEY, type Rules } from './records.ts'
import { bothEnds, findSign, readable } from './signs.ts'

export { canMaskFailure } from './command.ts'

export interface Failure {
  command: string
  /** The host's `error` text, or what a command that exited 0 printed. */
  output: string
  /** The command exited 0, so it failed only if something hid its status. */
  masked: boolean
  shell?: Shell
}

/** Matches the last line of `npm test; echo "exit: $?"` when the tests passed. */
const STATUS_ZERO = /(?:^|[\s=:])0\s*$/

export function decideFailure(failure: Failure, index: Index, situation: Situation): FailureDecision {
  const { masked } = failure
  const line = bothEnds(failure.command)
  const command = readCommand(line, failure.shell)
  if (masked && !command.hidesStatus) return { reason: 'succeeded' }
  if (command.runs.length === 0) return { reason: 'nothing-ran' }

  const output = readable(failure.output)
  if (
    masked &&
    (line.includes('$?') || line.includes('$LASTEXITCODE')) &&
    !line.includes('|') &&
    STATUS_ZERO.test(output.slice(-20))
  ) {
    return { reason: 'succeeded' }
  }
  const rules = index.json<Rules>(RULES_KEY)
  const evidence = { line, command, text: output, masked }
  const finding = rules && classify(rules, evidence)
  if (!finding) return { reason: masked ? 'succeeded' : 'no-condition' }

  const { rule } = finding
  const text = `${line}\n${output}`
  const clues = { signed: finding.language, line: finding.line, text, runs: command.runs, repoStacks: situation.stacks }
  const language = rule.isAboutCode ? languageOf(rules.languages, clues) : undefined
  const broader = rules.conditions.filter(
    (other) => rule.broader?.includes(other.slug) && findCondition(other, evidence),
  )
  const isOutage = findSign(rules.outages, finding.line) !== undefined
  const lists = [rule, ...broader].map(({ slug }) =>
    fixersOf(index, slug, language).filter(({ isIncidental }) => !(isOutage && isIncidental)),
  )
  return decisionOf(rule, language, bestFixer(lists, text, situation))
}
