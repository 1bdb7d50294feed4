import type { Static } from '@sinclair/typebox'
import * as Type from '@sinclair/typebox'
import { groupBy } from '../../base/collections.ts'
import { percent } from '../../base/numbers.ts'
import { colors, table } from '../../base/terminal.ts'
import { oneLine } from '../../base/text.ts'
import type { Index } from '../../index/format.ts'
import { decideFailure, type Failure } from '../../suggest/failure/decide.ts'
import { DEFAULT_SITUATION } from '../../suggest/situation.ts'

export const FailureCaseSchema = Type.Object({
  id: Type.String(),
  command: Type.String(),
  shell: Type.Optional(
    Type.Union([Type.Literal('posix'), Type.Literal('powershell')], { description: 'By default, posix.' }),
  ),
  exitCode: Type.Integer({ description: '0 where a pipe hides the failure, or where there is none.' }),
  output: Type.String(),
  conditions: Type.Array(Type.String(), { description: 'Acceptable conditions; none means stay silent.' }),
  stack: Type.Optional(Type.Union([Type.String(), Type.Null()], { description: 'The language that failed.' })),
})
export type FailureCase = Static<typeof FailureCaseSchema>

interface FailureOutcome {
  id: string
  expected: string[]
  condition?: string
  stack?: string
  fixer?: string
  isRight: boolean
}

interface CaseTally {
  right: number
  of: number
  /** Null where there is no such case. */
  rate: number | null
}

export interface FailureReport {
  /** Real failures that got an acceptable condition. */
  condition: CaseTally
  /** Other cases that got no condition, whether or not the library has a fixer for one. */
  silence: CaseTally
  /** Recognised failures with a labelled language that got it. */
  stack: CaseTally
  /** Real failures that got a fixer. */
  fixer: CaseTally
  confused: { expected: string; got: string; count: number }[]
  cases: FailureOutcome[]
}

/** Claude Code keeps the first 30,000 characters of an output, and of a failed one 5,000 at each end of those. */
const HOST_LIMIT = 30_000
const HOST_END = 5000
const SILENCE = '(silence)'

export function asHostReports({ command, shell, exitCode, output }: FailureCase): Failure {
  const kept = output.slice(0, HOST_LIMIT)
  if (exitCode === 0) return { command, shell, output: kept, masked: true }
  const lost = kept.length - 2 * HOST_END
  const cut =
    lost > 0 ? `${kept.slice(0, HOST_END)}\n\n... [${lost} characters truncated] ...\n\n${kept.slice(-HOST_END)}` : kept
  return { command, shell, output: `Exit code ${exitCode}\n${cut}`, masked: false }
}

function tally(results: boolean[]): CaseTally {
  const right = results.filter(Boolean).length
  return { right, of: results.length, rate: results.length > 0 ? right / results.length : null }
}

/** Runs the hook's own decision on each case, in a repo of unknown stacks. */
export function evaluateFailures(cases: FailureCase[], index: Index): FailureReport {
  const outcomes = cases.map((item): FailureOutcome => {
    const { condition, stack, pick } = decideFailure(asHostReports(item), index, DEFAULT_SITUATION)
    const isRight = condition ? item.conditions.includes(condition) : item.conditions.length === 0
    return { id: item.id, expected: item.conditions, condition, stack, fixer: pick?.id, isRight }
  })
  const failures = outcomes.filter(({ expected }) => expected.length > 0)
  const errors = outcomes
    .filter(({ isRight }) => !isRight)
    .map(({ expected, condition }) => ({ expected: expected[0] ?? SILENCE, got: condition ?? SILENCE }))
  return {
    condition: tally(failures.map(({ isRight }) => isRight)),
    silence: tally(outcomes.filter(({ expected }) => expected.length === 0).map(({ isRight }) => isRight)),
    stack: tally(
      outcomes.flatMap(({ condition, stack }, at) => (condition && cases[at]?.stack ? stack === cases[at].stack : [])),
    ),
    fixer: tally(failures.map(({ fixer }) => fixer !== undefined)),
    confused: [...groupBy(errors, (pair) => JSON.stringify(pair)).values()]
      .flatMap((pairs) => (pairs[0] ? { ...pairs[0], count: pairs.length } : []))
      .sort((a, b) => b.count - a.count),
    cases: outcomes,
  }
}

export function renderFailures(report: FailureReport): string {
  const figure = (name: string, { right, of, rate }: CaseTally): string[] => [
    name,
    percent(rate, 1),
    `${right} of ${of}`,
  ]
  const shown = report.cases.filter(({ condition, isRight }) => condition || !isRight)
  const caseRows = shown.map(({ id, expected, condition = SILENCE, stack = '-', fixer = '-', isRight }) => [
    oneLine(id),
    condition,
    stack,
    fixer,
    isRight ? '' : colors.red(`expected ${oneLine(expected.join(' or ')) || SILENCE}`),
  ])
  const confusedRows = report.confused.map(({ expected, got, count }) => [oneLine(expected), got, count])
  const titled = (titles: string[], rows: (string | number)[][]): string[] =>
    rows.length > 0 ? [table([titles.map(colors.bold), ...rows])] : []
  return [
    ...titled(['Case', 'Condition', 'Language', 'Fixer'], caseRows),
    ...titled(['Expected', 'Got', 'Cases'], confusedRows),
    table([
      figure('Right condition', report.condition),
      figure('Silent on the rest', report.silence),
      figure('Right language', report.stack),
      figure('Failures with a fixer', report.fixer),
    ]),
  ].join('\n\n')
}
