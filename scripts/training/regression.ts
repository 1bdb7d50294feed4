import { unique } from '../../src/base/collections.ts'
import { type Features, type RankerModel, softmax } from '../../src/suggest/prompt/model.ts'

/** One prompt against one library. Several answers may be right. */
export interface Example {
  entries: { features: Features; isRight: boolean }[]
  silence: Features
  isSilenceRight: boolean
  weight: number
}

/** Pulls every weight but the bias towards 0, about as hard as one example would. */
const REGULARISATION = 0.7
const STEPS = 200
/** At the start. It falls to nothing, or the weights would end wherever their last swing left them. */
const STEP_SIZE = 0.25
const [MOMENTUM, SCALE_MEMORY] = [0.9, 0.99]

/** Maximises the probability of the right answers, by full-batch Adam from a fixed start. */
export function fitModel(examples: Example[]): RankerModel {
  const entryNames = unique(examples.flatMap(({ entries }) => entries.flatMap(({ features }) => Object.keys(features))))
  const silenceNames = unique(examples.flatMap(({ silence }) => Object.keys(silence)))
  const rowOf = (entry: Features, silence: Features): Float64Array =>
    Float64Array.from([
      ...entryNames.map((name) => entry[name] ?? 0),
      ...silenceNames.map((name) => silence[name] ?? 0),
    ])
  const choices = examples.map(({ entries, silence, isSilenceRight, weight }) => ({
    rows: [...entries.map(({ features }) => rowOf(features, {})), rowOf({}, silence)],
    right: [...entries.map(({ isRight }) => isRight), isSilenceRight],
    weight,
  }))

  const bias = entryNames.length + silenceNames.indexOf('bias')
  const weights = rowOf({}, {})
  const moments = Array.from(weights, () => ({ mean: 0, square: 0 }))
  for (let step = 1; step <= STEPS; step++) {
    const gradient = weights.map((weight, at) => (at === bias ? 0 : REGULARISATION * weight))
    for (const choice of choices) addGradient(gradient, choice, weights)
    moments.forEach((moment, at) => {
      const slope = gradient[at] ?? 0
      moment.mean = MOMENTUM * moment.mean + (1 - MOMENTUM) * slope
      moment.square = SCALE_MEMORY * moment.square + (1 - SCALE_MEMORY) * slope ** 2
      const scale = Math.sqrt(moment.square / (1 - SCALE_MEMORY ** step)) + 1e-9
      weights[at] = (weights[at] ?? 0) - (STEP_SIZE * (1 - step / STEPS) * moment.mean) / (1 - MOMENTUM ** step) / scale
    })
  }

  const named = (names: string[], offset: number): Features =>
    Object.fromEntries(names.map((name, at) => [name, Number(weights[offset + at]?.toFixed(2))]))
  return { entry: named(entryNames, 0), silence: named(silenceNames, entryNames.length) }
}

function addGradient(
  gradient: Float64Array,
  { rows, right, weight }: { rows: Float64Array[]; right: boolean[]; weight: number },
  weights: Float64Array,
): void {
  const probabilities = softmax(rows.map((row) => dot(row, weights)))
  const rightShare = probabilities.reduce((sum, probability, at) => (right[at] ? sum + probability : sum), 1e-12)
  rows.forEach((row, at) => {
    const error = weight * (probabilities[at] ?? 0) * (right[at] ? 1 - 1 / rightShare : 1)
    for (let column = 0; column < row.length; column++)
      gradient[column] = (gradient[column] ?? 0) + error * (row[column] ?? 0)
  })
}

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0
  for (let at = 0; at < a.length; at++) sum += (a[at] ?? 0) * (b[at] ?? 0)
  return sum
}
