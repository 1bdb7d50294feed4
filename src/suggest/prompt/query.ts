import type { Index } from '../../index/format.ts'
import { termCode, termOf } from '../../text/tokenizer.ts'
import { bytesOf, meaningOf } from './meaning.ts'
import type { StackName } from './records.ts'
import { BYTE, type Library, NAMES_STACK, pairCode, STEPS_PER_UNIT, stackNamesKey } from './records.ts'
import type { TypedRequest } from './request.ts'
import { mended, SHORTEST_MENDED } from './spelling.ts'

/** Together these bound the lookups, whatever the size of the prompt. */
const MOST_TERMS = 32
const MOST_MEANINGS = 24
const MOST_WORDS = 120
const MOST_STACK_TERMS = 8
const MOST_MENDED = 3

/** A term's weight falls with the square root of its distance from the start, in units of this many terms. */
const FADE = 4
const OPENING_BOOST = 1.2
const PASTED_SHARE = 0.8

export interface Term {
  term: string
  /** The word of the prompt that it comes from. */
  word: string
  /** How rare and topical it is. */
  weight: number
  /** How much its place in the prompt counts. */
  emphasis: number
  /** The product of those two. */
  force: number
  /** It stands for a misspelt word. */
  isMended: boolean
  /** Its header and postings. */
  record?: Uint32Array
}

/** Two neighbouring terms. */
export interface Pair {
  first: Term
  second: Term
  /** As it would stand in a profile, and in an entry's pairs record. */
  text: string
  code: number
  force: number
}

export interface Query {
  request: TypedRequest
  own: Term[]
  /** The force of the prompt's terms together. */
  mass: number
  terms: Map<string, Term>
  pairs: Map<string, Pair>
  /** The stacks that the prompt names. */
  stacks: string[]
  languages: string[]
  /** The sum of its terms' vectors. */
  meaning: Float32Array
}

/** Keeps a prompt of one or two words from being wholly explained by any entry that has them. */
const LEAST_MASS = 0.5

export function queryOf(request: TypedRequest, index: Index, library: Library): Query {
  const query: Query = {
    request,
    own: [],
    mass: LEAST_MASS,
    terms: new Map(),
    pairs: new Map(),
    stacks: [],
    languages: [],
    meaning: new Float32Array(),
  }
  const { words, openingWords, ownWords } = request
  let previous: Term | undefined
  let unknown = 0
  for (let at = 0, place = 0; at < words.length && at < MOST_WORDS && query.own.length < MOST_TERMS; at++) {
    const word = words[at] ?? ''
    const written = termOf(word)
    if (!written) continue
    let text = written
    let record = query.terms.has(text) ? undefined : index.words(termCode(text))
    if (!record && !query.terms.has(text) && text.length >= SHORTEST_MENDED && unknown++ < MOST_MENDED) {
      text = mended(written, index) ?? written
      if (text !== written) record = index.words(termCode(text))
    }
    let term = query.terms.get(text)
    if (!term) {
      const weight = record ? ((record[0] ?? 0) & BYTE) / STEPS_PER_UNIT : library.unknownWeight
      // The stop words of other languages are in the index, with no weight.
      if (weight === 0) continue
      const emphasis = (at < openingWords ? OPENING_BOOST : at < ownWords ? 1 : PASTED_SHARE) * fadeAt(place)
      term = { term: text, word, weight, emphasis, force: weight * emphasis, isMended: text !== written, record }
      query.terms.set(text, term)
      query.own.push(term)
      query.mass += term.force
    }
    place++
    if (previous) addPair(query, previous, term)
    previous = term
  }
  addStacks(query, index)
  const tables = index.attached()
  query.meaning = meaningOf(
    query.own.slice(0, MOST_MEANINGS).map(({ term, emphasis }) => [termCode(term), emphasis]),
    (code) => bytesOf(tables.words(code)),
  )
  return query
}

function pairText(first: string, second: string): string {
  return ` ${first} ${second} `
}

function addPair({ pairs }: Query, first: Term, second: Term): void {
  const text = pairText(first.term, second.term)
  const force = (first.weight + second.weight) * Math.sqrt(second.emphasis)
  if (!pairs.has(text))
    pairs.set(text, { first, second, text, force, code: pairCode(termCode(first.term), termCode(second.term)) })
}

/** Notes the stacks that the prompt names. */
function addStacks(query: Query, index: Index): void {
  const naming = query.own.filter(({ record }) => (record?.[0] ?? 0) & NAMES_STACK)
  for (const { term } of naming.slice(0, MOST_STACK_TERMS))
    for (const { next, stacks, languages } of index.json<StackName[]>(stackNamesKey(term)) ?? []) {
      if (next && !query.pairs.has(pairText(term, next))) continue
      query.stacks.push(...stacks)
      query.languages.push(...languages)
    }
}

export function fadeAt(place: number): number {
  return 1 / Math.sqrt(1 + place / FADE)
}
