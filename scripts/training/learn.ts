import type { Learned } from '../../src/index/build/prompt/records.ts'
import { rank } from '../../src/suggest/prompt/rank.ts'
import { requestOf } from '../../src/suggest/prompt/request.ts'
import { type Benchmark, type Case, FOLDS } from './benchmark.ts'
import { casesFor, indexOf, sample } from './libraries.ts'
import { priorsOf } from './priors.ts'
import { type Example, fitModel } from './regression.ts'

/** Beside the whole library, so that confidence holds in small ones. */
const SAMPLE_SIZES = [8, 8, 8, 30, 30, 100]

/** Authors' prompts are the most numerous and the least like real ones. */
const POSITIVE_WEIGHTS: Record<string, number> = { author: 0.6, real: 1.5 }
const NEGATIVE_WEIGHT = 0.35
/** Long prompts are few here, and match something by chance most easily. */
const LONG_WEIGHT = 4
/** A prompt that has lost its skill counts least: a sibling of that skill is often a fair answer. */
const SAMPLE_WEIGHTS = { positive: 0.08, negative: 0.015, lost: 0.02 }

/** Everything that is learned, from every fold but the one `heldOut`. */
export function learn(benchmark: Benchmark, heldOut: number[] = []): Learned {
  const examples = FOLDS.filter((fold) => !heldOut.includes(fold)).flatMap((fold) =>
    examplesOf(benchmark, fold, heldOut),
  )
  return { model: fitModel(examples), priors: priorsOf(benchmark, heldOut) }
}

/** A fold's own text is kept out of the priors that its examples see, just as a user's will be. */
function examplesOf(benchmark: Benchmark, fold: number, heldOut: number[]): Example[] {
  const { input, cases } = benchmark
  const learned = { model: { entry: {}, silence: {} }, priors: priorsOf(benchmark, [...heldOut, fold]) }
  const samples = SAMPLE_SIZES.map((size, at) => sample(input.routable, size, `train ${fold} ${at}`))
  return [input.routable, ...samples].flatMap((routable) => {
    const index = indexOf(input, routable, learned)
    return casesFor(
      cases.filter((item) => item.fold === fold),
      routable,
    ).flatMap((item) => {
      const { ranked, silence } = rank(requestOf(item.prompt), index)
      const entries = ranked.map(({ features, profile }) => ({
        features,
        isRight: profile.cards.some(({ key }) => item.expected.includes(key)),
      }))
      const isOutOfReach = item.expected.length > 0 && !entries.some(({ isRight }) => isRight)
      return isOutOfReach ? [] : [{ entries, silence, weight: weightOf(item, routable !== input.routable) }]
    })
  })
}

function weightOf({ kind, expected }: Case, isSample: boolean): number {
  if (expected.length > 0) return (POSITIVE_WEIGHTS[kind] ?? 1) * (isSample ? SAMPLE_WEIGHTS.positive : 1)
  return (
    NEGATIVE_WEIGHT *
    (kind === 'long' ? LONG_WEIGHT : 1) *
    (isSample ? SAMPLE_WEIGHTS[kind === 'lost' ? 'lost' : 'negative'] : 1)
  )
}
