import type { Index } from '../../index/format.ts'
import { nearness } from './meaning.ts'
import type { Query, Term } from './query.ts'
import type { Library } from './records.ts'
import {
  BYTE,
  ENTRY_SHIFT,
  FIELD_MASK,
  FIELD_SHIFT,
  meaningKey,
  STEPS_PER_UNIT,
  SUMMARY_FIELD,
  saying,
} from './records.ts'
import type { TypedRequest } from './request.ts'

export interface Match {
  term: Term
  /** A place in `FIELDS`. */
  field: number
  /** How much the entry is about the term. */
  impact: number
  /** The entry's place among those that have the term, from 1. Equals share a place. */
  place: number
  /** The term's force times the impact. */
  value: number
}

export interface Listed {
  entry: number
  score: number
  /** False where it is too far behind the best for the second stage to make up. */
  isContender: boolean
  matches: Match[]
  /** How near its meaning is to the prompt's, from -1 to 1. */
  nearness: number
  /** The owner's keyword for it that the prompt holds. */
  keyword?: string
}

export const SL = { wide: 3, near: 1.5 }
const CONTENDING_SHARE = 0.6
const MOST_KEYWORD_HITS = 4

/** The first stage: the entries with the highest sum of term weight times impact, best first. */
export function shortlist(query: Query, index: Index, library: Library, wanted: number): Listed[] {
  const length = wanted * SL.wide
  const scores = new Float32Array(library.size)
  const touched: number[] = []
  for (const term of query.terms.values()) {
    const { record = [] } = term
    const unit = term.force / STEPS_PER_UNIT
    const end = usedLength(term)
    for (let at = 1; at < end; at++) {
      const posting = record[at] ?? 0
      const entry = posting >>> ENTRY_SHIFT
      const score = scores[entry] ?? 0
      if (score === 0) touched.push(entry)
      scores[entry] = score + unit * (posting & BYTE)
    }
  }

  // A typed array sorts natively, where a comparison function would run in the interpreter.
  const cutoff =
    touched.length > length
      ? (Float32Array.from(touched, (entry) => scores[entry] ?? 0)
          .sort()
          .at(-length) ?? 0)
      : 0
  const wide = touched
    .filter((entry) => (scores[entry] ?? 0) >= cutoff)
    .map((entry): Listed => ({ entry, score: scores[entry] ?? 0, isContender: true, matches: [], nearness: 0 }))
    .sort((a, b) => b.score - a.score || a.entry - b.entry)
    .slice(0, length)

  const highest = wide[0]?.score ?? 1
  const place = (item: Listed): void => {
    item.nearness = nearness(query.meaning, index.words(meaningKey(item.entry)))
    item.isContender = item.score >= CONTENDING_SHARE * highest
  }
  wide.forEach(place)
  const promise = (item: Listed): number => item.score / highest + SL.near * item.nearness
  const best = wide.sort((a, b) => promise(b) - promise(a)).slice(0, wanted)

  for (const [keyword, entry] of keywordsIn(query.request, library)) {
    const item = best.find((one) => one.entry === entry) ?? {
      entry,
      score: scores[entry] ?? 0,
      isContender: true,
      matches: [],
      nearness: 0,
    }
    if (!best.includes(item)) place(best[best.push(item) - 1] ?? item)
    item.keyword = keyword
  }

  const listed = new Map(best.map((item) => [item.entry, item]))
  for (const term of query.terms.values()) {
    const { record = [] } = term
    const end = usedLength(term)
    for (let at = 1; at < end; at++) {
      const item = listed.get((record[at] ?? 0) >>> ENTRY_SHIFT)
      if (item) addMatch(item.matches, term, at)
    }
  }
  return best
}

/** A word of the prompt counts once, by the best of the terms that stand for it. */
function addMatch(matches: Match[], term: Term, position: number): void {
  const { record = [], source } = term
  const posting = record[position] ?? 0
  let place = position
  while (place > 1 && ((record[place - 1] ?? 0) & BYTE) === (posting & BYTE)) place--
  const impact = (posting & BYTE) / STEPS_PER_UNIT
  const match = { term, field: (posting >>> FIELD_SHIFT) & FIELD_MASK, impact, place, value: term.force * impact }
  const at = source ? matches.findIndex((other) => (other.term.source ?? other.term) === source) : -1
  if (at < 0) matches.push(match)
  else if (match.value > (matches[at]?.value ?? 0)) matches[at] = match
}

/** An added term counts only in names and descriptions, whose postings come first. */
function usedLength({ record, source }: Term): number {
  if (!record || !source) return record?.length ?? 0
  let end = 1
  while ((((record[end] ?? 0) >>> FIELD_SHIFT) & FIELD_MASK) >= SUMMARY_FIELD) end++
  return end
}

/** As whole words among the person's own, also in the plural. */
function keywordsIn({ words, ownWords }: TypedRequest, { keywords }: Library): Library['keywords'] {
  if (keywords.length === 0) return keywords
  const said = saying(words.slice(0, ownWords))
  return keywords
    .filter((keyword) => said.includes(` ${keyword[0]} `) || said.includes(` ${keyword[0]}s `))
    .slice(0, MOST_KEYWORD_HITS)
}
