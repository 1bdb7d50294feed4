import type { Command } from './command.ts'
import { languagesRun } from './language.ts'
import type { ConditionRule, Rules } from './records.ts'
import { findSign, type Sighting } from './signs.ts'

export interface Evidence {
  /** The command as typed, and as understood. */
  line: string
  command: Command
  text: string
  masked: boolean
}

export interface Finding extends Sighting {
  rule: ConditionRule
  language?: string
}

/** A checker's own verdict. Signs of the other conditions also turn up in the logs of runs that go well. */
const VERDICTS = ['type-error', 'lint-failure', 'build-failure', 'test-failure']
const CRASH = 'runtime-crash'

export function findCondition(rule: ConditionRule, { text, line }: Evidence): Finding | undefined {
  for (const group of rule.signs) {
    const sighting = findSign(group[1], text, line)
    if (sighting) return { ...sighting, rule, language: group[0] }
  }
  return undefined
}

/** Program names, and the subcommands and script names given to toolchains: `test` for `npm run test:unit`. */
function jobWords({ languages, taskRunners }: Rules, { runs }: Command): string[] {
  return runs.flatMap(({ program, operands }) => {
    const takesJobs = taskRunners.includes(program) || languages.some(({ programs }) => programs.includes(program))
    return takesJobs ? [program, ...operands.slice(0, 3).flatMap((word) => word.split(':'))] : [program]
  })
}

/** The condition that caused the failure, if the output shows one that this command can have printed itself. */
export function classify(rules: Rules, evidence: Evidence): Finding | undefined {
  const { command, text, masked } = evidence
  if (findSign(rules.dismissals, text)) return undefined
  const words = jobWords(rules, command)
  const isJob = (rule: ConditionRule): boolean => words.some((word) => rule.programs.includes(word))
  const isMistake = (): boolean => findSign(rules.mistakes, text) !== undefined
  const passesAfter = (at: number): boolean => findSign(rules.passes, text.slice(at)) !== undefined

  const isOwn = ({ rule, language }: Finding): boolean =>
    (isJob(rule) && rule.slug !== CRASH) ||
    (!masked && languagesRun(rules.languages, command).some(({ slug, base }) => slug === language || base === language))

  function holds(finding: Finding): boolean {
    const { slug } = finding.rule
    if (command.quotes && (!isOwn(finding) || isMistake() || passesAfter(finding.at))) return false
    if (VERDICTS.includes(slug)) return true
    // The shell reports a deliberate kill in the same words as the kernel's.
    if (finding.line.includes('illed') && evidence.line.toLowerCase().includes('kill')) return false
    return !(slug === CRASH && isMistake()) && !passesAfter(finding.at)
  }

  for (const rule of rules.conditions) {
    const finding = findCondition(rule, evidence)
    if (finding && holds(finding)) return finding
  }

  // With no failing status to go by, a loose sign may be no more than a warning.
  if (command.quotes || (masked && (text.toLowerCase().includes('warn') || passesAfter(0)))) return undefined
  for (const rule of rules.conditions.filter(isJob)) {
    // A program may print an error and carry on; one that died of it printed nothing more.
    const from = masked && rule.slug === CRASH ? text.trimEnd().lastIndexOf('\n') + 1 : 0
    const sighting = findSign(rule.hints, text.slice(from), evidence.line)
    if (sighting) return isMistake() ? undefined : { ...sighting, rule }
  }
  return undefined
}
