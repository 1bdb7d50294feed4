import { groupBy, unique } from '../../base/collections.ts'
import { routableOf } from '../../index/build/routable.ts'
import type { Sensitivity } from '../../suggest/situation.ts'
import type { Workspace } from '../../workspace/workspace.ts'
import { type Baseline, bm25Baseline, nameBaseline } from './baselines.ts'
import { type Breakdown, breakdownOf, type Figures, figuresOf, verdictOf } from './figures.ts'
import { isUnmatched, labelResolver, type Unmatched } from './labels.ts'
import { type Outcome, outcomesOf } from './outcomes.ts'
import type { PromptCase } from './prompt-case.ts'

const CURVE = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9]
const MOST_CONFUSED = 10

export interface PromptReport extends Breakdown, Unmatched {
  sensitivity: Sensitivity
  /** BM25 gets the lowest score threshold at which it is as silent as the router on these cases. */
  baselines: { names: Breakdown; bm25: Breakdown }
  curve: (Figures & { threshold: number })[]
  /** `expected` is null where silence was due. */
  confused: { expected: string | null; got: string; count: number }[]
  cases: Outcome[]
}

/** Scores labelled prompts against what the workspace would suggest. */
export async function evaluatePrompts(
  labelled: PromptCase[],
  workspace: Workspace,
  sensitivity: Sensitivity = 'normal',
): Promise<PromptReport> {
  const compiled = await workspace.compiled()
  const keysOf = labelResolver(compiled.inventory.entries)
  const cases = labelled.flatMap((item, at) => {
    const [expected, forbidden] = [item.expected.flatMap(keysOf), item.forbidden?.flatMap(keysOf)]
    const isLost = isUnmatched(item.expected.length > 0 ? item.expected : item.forbidden, keysOf)
    return isLost ? [] : [{ ...item, id: item.id ?? String(at + 1), expected, forbidden }]
  })
  const outcomes = outcomesOf(cases, await workspace.index('prompt-submit'), sensitivity)
  const entries = routableOf(compiled).map(({ entry }) => entry)
  const noise = outcomes.filter(({ verdict }) => verdict === 'noise').length
  const baseline = (guess: Baseline, allowedNoise: number): Breakdown =>
    baselineFigures(
      cases.map(({ prompt }) => guess(prompt)),
      outcomes,
      allowedNoise,
    )
  const labels = unique(labelled.flatMap(({ expected, forbidden = [] }) => [...expected, ...forbidden]))
  return {
    sensitivity,
    ...breakdownOf(outcomes),
    baselines: { names: baseline(nameBaseline(entries), cases.length), bm25: baseline(bm25Baseline(entries), noise) },
    curve: CURVE.map((threshold) => ({ threshold, ...figuresAt(outcomes, threshold) })),
    confused: confusedPairs(outcomes),
    unknownLabels: labels.filter((label) => keysOf(label).length === 0),
    leftOut: labelled.length - cases.length,
    cases: outcomes,
  }
}

function figuresAt(outcomes: Outcome[], threshold: number): Figures {
  return figuresOf(
    outcomes.map((outcome) => verdictOf(outcome, outcome.confidence >= threshold ? outcome.best : undefined)),
  )
}

function baselineFigures(guesses: ReturnType<Baseline>[], outcomes: Outcome[], allowedNoise: number): Breakdown {
  const noisyScores = outcomes.flatMap((outcome, at) => {
    const guess = guesses[at]
    return guess && verdictOf(outcome, guess.key) === 'noise' ? [guess.score] : []
  })
  const threshold = noisyScores.sort((a, b) => b - a)[allowedNoise] ?? 0
  return breakdownOf(
    outcomes.map((outcome, at) => {
      const guess = guesses[at]
      return {
        kind: outcome.kind,
        verdict: verdictOf(outcome, guess && guess.score > threshold ? guess.key : undefined),
      }
    }),
  )
}

function confusedPairs(outcomes: Outcome[]): PromptReport['confused'] {
  const pairs = outcomes.flatMap(({ verdict, expected, pick }) =>
    pick && (verdict === 'wrong' || verdict === 'noise') ? [{ expected: expected[0] ?? null, got: pick }] : [],
  )
  return [...groupBy(pairs, (pair) => JSON.stringify(pair)).values()]
    .flatMap((group) => (group[0] ? [{ ...group[0], count: group.length }] : []))
    .sort((a, b) => b.count - a.count)
    .slice(0, MOST_CONFUSED)
}
