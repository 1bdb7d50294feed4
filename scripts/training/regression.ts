import { rounded } from '../../src/base/numbers.ts'
import type { Features, RankerModel } from '../../src/suggest/prompt/model.ts'
import { softmax } from '../../src/suggest/prompt/model.ts'
import { addScaled, chunksOf, dot, randomFrom, shuffled } from './maths.ts'

/** Fits the ranker's weights: a softmax over each example's entries and silence, by Adam on shuffled batches. */

/** One prompt against one library. Several answers may be right. */
export interface Example {
  entries: { features: Features; isRight: boolean }[]
  silence: Features
  isSilenceRight: boolean
  weight: number
}

const EPOCHS = 10
const BATCH = 128
/** Pulls every weight a little towards 0. */
const REGULARISATION = 3e-5
/** At the start. It falls to nothing, or the weights would end wherever their last swing left them. */
const STEP_SIZE = 0.05
const [MOMENTUM, SCALE_MEMORY] = [0.9, 0.99]

interface Choice {
  rows: Float32Array[]
  right: boolean[]
  weight: number
}

export function fitModel(examples: Example[]): RankerModel {
  const entryNames = Object.keys(examples[0]?.entries[0]?.features ?? {})
  const silenceNames = Object.keys(examples[0]?.silence ?? {})
  const rowOf = (entry: Features, silence: Features): Float32Array =>
    Float32Array.from([
      ...entryNames.map((name) => entry[name] ?? 0),
      ...silenceNames.map((name) => silence[name] ?? 0),
    ])
  const choices = shuffled(examples, randomFrom(1)).map(
    ({ entries, silence, isSilenceRight, weight }): Choice => ({
      rows: [...entries.map(({ features }) => rowOf(features, {})), rowOf({}, silence)],
      right: [...entries.map(({ isRight }) => isRight), isSilenceRight],
      weight,
    }),
  )

  const weights = rowOf({}, {})
  const moments = Array.from(weights, () => ({ mean: 0, square: 0 }))
  const batches = chunksOf(choices, BATCH)
  const steps = EPOCHS * batches.length
  for (let step = 1; step <= steps; step++) {
    const gradient = weights.map((weight) => BATCH * REGULARISATION * weight)
    for (const choice of batches[step % batches.length] ?? []) addGradient(gradient, choice, weights)
    moments.forEach((moment, at) => {
      const slope = gradient[at] ?? 0
      moment.mean = MOMENTUM * moment.mean + (1 - MOMENTUM) * slope
      moment.square = SCALE_MEMORY * moment.square + (1 - SCALE_MEMORY) * slope ** 2
      const scale = Math.sqrt(moment.square / (1 - SCALE_MEMORY ** step)) + 1e-9
      weights[at] = (weights[at] ?? 0) - (STEP_SIZE * (1 - step / steps) * moment.mean) / scale
    })
  }

  const named = (names: string[], offset: number): Features =>
    Object.fromEntries(names.map((name, at) => [name, rounded(weights[offset + at] ?? 0)]))
  return { entry: named(entryNames, 0), silence: named(silenceNames, entryNames.length) }
}

function addGradient(gradient: Float32Array, { rows, right, weight }: Choice, weights: Float32Array): void {
  const probabilities = softmax(rows.map((row) => dot(row, weights)))
  const rightShare = probabilities.reduce((sum, probability, at) => (right[at] ? sum + probability : sum), 1e-12)
  rows.forEach((row, at) => {
    addScaled(gradient, row, weight * (probabilities[at] ?? 0) * (right[at] ? 1 - 1 / rightShare : 1))
  })
}
