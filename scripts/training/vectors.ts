import { countsOf, groupBy, unique, uniqueBy } from '../../src/base/collections.ts'
import type { Reading } from '../../src/entry/reading.ts'
import { termsOf } from '../../src/entry/reading.ts'
import { analyse, meaningTermsOf } from '../../src/index/build/prompt/analysis.ts'
import type { Weighted } from '../../src/suggest/prompt/meaning.ts'
import { DIMENSIONS } from '../../src/suggest/prompt/meaning.ts'
import { softmax } from '../../src/suggest/prompt/model.ts'
import { fadeAt } from '../../src/suggest/prompt/query.ts'
import { termCodesIn } from '../../src/text/terms.ts'
import type { SkillPrompt, SourcedSkill } from './corpus.ts'
import { addScaled, chunksOf, dot, randomFrom, shuffled } from './maths.ts'

/**
 * Learns a vector for each term, from random. Each step takes a batch of texts with the skills that they belong to,
 * and moves each text towards its own skill and away from the batch's others.
 */

/** A text and its skill. The skill's side leaves out the text itself. */
interface TextPair {
  text: Weighted
  skill: Weighted
  source: string
}

const MOST_TERMS = 14_000
const BATCH = 128
/** Each batch holds runs of this many pairs from one repository, whose skills are the hardest to tell apart. */
const RUN = 32
const EPOCHS = 18
const RATE = 0.8
const TEMPERATURE = 0.1
/** The share of terms left out at each step, so that no vector leans on its usual neighbours. */
const DROPPED = 0.3
/** A term of fewer skills and prompts has too little to learn from. */
const FEWEST_SKILLS = 4
const LONGEST_WINDOW = 14

export function trainVectors(skills: SourcedSkill[], prompts: SkillPrompt[]): Map<number, Int8Array> {
  const random = randomFrom(1)
  const rows = new Map(
    vocabulary(skills, prompts).map((code): [number, Row] => [
      code,
      { vector: Float32Array.from({ length: DIMENSIONS }, () => (random() - 0.5) * 0.3), square: 1e-3 },
    ]),
  )
  const pairsOf = pairMaker(skills, prompts, random)
  for (let epoch = 0; epoch < EPOCHS; epoch++)
    for (const batch of batchesOf(pairsOf(), random)) {
      const side = (terms: Weighted): Side =>
        sideOf(
          terms.filter(() => random() > DROPPED),
          rows,
        )
      const texts = batch.map(({ text }) => side(text))
      const targets = batch.map(({ skill }) => side(skill))
      addGradients(texts, targets)
      for (const one of [...texts, ...targets]) descend(one)
    }
  // A few large values are cut off, which leaves finer steps for all the rest.
  const sizes = Float32Array.from(
    [...rows.values()].flatMap(({ vector }) => [...vector]),
    Math.abs,
  ).sort()
  const largest = sizes.at(-Math.ceil(sizes.length / 5000)) ?? 1
  const byteOf = (value: number): number => Math.round(127 * Math.max(-1, Math.min(1, value / largest)))
  return new Map(Array.from(rows, ([code, { vector }]) => [code, Int8Array.from(vector, byteOf)]))
}

/** The terms that count in most skills and prompts. */
function vocabulary(skills: SourcedSkill[], prompts: SkillPrompt[]): number[] {
  const texts = [
    ...skills.map(({ routable }) => meaningTermsOf(analyse(routable)).map(([code]) => code)),
    ...prompts.map(({ prompt }) => unique(termCodesIn(prompt))),
  ]
  return [...countsOf(texts.flat())]
    .filter(([, count]) => count >= FEWEST_SKILLS)
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_TERMS)
    .map(([code]) => code)
}

/** Each call draws new passages: a sentence of each description, a stretch of each body, and every prompt. */
function pairMaker(skills: SourcedSkill[], prompts: SkillPrompt[], random: () => number): () => TextPair[] {
  const fading = (codes: Iterable<number>): Weighted =>
    unique(codes)
      .slice(0, 32)
      .map((code, place) => [code, fadeAt(place)])
  const sides = skills.map(({ routable, source }) => {
    const { entry } = routable
    const { reading } = entry
    const termsWith = (change: Partial<Reading>, name = entry.name): Weighted =>
      meaningTermsOf(
        analyse({
          ...routable,
          searchWords: [],
          entry: { ...entry, name, triggers: [], reading: { ...reading, ...change } },
        }),
      )
    const blank = { wanted: [], excluded: [], quoted: [], examples: [] }
    return {
      key: entry.key,
      source,
      reading,
      sentences: [...reading.summary.wanted, ...reading.summary.quoted, ...entry.triggers]
        .map(termCodesIn)
        .filter(({ length }) => length > 1),
      occasions: reading.occasions.map(termCodesIn).filter(({ length }) => length > 2),
      whole: meaningTermsOf(analyse(routable)),
      body: termsWith({ summary: blank }),
      summary: termsWith({ terms: new Uint32Array() }),
    }
  })
  const byKey = new Map(sides.map((side) => [side.key, side]))
  const pick = <T>(items: T[]): T | undefined => items[Math.floor(random() * items.length)]
  const windowOf = (codes: ArrayLike<number> & Iterable<number>): Weighted => {
    const length = 4 + Math.floor(random() * (LONGEST_WINDOW - 3))
    const start = Math.floor(random() * Math.max(1, codes.length - length))
    return fading([...codes].slice(start, start + length))
  }
  return () =>
    [
      ...sides.flatMap(({ source, reading, sentences, occasions, body, summary }) => [
        { source, skill: body, text: windowOf(pick(sentences) ?? []) },
        { source, skill: body, text: windowOf(pick(sentences) ?? []) },
        { source, skill: summary, text: windowOf(pick(occasions) ?? termsOf(reading, 'headings', 'usage')) },
        { source, skill: summary, text: windowOf(termsOf(reading, 'headings', 'prose')) },
      ]),
      ...prompts.flatMap(({ prompt, key }) => {
        const side = byKey.get(key)
        return side ? [{ source: side.source, skill: side.whole, text: fading(termCodesIn(prompt)) }] : []
      }),
    ].filter(({ text, skill }) => text.length > 0 && skill.length > 0)
}

/** A skill stands in a batch once, or it would be its own rival. */
function batchesOf(pairs: TextPair[], random: () => number): TextPair[][] {
  const runs = [...groupBy(shuffled(pairs, random), ({ source }) => source).values()].flatMap((own) =>
    chunksOf(own, RUN),
  )
  return chunksOf(shuffled(runs, random).flat(), BATCH).map((batch) => uniqueBy(batch, ({ skill }) => skill))
}

interface Row {
  vector: Float32Array
  /** The sum of its squared gradients so far. */
  square: number
}

interface Side {
  rows: { row: Row; weight: number }[]
  unit: Float32Array
  length: number
  /** Of the loss, with respect to `unit`. */
  gradient: Float32Array
}

function sideOf(terms: Weighted, table: Map<number, Row>): Side {
  const rows: Side['rows'] = []
  const sum = new Float32Array(DIMENSIONS)
  for (const term of terms) {
    const row = table.get(term[0])
    if (!row) continue
    rows.push({ row, weight: term[1] })
    addScaled(sum, row.vector, term[1])
  }
  const length = Math.sqrt(dot(sum, sum)) || 1
  return { rows, length, unit: sum.map((value) => value / length), gradient: new Float32Array(DIMENSIONS) }
}

function addGradients(texts: Side[], skills: Side[]): void {
  texts.forEach((text, own) => {
    const chances = softmax(skills.map(({ unit }) => dot(text.unit, unit) / TEMPERATURE))
    skills.forEach((skill, at) => {
      const error = ((chances[at] ?? 0) - Number(at === own)) / TEMPERATURE
      if (Math.abs(error) < 0.01) return
      addScaled(text.gradient, skill.unit, error)
      addScaled(skill.gradient, text.unit, error)
    })
  })
}

/** AdaGrad, with one rate for each term. */
function descend({ rows, unit, length, gradient }: Side): void {
  // Scaling to length 1 undoes any move along the vector itself.
  addScaled(gradient, unit, -dot(gradient, unit))
  const size = dot(gradient, gradient) / length ** 2
  for (const { row, weight } of rows) {
    row.square += size * weight ** 2
    addScaled(row.vector, gradient, (-RATE * weight) / length / Math.sqrt(row.square))
  }
}
