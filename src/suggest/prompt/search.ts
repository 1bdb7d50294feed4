import type { Card } from '../../index/card.ts'
import type { Index } from '../../index/reader.ts'
import { rank, type Signal } from './rank.ts'

/** The lowest score that each kind of search accepts by default. */
export const SEARCH_MINIMUM = { precise: 0.5, broad: 0.3 }

export interface SearchOptions {
  minimum?: number
  limit?: number
  /** Leaves out the entries for which it is false. */
  accepts?(card: Card): boolean
}

export interface Hit {
  card: Card
  /** From 0 to 1, on the same scale in every library. */
  score: number
  signals: Signal[]
}

/** Best first. Nothing where even the best match is poor. */
export function search(query: string, index: Index, options: SearchOptions = {}): Hit[] {
  const { minimum = SEARCH_MINIMUM.precise, limit = 10, accepts = () => true } = options
  return rank(query, index, 100)
    .filter(({ card, confidence }) => confidence >= minimum && accepts(card))
    .slice(0, limit)
    .map(({ card, confidence, signals }) => ({ card, score: confidence, signals }))
}
