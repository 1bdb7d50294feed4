import { countsOf, unique, uniqueBy } from '../../src/base/collections.ts'
import { rounded, sum } from '../../src/base/numbers.ts'
import { oncePerKey } from '../../src/base/once.ts'
import { nodeKey } from '../../src/graph/map.ts'
import type { Records } from '../../src/index/format.ts'
import {
  FILTER_WORDS,
  filterBitOf,
  NEW_WORK,
  OUTPUT_BITS,
  OUTPUTS_KEY,
  prefixKeyOf,
  STEPS_PER_WEIGHT,
  signsIn,
} from '../../src/suggest/prompt/classifier.ts'
import type { Weighted } from '../../src/suggest/prompt/meaning.ts'
import { sigmoid } from '../../src/suggest/prompt/model.ts'
import { requestOf } from '../../src/suggest/prompt/request.ts'
import type { TrainingData } from './data.ts'
import { randomFrom, shuffled } from './maths.ts'

/** Fits the classifier: one logistic regression for each intent and one for the gate, by AdaGrad. */

const EPOCHS = 6
const RATE = 0.35
/** Keeps a feature's first step from being a full one. */
const FIRST_SQUARE = 0.05
const DROPPED = 0.1
/** How much a prompt counts beside a real turn: one written for an intent, and one for a skill's subject. */
const LESSON_WEIGHTS = { written: 0.5, skill: 0.15, skillForGate: 0.5 }
/** The target for an intent whose entry would be harmless but is not needed. */
const HARMLESS = 0.6
const PREFIX_SHARE = 0.35
/** A feature's own counts are blended with this many prompts of the usual kind. */
const SMOOTHING = 10
const FEWEST_PROMPTS = 2
/** Smaller weights change no decision, and would double the table. */
const LEAST_WEIGHT = 0.1

/** A prompt for one intent is often a fair one for these too, so it teaches nothing about them. */
const NEIGHBOURS: Record<string, string[]> = {
  'fix-ci': ['debug', 'fix-build'],
  'fix-build': ['debug'],
  debug: ['fix-build'],
  performance: ['debug'],
  plan: ['brainstorm'],
  brainstorm: ['plan'],
  'security-audit': ['review'],
  worktree: ['branch'],
}

/** The entry for the first intent also does the second, so a prompt that asks for both wants only the first. */
const INCLUDED: Record<string, string> = { 'pull-request': 'commit' }

const isIncludedIn = (intents: string[], output: string): boolean => intents.some((slug) => INCLUDED[slug] === output)

interface Lesson {
  prompt: string
  /** By output: from 0 to 1, or nothing where the prompt teaches nothing about it. */
  target(output: string): number | undefined
  weight: number
  gateWeight: number
  /** Written prompts have far more intents than real turns, so they have a bias of their own, which is not kept. */
  origin: 'real' | 'written' | 'skill'
}

/** The classifier's records, from everything but the folds `leftOut`. */
export function trainClassifier(data: TrainingData, leftOut: number[]): Records {
  const outputs = [...Object.keys(data.library.catalog.intents), NEW_WORK]
  const rows = new Map<number, number>()
  const rowOf = (key: number): number => rows.get(key) ?? rows.set(key, rows.size).size - 1
  const origins = { real: rowOf(-1), written: rowOf(-2), skill: rowOf(-3) }
  const bias = rowOf(-4)
  const signed = lessonsOf(data, leftOut).map((lesson) => ({ lesson, signs: signsOnce(lesson.prompt) }))
  // What only one prompt has would hold a trace of that prompt, and teaches nothing about others.
  const counts = countsOf(
    signed.flatMap(({ signs }) => unique(signs.flatMap(({ key, prefixKey }) => (prefixKey ? [key, prefixKey] : key)))),
  )
  const isKept = (key: number | undefined): key is number => (counts.get(key ?? 0) ?? 0) >= FEWEST_PROMPTS
  const examples = signed.map(({ lesson, signs }) => ({
    lesson,
    targets: outputs.map((output) => lesson.target(output)),
    features: uniqueBy(signs, ({ key }) => key).flatMap(
      ({ key, prefixKey, value }): Weighted => [
        ...(isKept(key) ? [[rowOf(key), value] satisfies Weighted[number]] : []),
        ...(isKept(prefixKey) ? [[rowOf(prefixKey), value * PREFIX_SHARE] satisfies Weighted[number]] : []),
      ],
    ),
  }))

  const size = rows.size
  const fitted = outputs.map((output, at) => {
    const isGate = output === NEW_WORK
    const cases = examples.flatMap(({ lesson, targets, features }): Observed[] => {
      const target = targets[at]
      const always = isGate ? [bias] : [bias, origins[lesson.origin]]
      return target === undefined
        ? []
        : [{ features, always, target, weight: isGate ? lesson.gateWeight : lesson.weight }]
    })
    return fitOutput(cases, size, bias)
  })

  const weightsOf = (key: number | undefined, share = 1): number[] =>
    fitted.map((weights) => share * (weights[rows.get(key ?? 0) ?? -1] ?? 0))
  const records: Records = new Map([
    [
      OUTPUTS_KEY,
      outputs.map((name, at) => [name, rounded((fitted[at]?.[bias] ?? 0) + (fitted[at]?.[origins.real] ?? 0))]),
    ],
  ])
  const filters = new Map<number, Uint32Array>()
  const filterOf = (key: number): Uint32Array =>
    filters.get(key) ?? filters.set(key, new Uint32Array(FILTER_WORDS)).get(key) ?? new Uint32Array()
  const all = uniqueBy(
    signed.flatMap(({ signs }) => signs),
    ({ key }) => key,
  )
  for (const { key, kind, wordKey, prefixKey } of all) {
    const prefix = packedWeights(weightsOf(prefixKey, PREFIX_SHARE))
    if (prefixKey && prefix.length > 0) records.set(prefixKey, prefix)
    const own = kind === 'word' ? undefined : packedWeights(weightsOf(key))
    if (own?.length) records.set(key, own)
    if (own?.length && kind === 'pair')
      filterOf(wordKey)[filterBitOf(key) >> 5] =
        (filterOf(wordKey)[filterBitOf(key) >> 5] ?? 0) | (1 << filterBitOf(key))
  }
  for (const { key, kind, prefixKey } of all) {
    if (kind !== 'word' || !isKept(key)) continue
    const ofPrefix = weightsOf(prefixKey, PREFIX_SHARE)
    const weights = packedWeights(weightsOf(key).map((weight, at) => weight + (ofPrefix[at] ?? 0)))
    if (weights.length > 0 || filters.has(key)) records.set(key, Uint32Array.of(...filterOf(key), ...weights))
  }
  return records
}

const signsOnce = oncePerKey((prompt: string) =>
  signsIn(requestOf(prompt)).map((sign, at, signs) => ({
    ...sign,
    prefixKey: sign.kind === 'word' ? prefixKeyOf(sign.text) : undefined,
    wordKey: signs[at - 1]?.key ?? 0,
  })),
)

function lessonsOf({ conversations, written, corpus, casual }: TrainingData, leftOut: number[]): Lesson[] {
  const turns = conversations.flatMap(({ fold, turns }) =>
    leftOut.includes(fold) ? [] : turns.filter(({ slash }) => !slash),
  )
  const formOf = (prompt: string): string => prompt.replace(/\d+/g, '0').slice(0, 60)
  const repeats = countsOf(turns.map(({ prompt }) => formOf(prompt)))
  const real = turns.map(({ prompt, wanted, harmless, expected = [] }): Lesson => {
    const weight = (repeats.get(formOf(prompt)) ?? 1) ** -0.5
    const ofGate =
      expected.length > 0 && !wanted.some((slug) => slug === 'commit' || slug === 'pull-request') ? undefined : 0
    const target: Lesson['target'] = (output) => {
      if (output === NEW_WORK) return ofGate
      if (isIncludedIn(wanted, output)) return 0
      return wanted.includes(output) ? 1 : harmless.includes(output) ? HARMLESS : 0
    }
    return { prompt, target, weight, gateWeight: weight, origin: 'real' }
  })
  const ofIntents = written
    .filter(({ fold }) => !leftOut.includes(fold ?? -1))
    .map(({ prompt, intents }): Lesson => {
      const target: Lesson['target'] = (output) => {
        if (output === NEW_WORK) return intents.length > 0 ? undefined : 0
        if (isIncludedIn(intents, output)) return 0
        return intents.includes(output) ? 1 : intents.some((slug) => NEIGHBOURS[slug]?.includes(output)) ? undefined : 0
      }
      return { prompt, target, weight: LESSON_WEIGHTS.written, gateWeight: LESSON_WEIGHTS.written, origin: 'written' }
    })
  // A request for a skill of some subject is new work, and has no everyday intent unless that skill serves one.
  const ofSkills = [...corpus.prompts, ...casual].map(({ prompt, key }): Lesson => {
    const served = corpus.input.graph.outgoing(key, 'serves').map(({ to }) => to)
    const target: Lesson['target'] = (output) =>
      output === NEW_WORK ? 1 : served.includes(nodeKey('intent', output)) ? undefined : 0
    return { prompt, target, weight: LESSON_WEIGHTS.skill, gateWeight: LESSON_WEIGHTS.skillForGate, origin: 'skill' }
  })
  return [...real, ...ofIntents, ...ofSkills]
}

interface Observed {
  features: Weighted
  /** The rows of biases. */
  always: number[]
  target: number
  weight: number
}

function fitOutput(cases: Observed[], size: number, bias: number): Float32Array {
  const weights = new Float32Array(size)
  const squares = new Float32Array(size).fill(FIRST_SQUARE)
  const rates = ratesOf(cases, size)
  const share = sum(cases.map(({ target }) => target)) / cases.length
  weights[bias] = Math.log(share / (1 - share))
  const random = randomFrom(1)
  const step = (row: number, slope: number): void => {
    const square = (squares[row] ?? 0) + slope * slope
    squares[row] = square
    weights[row] = (weights[row] ?? 0) - (RATE * (rates[row] ?? 1) * slope) / Math.sqrt(square)
  }
  const order = shuffled(cases, random)
  for (let epoch = 0; epoch < EPOCHS; epoch++)
    for (const { features, always, target, weight } of order) {
      const kept = features.filter(() => random() > DROPPED)
      let logit = 0
      for (const row of always) logit += weights[row] ?? 0
      for (const feature of kept) logit += (weights[feature[0]] ?? 0) * feature[1]
      const error = weight * (sigmoid(logit) - target)
      if (Math.abs(error) < 1e-3) continue
      for (const row of always) step(row, error)
      for (const feature of kept) step(feature[0], error * feature[1])
    }
  // Training saw only a share of the features at a time.
  return weights.map((weight, row) => (row > bias ? weight * (1 - DROPPED) : weight))
}

/** A feature learns faster the more it stands out for or against the output, which keeps chance words from fitting noise. */
function ratesOf(cases: Observed[], size: number): Float32Array {
  const [positive, all] = [new Float32Array(size), new Float32Array(size)]
  for (const { features, target } of cases)
    for (const feature of features) {
      positive[feature[0]] = (positive[feature[0]] ?? 0) + target
      all[feature[0]] = (all[feature[0]] ?? 0) + 1
    }
  const base = sum([...positive]) / sum([...all])
  const oddsOf = (share: number): number => Math.log(share / (1 - share))
  return all.map((count, row) => {
    const lead = oddsOf(((positive[row] ?? 0) + SMOOTHING * base) / (count + SMOOTHING)) - oddsOf(base)
    return count === 0 ? 1 : 0.2 + (lead > 0 ? 0.4 * lead : -0.2 * lead)
  })
}

function packedWeights(weights: number[]): Uint32Array {
  const largest = 2 ** (15 - OUTPUT_BITS) - 1
  const halves = weights.flatMap((weight, output) =>
    Math.abs(weight) < LEAST_WEIGHT
      ? []
      : (Math.max(-largest, Math.min(largest, Math.round(weight * STEPS_PER_WEIGHT))) << OUTPUT_BITS) | output,
  )
  return new Uint32Array(Int16Array.from(halves.length % 2 ? [...halves, 0] : halves).buffer)
}
