import type { Index } from '../../index/reader.ts'
import { termOf } from '../tokenizer.ts'
import {
  BYTE,
  CHAT_SHIFT,
  HAS_RELATIONS,
  type Library,
  type Relation,
  relationsKey,
  STEPS_PER_UNIT,
} from './records.ts'
import type { Request } from './request.ts'
import { mended, SHORTEST_MENDED } from './spelling.ts'

export const T = JSON.parse(process.env.T ?? '{}')
/** Together these bound the lookups, whatever the size of the prompt. */
const MOST_TERMS = T.terms ?? 32
const MOST_WORDS = 120
const MOST_EXPANDED = T.exp ?? 12
const MOST_ADDED = T.added ?? 12
const MOST_MENDED = T.mend ?? 3

/** A term's weight falls with the square root of its distance from the start, in units of this many terms. */
const FADE = T.fade ?? 4
const OPENING_BOOST = T.open ?? 1.2
const PASTED_SHARE = T.pasted ?? 0.8
/** How much of a word's meaning another term stands for. */
const STRENGTH = { same: T.same ?? 0.8, suggested: T.sug ?? 0.5, mended: 0.8 }

export interface Term {
  term: string
  /** The word of the prompt that it comes from. */
  word: string
  /** How rare and topical it is. */
  weight: number
  /** How much its place in the prompt counts. */
  emphasis: number
  /** How common it is in everyday talk with an agent. */
  chat: number
  /** 1 for the prompt's own terms. Less for those added for one of them, the `source`. */
  strength: number
  source?: Term
  /** Its header and postings. */
  record?: Uint32Array
}

export interface Query {
  request: Request
  /** The prompt's own terms, and then the added ones. */
  terms: Map<string, Term>
  /** Neighbouring terms, as they would stand in a profile. */
  pairs: Map<string, [Term, Term]>
  /** The stacks that the prompt names. */
  stacks: string[]
  languages: string[]
}

export function queryOf(request: Request, index: Index, library: Library): Query {
  const query: Query = { request, terms: new Map(), pairs: new Map(), stacks: [], languages: [] }
  const { words, openingWords, ownWords } = request
  let previous: Term | undefined
  for (let at = 0, place = 0; at < words.length && at < MOST_WORDS && query.terms.size < MOST_TERMS; at++) {
    const word = words[at] ?? ''
    const text = termOf(word)
    if (!text) continue
    const part = at < openingWords ? OPENING_BOOST : at < ownWords ? 1 : PASTED_SHARE
    const term = query.terms.get(text) ?? lookUp(text, word, part / (1 + place / FADE) ** (T.pow ?? 0.5), index, library)
    // The stop words of other languages are in the index, with no weight.
    if (term.weight === 0) continue
    place++
    query.terms.set(text, term)
    if (previous) query.pairs.set(` ${previous.term} ${text} `, [previous, term])
    previous = term
  }
  expand(query, index, library)
  return query
}

function lookUp(term: string, word: string, emphasis: number, index: Index, library: Library): Term {
  const record = index.words(term)
  const header = record?.[0] ?? 0
  const weight = record ? (header & BYTE) / STEPS_PER_UNIT : library.unknownWeight
  const chat = ((header >>> CHAT_SHIFT) & BYTE) / STEPS_PER_UNIT
  return { term, word, weight, emphasis, chat, strength: 1, source: undefined, record }
}

/** Adds what the prompt's terms also mean, and what misspelt ones were meant to be. */
function expand(query: Query, index: Index, library: Library): void {
  const own = [...query.terms.values()]
  const add = (text: string, source: Term, strength: number): Term | undefined => {
    if (!query.terms.has(text) && query.terms.size < own.length + MOST_ADDED)
      query.terms.set(text, { ...lookUp(text, source.word, source.emphasis, index, library), strength, source })
    return query.terms.get(text)
  }
  let expanded = 0
  let unknown = 0
  for (const source of own) {
    if (!source.record && source.term.length >= SHORTEST_MENDED && unknown++ < MOST_MENDED) {
      const meant = mended(source.term, index)
      if (meant) add(meant, source, STRENGTH.mended)
    }
    if (!((source.record?.[0] ?? 0) & HAS_RELATIONS) || expanded++ >= MOST_EXPANDED) continue
    for (const { next, terms = [], same, stacks, languages = [] } of index.json<Relation[]>(relationsKey(source.term)) ?? []) {
      if (next && !query.pairs.has(` ${source.term} ${next} `)) continue
      if (stacks) query.stacks.push(...stacks)
      query.languages.push(...languages)
      const strength = (same ? STRENGTH.same : STRENGTH.suggested) / Math.sqrt(terms.length)
      const [first, second] = terms.map((text) => add(text, source, strength))
      if (first && second) query.pairs.set(` ${first.term} ${second.term} `, [first, second])
    }
  }
}
