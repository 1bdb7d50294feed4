import type { CommandLine } from './command.ts'
import { languagesRun } from './language.ts'
import type { ConditionRule, Rules } from './records.ts'
import { isIn } from './shell.ts'
import { findSign, type Sighting } from './signs.ts'

export interface FailedCommand {
  /** The command as it was typed. */
  line: string
  command: CommandLine
  text: string
  masked: boolean
}

export interface ConditionSighting extends Sighting {
  rule: ConditionRule
  language?: string
}

/** These conditions are a checker's verdict. Signs of the others also turn up in the logs of runs that go well. */
const VERDICTS = ['type-error', 'lint-failure', 'build-failure', 'test-failure']
const CRASH = 'runtime-crash'
/** Words in the name of a script that runs checks, and of a script or task that shows what happened earlier. */
const CHECKING_WORDS = ' check checks ci verify validate spec specs smoke '
const SHOWING_WORDS = ' log logs show print dump history tail view last report summary summarize summarise '

const wordsOfName = (path: string): string[] =>
  path
    .slice(path.lastIndexOf('/') + 1)
    .toLowerCase()
    .split(/[-_.:]/)

/** Whether every run is a script or task that, going by its name, has no verdict of its own to give. */
function onlyRelays({ conditions, taskRunners }: Rules, { runs }: CommandLine, isVerdict: boolean): boolean {
  const isChecking = (word: string): boolean =>
    isIn(CHECKING_WORDS, word) ||
    conditions.some(({ slug, programs }) => VERDICTS.includes(slug) && programs.includes(word))
  return runs.every(({ script, program, operands }) => {
    const task = operands[0] === 'run' ? operands[1] : taskRunners.includes(program) ? operands[0] : undefined
    const words = wordsOfName(script ?? task ?? '')
    if (words.some((word, at) => isIn(SHOWING_WORDS, word) && !words.slice(0, at).some(isChecking))) return true
    return isVerdict && script !== undefined && ![...words, ...operands].some(isChecking)
  })
}

export function findCondition(rule: ConditionRule, { text, line }: FailedCommand): ConditionSighting | undefined {
  for (const group of rule.signs) {
    const sighting = findSign(group[1], text, line)
    if (sighting) return { ...sighting, rule, language: group[0] }
  }
  return undefined
}

/** Program names, and the subcommands and script names given to toolchains: `test` for `npm run test:unit`. */
function jobWords({ languages, taskRunners }: Rules, { runs }: CommandLine): string[] {
  return runs.flatMap(({ program, operands }) => {
    const takesJobs = taskRunners.includes(program) || languages.some(({ programs }) => programs.includes(program))
    return takesJobs ? [program, ...operands.slice(0, 3).flatMap((word) => word.split(':'))] : [program]
  })
}

/** The condition that caused the failure, if the output shows one that this command can have printed itself. */
export function classify(rules: Rules, evidence: FailedCommand): ConditionSighting | undefined {
  const { command, text, masked } = evidence
  if (findSign(rules.dismissals, text)) return undefined
  const words = jobWords(rules, command)
  const isJob = (rule: ConditionRule): boolean => words.some((word) => rule.programs.includes(word))
  const isMistake = (): boolean => findSign(rules.mistakes, text) !== undefined
  const passesAfter = (at: number): boolean => findSign(rules.passes, text.slice(at)) !== undefined

  const isOwn = ({ rule, language }: ConditionSighting): boolean =>
    (isJob(rule) && rule.slug !== CRASH) ||
    (!masked &&
      languagesRun(rules.languages, command.runs).some(({ slug, base }) => slug === language || base === language))

  function holds(finding: ConditionSighting): boolean {
    const { slug } = finding.rule
    if (command.quotes && (!isOwn(finding) || isMistake() || passesAfter(finding.at))) return false
    if (masked && onlyRelays(rules, command, VERDICTS.includes(slug))) return false
    if (VERDICTS.includes(slug)) return true
    if (command.hasThrowaway && !(isJob(finding.rule) && slug !== CRASH)) return false
    if (slug === CRASH && findSign(rules.inlineFrames, text)) return false
    // The shell reports a deliberate kill in the same words as the kernel's.
    if (finding.line.includes('illed') && evidence.line.toLowerCase().includes('kill')) return false
    return !(slug === CRASH && isMistake()) && !passesAfter(finding.at)
  }

  for (const rule of rules.conditions) {
    const finding = findCondition(rule, evidence)
    if (finding && holds(finding)) return finding
  }

  // With no failing status to go by, a loose sign may be no more than a warning.
  if (command.quotes || command.hasThrowaway || (masked && (text.toLowerCase().includes('warn') || passesAfter(0))))
    return undefined
  if (masked && onlyRelays(rules, command, false)) return undefined
  for (const rule of rules.conditions.filter(isJob)) {
    // A bare "ERROR:" says nothing about a database or a container when another program may have printed it.
    const isSoleSource = command.runs.every(({ program }) => rule.programs.includes(program))
    if (!isSoleSource && rule.slug !== CRASH && !VERDICTS.includes(rule.slug)) continue
    // A program may print an error and carry on, so only an error on its last line shows that it died.
    const from = masked && rule.slug === CRASH ? text.trimEnd().lastIndexOf('\n') + 1 : 0
    const sighting = findSign(rule.hints, text.slice(from), evidence.line)
    if (sighting) return isMistake() ? undefined : { ...sighting, rule }
  }
  return undefined
}
