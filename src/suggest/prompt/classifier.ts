import type { Index } from '../../index/format.ts'
import { termCode, termOf } from '../../text/tokenizer.ts'
import { sigmoid } from './model.ts'
import { pairCode } from './records.ts'
import type { TypedRequest } from './request.ts'

/**
 * A linear model on a prompt's words and pairs of words, which knows nothing of the library. It tells which everyday
 * intent a prompt has, and whether it asks for new work or is a turn in the middle of some.
 */

/** Under this key, the word tables name the model's outputs. */
export const OUTPUTS_KEY = 'outputs'
/** Each has a bias, and another that is added in a session's first turn. */
export type Output = [name: string, bias: number, firstTurn: number]
/** The one output that is no intent. */
export const NEW_WORK = 'new-work'

/** People say what they want at the start or at the end. Together these bound the lookups. */
const MOST_WORDS = { head: 36, tail: 14, pasted: 12 }
const PASTED_SHARE = 0.5
/** Inflections and typos mostly leave the start of a word alone. */
const PREFIX_LENGTH = 4
/** Each word of a long prompt counts for a little less. */
const LENGTH_POWER = -0.15
/** In characters. A longer prompt is mostly pasted, and has some intent's words by chance. */
const LONG_PROMPT = 600

/**
 * A word's record is a filter and then its weights, with those of its stem and its prefix added in. The filter has a
 * bit for each word that it forms a known pair with, which spares most lookups of pairs. Other records hold only
 * weights. A weight takes 16 bits: its value, then the place of its output.
 */
export const FILTER_WORDS = 4
export const OUTPUT_BITS = 5
export const STEPS_PER_WEIGHT = 64

export interface WordSign {
  /** As `route` shows it. A word's sign is the word. */
  text: string
  kind: 'word' | 'pair' | 'form'
  key: number
  value: number
}

/** Keys are numbers above the term codes, which the same tables hold. */
const keyOf = (code: number): number => code | 0x40000000
export const prefixKeyOf = (word: string): number | undefined =>
  word.length >= PREFIX_LENGTH ? keyOf(termCode(`${word.slice(0, PREFIX_LENGTH)}-`)) : undefined
/** An unknown word counts as its stem, which has a word's record. */
export function stemKeyOf(word: string): number | undefined {
  const stem = termOf(word)
  return stem ? keyOf(termCode(stem)) : undefined
}
export const filterBitOf = (pairKey: number): number => pairKey % (FILTER_WORDS * 32)

/** Each pair follows the word that it ends in, or else the end of the text. */
export function signsIn(request: TypedRequest): WordSign[] {
  const { words, ownWords, text, length } = request
  const { head, tail, pasted } = MOST_WORDS
  const prose = proseOf(request)
  const own = prose.length > head + tail ? prose.slice(0, head).concat(prose.slice(-tail)) : prose
  const others = words.slice(ownWords, ownWords + pasted)
  const scale = (own.length + others.length + 2) ** LENGTH_POWER
  const signs: WordSign[] = []
  let previous = '^'
  let previousCode = 0
  own.concat('$', others).forEach((written, at) => {
    const word = written >= '0' && written < ':' ? '0' : written
    const code = termCode(word)
    const value = at > own.length ? scale * PASTED_SHARE : scale
    signs.push({ text: word, kind: 'word', key: keyOf(code), value })
    signs.push({ text: `${previous} ${word}`, kind: 'pair', key: keyOf(pairCode(previousCode, code)), value })
    previous = word
    previousCode = code
  })
  const form = (name: string): number => signs.push({ text: name, kind: 'form', key: keyOf(termCode(name)), value: 1 })
  form(`(length ${Math.round(Math.log2(words.length + 1))})`)
  if (others.length > 0) form('(pasted text)')
  if (length > LONG_PROMPT) form('(long)')
  if (text.includes('?')) form('(a question)')
  return signs
}

/** The person's own words. Those in a path ask for nothing, so it leaves only a mark and its file's name, set apart. */
function proseOf({ words, ownWords, paths }: TypedRequest): string[] {
  const prose: string[] = []
  let done = 0
  for (const { start, name, end } of paths) {
    prose.push(...words.slice(done, start), '/', ...words.slice(name, end).map((word) => `/${word}`))
    done = end
  }
  return prose.concat(words.slice(done, ownWords))
}

export interface Classified {
  /** The likeliest first, down to those that are too unlikely to matter. */
  intents: { slug: string; probability: number }[]
  /** The log-odds that the prompt asks for new work. */
  newWork: number
}

const LEAST_LOGIT = -3

export function classifyRequest(request: TypedRequest, tables: Index, isFirstTurn = true): Classified {
  const outputs = tables.json<Output[]>(OUTPUTS_KEY) ?? []
  const logits = new Float32Array(1 << OUTPUT_BITS)
  eachWeights(request, tables, (weights, { value }) => {
    for (let at = 0; at < weights.length; at++) {
      const weight = weights[at] ?? 0
      const output = weight & ((1 << OUTPUT_BITS) - 1)
      logits[output] = (logits[output] ?? 0) + (weight >> OUTPUT_BITS) * value
    }
  })
  const classified: Classified = { intents: [], newWork: 0 }
  outputs.forEach((output, at) => {
    const logit = (logits[at] ?? 0) / STEPS_PER_WEIGHT + output[1] + (isFirstTurn ? output[2] : 0)
    if (output[0] === NEW_WORK) classified.newWork = logit
    else if (logit > LEAST_LOGIT) classified.intents.push({ slug: output[0], probability: sigmoid(logit) })
  })
  classified.intents.sort((a, b) => b.probability - a.probability)
  return classified
}

/** The words and pairs that speak most for an intent. */
export function wordsForIntent(slug: string, request: TypedRequest, tables: Index, most: number): string[] {
  const output = tables.json<Output[]>(OUTPUTS_KEY)?.findIndex(([name]) => name === slug)
  const found: [text: string, weight: number][] = []
  eachWeights(request, tables, (weights, { text, kind }) => {
    const weight = weights.find((one) => (one & ((1 << OUTPUT_BITS) - 1)) === output) ?? 0
    if (weight > 0 && kind !== 'form' && !/[$^/]/.test(text)) found.push([text, weight])
  })
  return found
    .sort((a, b) => b[1] - a[1])
    .slice(0, most)
    .map(([text]) => text)
}

/** A sign that a prompt repeats counts once. */
function eachWeights(request: TypedRequest, tables: Index, take: (weights: Int16Array, sign: WordSign) => void): void {
  const seen = new Map<number, Uint32Array | undefined>()
  let filter: Uint32Array | undefined
  for (const sign of signsIn(request)) {
    const { kind, key } = sign
    const bit = filterBitOf(key)
    if (kind === 'pair' && !((filter?.[bit >> 5] ?? 0) & (1 << bit))) continue
    const isNew = !seen.has(key)
    const record = isNew ? tables.words(key) : seen.get(key)
    seen.set(key, record)
    if (kind === 'word') filter = record
    if (!isNew) continue
    const weights = kind !== 'word' ? record : (record?.subarray(FILTER_WORDS) ?? weightsOfUnknown(sign.text, tables))
    if (weights) take(new Int16Array(weights.buffer, weights.byteOffset, 2 * weights.length), sign)
  }
}

function weightsOfUnknown(word: string, tables: Index): Uint32Array | undefined {
  const recordAt = (key: number | undefined): Uint32Array | undefined => (key ? tables.words(key) : undefined)
  return recordAt(stemKeyOf(word))?.subarray(FILTER_WORDS) ?? recordAt(prefixKeyOf(word))
}
