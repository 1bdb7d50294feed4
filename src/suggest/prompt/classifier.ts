import type { Index } from '../../index/format.ts'
import { termCode } from '../../text/tokenizer.ts'
import { sigmoid } from './model.ts'
import { pairCode } from './records.ts'
import type { TypedRequest } from './request.ts'

/**
 * A linear model on a prompt's words and pairs of words, which knows nothing of the library. It tells which everyday
 * intent a prompt has, and whether it asks for new work or is a turn in the middle of some.
 */

/** Under this key, the word tables name the model's outputs. */
export const OUTPUTS_KEY = 'outputs'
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
 * A word's record is a filter and then its weights, with those of its prefix added in. The filter has a bit for each
 * word that it forms a known pair with, which spares most lookups of pairs. Other records hold only weights. A weight
 * takes 16 bits: its value, then the place of its output.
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
export const filterBitOf = (pairKey: number): number => pairKey % (FILTER_WORDS * 32)

/** Each pair follows the word that it ends in, or else the end of the text. */
export function signsIn({ words, ownWords, text, length }: TypedRequest): WordSign[] {
  const { head, tail, pasted } = MOST_WORDS
  const own =
    ownWords > head + tail
      ? words.slice(0, head).concat(words.slice(ownWords - tail, ownWords))
      : words.slice(0, ownWords)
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

export interface Classified {
  /** The likeliest first, down to those that are too unlikely to matter. */
  intents: { slug: string; probability: number }[]
  /** The log-odds that the prompt asks for new work. */
  newWork: number
}

const LEAST_LOGIT = -3

export function classifyRequest(request: TypedRequest, tables: Index): Classified {
  const outputs = tables.json<[name: string, bias: number][]>(OUTPUTS_KEY) ?? []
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
    const logit = (logits[at] ?? 0) / STEPS_PER_WEIGHT + output[1]
    if (output[0] === NEW_WORK) classified.newWork = logit
    else if (logit > LEAST_LOGIT) classified.intents.push({ slug: output[0], probability: sigmoid(logit) })
  })
  classified.intents.sort((a, b) => b.probability - a.probability)
  return classified
}

/** The words and pairs that speak most for an intent. */
export function wordsForIntent(slug: string, request: TypedRequest, tables: Index, most: number): string[] {
  const output = tables.json<[string][]>(OUTPUTS_KEY)?.findIndex(([name]) => name === slug)
  const found: [text: string, weight: number][] = []
  eachWeights(request, tables, (weights, { text, kind }) => {
    const weight = weights.find((one) => (one & ((1 << OUTPUT_BITS) - 1)) === output) ?? 0
    if (weight > 0 && kind !== 'form' && !/[$^]/.test(text)) found.push([text, weight])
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
    const prefixKey = isNew && !record && kind === 'word' ? prefixKeyOf(sign.text) : undefined
    const weights = prefixKey ? tables.words(prefixKey) : kind === 'word' ? record?.subarray(FILTER_WORDS) : record
    if (isNew && weights) take(new Int16Array(weights.buffer, weights.byteOffset, 2 * weights.length), sign)
  }
}
