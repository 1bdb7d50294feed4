/** Accuracy of the prompt hook with whole source repos left out of all learning: tsx bench/routing.ts <benchmark folder> */
import { benchmarkArgument, type Case, FOLDS, readBenchmark } from '../scripts/training/benchmark.ts'
import { learn } from '../scripts/training/learn.ts'
import { casesFor, indexOf, sample } from '../scripts/training/libraries.ts'
import { percent } from '../src/base/numbers.ts'
import { breakdownOf, figuresOf } from '../src/features/eval/figures.ts'
import { type Outcome, outcomesOf } from '../src/features/eval/outcomes.ts'
import { breakdownTable, RATE_TITLES, rateCells, titled } from '../src/features/eval/render.ts'
import type { Routable } from '../src/index/build/routable.ts'
import { SENSITIVITIES, type Sensitivity } from '../src/suggest/situation.ts'

const SUB_LIBRARIES = [
  { size: 5, draws: 30 },
  { size: 20, draws: 12 },
  { size: 100, draws: 4 },
  { size: 300, draws: 2 },
]

const benchmark = readBenchmark(benchmarkArgument())
const { input } = benchmark
const learned = FOLDS.map((fold) => learn(benchmark, [fold]))
const published = benchmark.cases.filter(({ isExtra }) => !isExtra)

/** Each case is decided with what was learned from the other folds. */
function heldOut(cases: Case[], routable: Routable[], sensitivity?: Sensitivity): Outcome[] {
  return learned.flatMap((withoutFold, fold) => {
    const inFold = casesFor(cases, routable).filter((item) => item.fold === fold)
    return outcomesOf(inFold, indexOf(input, routable, withoutFold), sensitivity)
  })
}

const figures = (outcomes: Outcome[]) => figuresOf(outcomes.map(({ verdict }) => verdict))

const whole = heldOut(published, input.routable)
console.log(breakdownTable('Repos left out', breakdownOf(whole)), '\n')
const extra = benchmark.cases.filter(({ isExtra }) => isExtra)
console.log(breakdownTable('Our own prompts', breakdownOf(heldOut(extra, input.routable))), '\n')

const levels = SENSITIVITIES.map((level) => [level, ...rateCells(figures(heldOut(published, input.routable, level)))])
console.log(titled(['Sensitivity', ...RATE_TITLES], levels), '\n')

const rows = SUB_LIBRARIES.map(({ size, draws }) => {
  const outcomes = Array.from({ length: draws }, (_, draw) =>
    heldOut(published, sample(input.routable, size, `check ${draw}`)),
  ).flat()
  const { top1, wrong, silence } = figures(outcomes.filter(({ kind }) => kind !== 'lost'))
  const lost = figures(outcomes.filter(({ kind }) => kind === 'lost')).silence
  return [size, ...[top1, wrong, silence, lost].map((rate) => percent(rate, 1))]
})
console.log(titled(['Entries', 'Top-1', 'Wrong', 'Silence', 'Silence when the skill is gone'], rows))
