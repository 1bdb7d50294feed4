import { countsOf, unique, uniqueBy } from '../../src/base/collections.ts'
import { rounded, sum } from '../../src/base/numbers.ts'
import { keptIn, oncePerKey } from '../../src/base/once.ts'
import { nodeKey } from '../../src/graph/map.ts'
import type { Records } from '../../src/index/format.ts'
import type { Output, WordSign } from '../../src/suggest/prompt/classifier.ts'
import {
  FILTER_WORDS,
  filterBitOf,
  NEW_WORK,
  OUTPUT_BITS,
  OUTPUTS_KEY,
  prefixKeyOf,
  STEPS_PER_WEIGHT,
  signsIn,
  stemKeyOf,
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
/** How much a word's stem and its first letters count beside the word. */
const SHARES = { stem: 0.6, prefix: 0.35 }
/** A feature's own counts are blended with this many prompts of the usual kind. */
const SMOOTHING = 10
const FEWEST_PROMPTS = 2
/** Smaller weights change no decision, and would double the table. */
const LEAST_WEIGHT = 0.12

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
  isFirstTurn?: boolean
}

/** The rows of the biases come before those of the features. */
const BIASES = { real: 0, written: 1, skill: 2, firstTurn: 3, all: 4 }

/** The classifier's records, from everything but the folds `leftOut`. */
export function trainClassifier(data: TrainingData, leftOut: number[]): Records {
  const outputs = [...Object.keys(data.library.catalog.intents), NEW_WORK]
  const signed = lessonsOf(data, leftOut).map((lesson) => ({ lesson, signs: signsOnce(lesson.prompt) }))
  const counts = countsOf(
    signed.flatMap(({ signs }) => unique(signs.flatMap(({ parts }) => parts.map(([key]) => key)))),
  )
  // What only one prompt has would hold a trace of that prompt, and teaches nothing about others.
  const kept = [...counts].filter(([, count]) => count >= FEWEST_PROMPTS)
  const rows = new Map(kept.map(([key], at) => [key, BIASES.all + 1 + at]))
  const inRows = (parts: Weighted, value = 1): Weighted =>
    parts.flatMap(([key, share]): Weighted => (rows.has(key) ? [[rows.get(key) ?? 0, value * share]] : []))
  const examples = signed.map(({ lesson, signs }) => ({
    lesson,
    features: uniqueBy(signs, ({ key }) => key).flatMap(({ parts, value }) => inRows(parts, value)),
  }))

  const fitted = outputs.map((output) => {
    const isGate = output === NEW_WORK
    const cases = examples.flatMap(({ lesson, features }): Observed[] => {
      const target = lesson.target(output)
      // The ranker weighs the first turn for the gate, whose written requests belong to no conversation.
      const own = isGate ? [] : [BIASES[lesson.origin], ...(lesson.isFirstTurn ? [BIASES.firstTurn] : [])]
      const weight = isGate ? lesson.gateWeight : lesson.weight
      return target === undefined ? [] : [{ features, always: [BIASES.all, ...own], target, weight }]
    })
    return fitOutput(cases, BIASES.all + 1 + rows.size)
  })

  const weightsAt = (features: Weighted): number[] =>
    fitted.map((weights) => sum(features.map(([row, share]) => share * (weights[row] ?? 0))))
  const usual = weightsAt([BIASES.all, BIASES.real].map((row) => [row, 1]))
  const first = weightsAt([[BIASES.firstTurn, 1]])
  const records = recordsOf(
    uniqueBy(
      signed.flatMap(({ signs }) => signs),
      ({ key }) => key,
    ),
    (parts) => packedWeights(weightsAt(inRows(parts))),
    (key) => rows.has(key),
  )
  const named = outputs.map((name, at): Output => [name, rounded(usual[at] ?? 0), rounded(first[at] ?? 0)])
  return records.set(OUTPUTS_KEY, named)
}

interface TrainedSign extends WordSign {
  /** Its features: itself, and for a word also its prefix and its stem, whose key is negated to keep it from a word's. */
  parts: Weighted
  /** Of the sign before it, which for a pair is the word that it ends in. */
  previousKey: number
}

const signsOnce = oncePerKey((prompt: string) =>
  signsIn(requestOf(prompt)).map((sign, at, signs): TrainedSign => {
    const [prefix, stem] = sign.kind === 'word' ? [prefixKeyOf(sign.text), stemKeyOf(sign.text)] : []
    const parts: Weighted = [[sign.key, 1]]
    if (prefix) parts.push([prefix, SHARES.prefix])
    if (stem) parts.push([-stem, SHARES.stem])
    return { ...sign, parts, previousKey: signs[at - 1]?.key ?? 0 }
  }),
)

function recordsOf(
  signs: TrainedSign[],
  weightsOf: (parts: Weighted) => Uint32Array,
  isKept: (key: number) => boolean,
): Records {
  const records: Records = new Map()
  const filters = new Map<number, Uint32Array>()
  const filterOf = keptIn(filters, () => new Uint32Array(FILTER_WORDS))
  for (const { key, kind, parts, previousKey } of signs) {
    const weights = kind === 'word' ? undefined : weightsOf(parts)
    if (!weights?.length) continue
    records.set(key, weights)
    const bit = filterBitOf(key)
    if (kind === 'pair') filterOf(previousKey)[bit >> 5] = (filterOf(previousKey)[bit >> 5] ?? 0) | (1 << bit)
  }

  const setWord = (key: number, parts: Weighted): void => {
    const weights = weightsOf(parts)
    if (weights.length > 0 || filters.has(key)) records.set(key, Uint32Array.of(...filterOf(key), ...weights))
  }
  for (const { key, text, parts } of signs.filter(({ kind }) => kind === 'word')) {
    if (isKept(key)) setWord(key, parts)
    const [prefix, stem] = [prefixKeyOf(text), stemKeyOf(text)]
    if (stem && !isKept(stem) && isKept(-stem)) setWord(stem, parts.slice(1))
    const weights = prefix ? weightsOf([[prefix, SHARES.prefix]]) : undefined
    if (prefix && weights?.length) records.set(prefix, weights)
  }
  return records
}

function lessonsOf({ conversations, written, corpus, casual }: TrainingData, leftOut: number[]): Lesson[] {
  const turns = conversations.flatMap(({ fold, turns }) =>
    leftOut.includes(fold) ? [] : turns.filter(({ slash }) => !slash),
  )
  const formOf = (prompt: string): string => prompt.replace(/\d+/g, '0').slice(0, 60)
  const repeats = countsOf(turns.map(({ prompt }) => formOf(prompt)))
  const real = turns.map(({ prompt, wanted, harmless, isFirst, expected = [] }): Lesson => {
    const weight = (repeats.get(formOf(prompt)) ?? 1) ** -0.5
    const ofGate =
      expected.length > 0 && !wanted.some((slug) => slug === 'commit' || slug === 'pull-request') ? undefined : 0
    const target: Lesson['target'] = (output) => {
      if (output === NEW_WORK) return ofGate
      if (isIncludedIn(wanted, output)) return 0
      return wanted.includes(output) ? 1 : harmless.includes(output) ? HARMLESS : 0
    }
    return { prompt, target, weight, gateWeight: weight, origin: 'real', isFirstTurn: isFirst }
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

function fitOutput(cases: Observed[], size: number): Float32Array {
  const weights = new Float32Array(size)
  const squares = new Float32Array(size).fill(FIRST_SQUARE)
  const rates = ratesOf(cases, size)
  const share = sum(cases.map(({ target }) => target)) / cases.length
  weights[BIASES.all] = Math.log(share / (1 - share))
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
  return weights.map((weight, row) => (row > BIASES.all ? weight * (1 - DROPPED) : weight))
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
