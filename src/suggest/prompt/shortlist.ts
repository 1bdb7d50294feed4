import type { Index } from '../../index/format.ts'
import { nearnessOf } from './meaning.ts'
import type { Query, Term } from './query.ts'
import type { Library } from './records.ts'
import { BYTE, ENTRY_SHIFT, FIELD_MASK, FIELD_SHIFT, meaningKey, STEPS_PER_UNIT, saying } from './records.ts'
import type { TypedRequest } from './request.ts'

export interface Match {
  term: Term
  /** A place in `FIELDS`. */
  field: number
  /** The entry's place among those that have the term, from 1. Equals share a place. */
  place: number
  /** The term's force times how much the entry is about it. */
  value: number
  /** How much of that is beyond what any other listed entry gets from the term. */
  lead: number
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

/** This many times the wanted number are taken by their words, and then narrowed by their meaning too. */
const WIDENING = 2
const NEARNESS_WEIGHT = 1.5
const CONTENDING_SHARE = 0.6
const MOST_KEYWORD_HITS = 4

/** The first stage: the entries with the highest sum of term weight times impact, best first. */
export function shortlist(query: Query, index: Index, library: Library, wanted: number): Listed[] {
  const length = wanted * WIDENING
  const scores = new Float32Array(library.size)
  const touched: number[] = []
  for (const term of query.own) {
    const { record = [] } = term
    const unit = term.force / STEPS_PER_UNIT
    for (let at = 1; at < record.length; at++) {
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
    item.nearness = nearnessOf(query.meaning, index.words(meaningKey(item.entry)))
    item.isContender = item.score >= CONTENDING_SHARE * highest
  }
  wide.forEach(place)
  const promise = (item: Listed): number => item.score / highest + NEARNESS_WEIGHT * item.nearness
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
  for (const term of query.own) {
    const { record = [] } = term
    let leader: Match | undefined
    let second = 0
    for (let at = 1; at < record.length; at++) {
      const item = listed.get((record[at] ?? 0) >>> ENTRY_SHIFT)
      if (!item) continue
      const match = matchOf(term, at)
      item.matches.push(match)
      second = Math.max(second, Math.min(match.value, leader?.value ?? 0))
      if (!leader || match.value > leader.value) leader = match
    }
    if (leader) leader.lead = leader.value - second
  }
  return best
}

function matchOf(term: Term, position: number): Match {
  const { record = [] } = term
  const posting = record[position] ?? 0
  let place = position
  while (place > 1 && ((record[place - 1] ?? 0) & BYTE) === (posting & BYTE)) place--
  const value = (term.force * (posting & BYTE)) / STEPS_PER_UNIT
  return { term, field: (posting >>> FIELD_SHIFT) & FIELD_MASK, place, value, lead: 0 }
}

/** As whole words among the person's own, also in the plural. */
function keywordsIn({ words, ownWords }: TypedRequest, { keywords }: Library): Library['keywords'] {
  if (keywords.length === 0) return keywords
  const said = saying(words.slice(0, ownWords))
  return keywords
    .filter((keyword) => said.includes(` ${keyword[0]} `) || said.includes(` ${keyword[0]}s `))
    .slice(0, MOST_KEYWORD_HITS)
}
