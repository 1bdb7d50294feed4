import { uniqueBy } from '../../base/collections.ts'
import { listedText } from '../../claude/listing/format.ts'
import type { Entry } from '../../entry/entry.ts'
import type { Index } from '../../index/format.ts'
import { search } from '../../suggest/prompt/search.ts'
import { tokenize } from '../../text/tokenizer.ts'

const WORD = /[\p{L}\p{N}][\p{L}\p{N}#+]*/gu
const MOST_TRIED = 200
/** An entry further down than this for a word is not led to by it. */
const LOWEST_PLACE = 5

export interface RoutingWord {
  word: string
  /** The entry's score in a search for this word alone. */
  score: number
  /** The entry that comes first for it, if that is another one. */
  ledBy?: string
}

/** Asks the router about each word of the entry's name, triggers and description. Strongest first. */
export function routingWords(entry: Entry, index: Index): RoutingWord[] {
  const words = [entry.name, ...entry.triggers, listedText(entry)].join(' ').match(WORD) ?? []
  return uniqueBy(words, (word) => tokenize(word).join(' '))
    .slice(0, MOST_TRIED)
    .flatMap((word) => {
      const hits = search(word, index, { minimum: 0, withCopies: true, limit: LOWEST_PLACE })
      const own = hits.find(({ card }) => card.key === entry.key)
      return own
        ? [{ word: word.toLowerCase(), score: own.score, ledBy: hits[0] === own ? undefined : hits[0]?.card.id }]
        : []
    })
    .sort((a, b) => b.score - a.score)
}
