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
import { randomFrom, shuffled } from './random.ts'
import { dot } from './regression.ts'

/**
 * Learns a vector for each term, from random. Each step takes a batch of texts with the skills that they belong to,
 * and moves each text towards its own skill and away from the batch's others.
 */

/** A text and its skill. The skill's side leaves out the text itself. */
export interface TextPair {
  text: Weighted
  skill: Weighted
  source: string
}

export const OPTIONS = {
  terms: 16_000,
  batch: 128,
  epochs: 8,
  rate: 0.8,
  temperature: 0.1,
  drop: 0.15,
  copies: 3,
  local: 0.5,
}
/** A term of fewer skills, or of one repository alone, has too little to learn from. */
const FEWEST_SKILLS = 4
const LONGEST_WINDOW = 14

export function trainVectors(skills: SourcedSkill[], prompts: SkillPrompt[]): Map<number, Int8Array> {
  const random = randomFrom(1)
  const rows = new Map(vocabulary(skills, prompts).map((code, row) => [code, row]))
  const table = Float32Array.from({ length: rows.size * DIMENSIONS }, () => (random() - 0.5) * 0.3)
  const squares = new Float32Array(rows.size).fill(1e-3)
  const pairsOf = pairMaker(skills, prompts, random)
  for (let epoch = 0; epoch < OPTIONS.epochs; epoch++)
    for (const batch of batchesOf(pairsOf(), random)) {
      const side = (terms: Weighted): Side =>
        sideOf(
          terms.filter(() => random() > OPTIONS.drop),
          rows,
          table,
        )
      const texts = batch.map(({ text }) => side(text))
      const targets = batch.map(({ skill }) => side(skill))
      addGradients(texts, targets)
      for (const one of [...texts, ...targets]) descend(one, table, squares)
    }
  const largest =
    table
      .map(Math.abs)
      .sort()
      .at(-Math.ceil(table.length / 5000)) ?? 1
  const bytes = Int8Array.from(table, (value) => Math.round(127 * Math.max(-1, Math.min(1, value / largest))))
  return new Map(Array.from(rows, ([code, row]) => [code, bytes.slice(row * DIMENSIONS, (row + 1) * DIMENSIONS)]))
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
    .slice(0, OPTIONS.terms)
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

/** Part of each batch comes from one repository, whose skills are the hardest to tell apart. */
function batchesOf(pairs: TextPair[], random: () => number): TextPair[][] {
  const chunks = <T>(items: T[], size: number): T[][] =>
    Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size))
  const runs = [...groupBy(shuffled(pairs, random), ({ source }) => source).values()].flatMap((own) =>
    chunks(own, (OPTIONS.batch * OPTIONS.local) / 2),
  )
  return chunks(shuffled(runs, random).flat(), OPTIONS.batch).map((batch) => uniqueBy(batch, ({ skill }) => skill))
}

interface Side {
  rows: Weighted
  unit: Float32Array
  length: number
  /** Of the loss, with respect to `unit`. */
  gradient: Float32Array
}

function sideOf(terms: Weighted, rowOf: Map<number, number>, table: Float32Array): Side {
  const rows: Weighted = []
  const sum = new Float32Array(DIMENSIONS)
  for (const [code, weight] of terms) {
    const row = rowOf.get(code)
    if (row === undefined) continue
    rows.push([row, weight])
    addScaled(sum, 0, table, row * DIMENSIONS, weight)
  }
  const length = Math.sqrt(dot(sum, sum)) || 1
  return { rows, length, unit: sum.map((value) => value / length), gradient: new Float32Array(DIMENSIONS) }
}

function addGradients(texts: Side[], skills: Side[]): void {
  texts.forEach((text, own) => {
    const chances = softmax(skills.map(({ unit }) => dot(text.unit, unit) / OPTIONS.temperature))
    skills.forEach((skill, at) => {
      const error = ((chances[at] ?? 0) - Number(at === own)) / OPTIONS.temperature
      if (Math.abs(error) < 0.01) return
      addScaled(text.gradient, 0, skill.unit, 0, error)
      addScaled(skill.gradient, 0, text.unit, 0, error)
    })
  })
}

/** AdaGrad, with one rate for each term. */
function descend({ rows, unit, length, gradient }: Side, table: Float32Array, squares: Float32Array): void {
  // Scaling to length 1 undoes any move along the vector itself.
  addScaled(gradient, 0, unit, 0, -dot(gradient, unit))
  const size = dot(gradient, gradient) / length ** 2
  for (const [row, weight] of rows) {
    const square = (squares[row] ?? 0) + size * weight ** 2
    squares[row] = square
    addScaled(table, row * DIMENSIONS, gradient, 0, (-OPTIONS.rate * weight) / length / Math.sqrt(square))
  }
}

function addScaled(to: Float32Array, toStart: number, from: Float32Array, fromStart: number, factor: number): void {
  for (let at = 0; at < DIMENSIONS; at++)
    to[toStart + at] = (to[toStart + at] ?? 0) + factor * (from[fromStart + at] ?? 0)
}
