import type { Index } from '../../index/format.ts'
import { termCode, termOf } from '../../text/tokenizer.ts'
import { bytesOf, meaningOf } from './meaning.ts'
import {
  BYTE,
  CHAT_SHIFT,
  HAS_RELATIONS,
  type Library,
  pairCode,
  type Relation,
  relationsKey,
  STEPS_PER_UNIT,
} from './records.ts'
import type { TypedRequest } from './request.ts'
import { mended, SHORTEST_MENDED } from './spelling.ts'

/** Together these bound the lookups, whatever the size of the prompt. */
export const QM = { n: 32 }
const MOST_TERMS = 32
const MOST_WORDS = 120
const MOST_EXPANDED = 12
const MOST_ADDED = 8
const MOST_MENDED = 3

/** A term's weight falls with the square root of its distance from the start, in units of this many terms. */
const FADE = 4
const OPENING_BOOST = 1.2
const PASTED_SHARE = 0.8
/** How much of a word's meaning another term stands for. */
const STRENGTH = { same: 0.8, suggested: 0.5, mended: 0.8 }

export interface Term {
  term: string
  /** The word of the prompt that it comes from. */
  word: string
  /** How rare and topical it is. */
  weight: number
  /** How much its place in the prompt counts. */
  emphasis: number
  /** 1 for the prompt's own terms. Less for those added for one of them, the `source`. */
  strength: number
  /** The product of those three. */
  force: number
  /** How common it is in everyday talk with an agent. */
  chat: number
  source?: Term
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
  /** The force of the prompt's own terms together. */
  mass: number
  /** The prompt's own terms, and then the added ones. */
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
  for (let at = 0, place = 0; at < words.length && at < MOST_WORDS && query.own.length < MOST_TERMS; at++) {
    const word = words[at] ?? ''
    const text = termOf(word)
    if (!text) continue
    let term = query.terms.get(text)
    if (!term) {
      const part = at < openingWords ? OPENING_BOOST : at < ownWords ? 1 : PASTED_SHARE
      term = lookUp(text, { word, emphasis: part * fadeAt(place), strength: 1 }, index, library)
      // The stop words of other languages are in the index, with no weight.
      if (term.weight === 0) continue
      query.terms.set(text, term)
      query.own.push(term)
      query.mass += term.force
    }
    place++
    if (previous) addPair(query, previous, term)
    previous = term
  }
  expand(query, index, library)
  const tables = index.attached()
  query.meaning = meaningOf(
    query.own.slice(0, QM.n).map(({ term, emphasis }) => [termCode(term), emphasis]),
    (code) => bytesOf(tables.words(code)),
  )
  return query
}

type Origin = Pick<Term, 'word' | 'emphasis' | 'strength' | 'source'>

function lookUp(term: string, { word, emphasis, strength, source }: Origin, index: Index, library: Library): Term {
  const record = index.words(termCode(term))
  const header = record?.[0] ?? 0
  const weight = record ? (header & BYTE) / STEPS_PER_UNIT : library.unknownWeight
  const chat = ((header >>> CHAT_SHIFT) & BYTE) / STEPS_PER_UNIT
  return { term, word, weight, emphasis, strength, force: weight * emphasis * strength, chat, source, record }
}

export function pairText(first: string, second: string): string {
  return ` ${first} ${second} `
}

function addPair({ pairs }: Query, first: Term, second: Term): void {
  const text = pairText(first.term, second.term)
  const force = (first.weight * first.strength + second.weight * second.strength) * Math.sqrt(second.emphasis)
  if (!pairs.has(text))
    pairs.set(text, { first, second, text, force, code: pairCode(termCode(first.term), termCode(second.term)) })
}

/** Adds what the prompt's terms also mean, and what misspelt ones were meant to be. */
function expand(query: Query, index: Index, library: Library): void {
  const { own, terms: known } = query
  const add = (text: string, source: Term, strength: number): Term | undefined => {
    if (!known.has(text) && known.size < own.length + MOST_ADDED)
      known.set(text, lookUp(text, { word: source.word, emphasis: source.emphasis, strength, source }, index, library))
    return known.get(text)
  }
  let expanded = 0
  let unknown = 0
  for (const source of own) {
    if (!source.record && source.term.length >= SHORTEST_MENDED && unknown++ < MOST_MENDED) {
      const meant = mended(source.term, index)
      if (meant) add(meant, source, STRENGTH.mended)
    }
    if (!((source.record?.[0] ?? 0) & HAS_RELATIONS) || expanded++ >= MOST_EXPANDED) continue
    for (const { next, terms = [], same, stacks, languages = [] } of index.json<Relation[]>(
      relationsKey(source.term),
    ) ?? []) {
      if (next && !query.pairs.has(pairText(source.term, next))) continue
      if (stacks) query.stacks.push(...stacks)
      query.languages.push(...languages)
      const strength = (same ? STRENGTH.same : STRENGTH.suggested) / Math.sqrt(terms.length)
      const [first, second] = terms.map((text) => add(text, source, strength))
      if (first && second) addPair(query, first, second)
    }
  }
}

export function fadeAt(place: number): number {
  return 1 / Math.sqrt(1 + place / FADE)
}
