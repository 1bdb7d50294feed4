import { groupBy } from '../../base/collections.ts'
import { rounded, sum } from '../../base/numbers.ts'
import type { Card } from '../../index/card.ts'
import type { Index } from '../../index/format.ts'
import { DEFAULT_SITUATION } from '../situation.ts'
import { classifyRequest, wordsForIntent } from './classifier.ts'
import type { Query } from './query.ts'
import { type Ranked, rank } from './rank.ts'
import { requestOf } from './request.ts'
import { serversOf } from './servers.ts'
import { type Signal, signalsOf } from './signals.ts'

/** The lowest score that each kind of search accepts by default. */
export const SEARCH_MINIMUM = { precise: 0.5, broad: 0.3 }
const DEFAULT_LIMIT = 10
/** More are ranked than are returned, since the second stage reorders them. */
const SPARE_CANDIDATES = 30
/** Of the entries that serve the query's intent. */
const MOST_SERVERS = 3
/** An intent's probability allows for the many turns that ask for nothing. A search always asks, so its odds are higher. */
const SEARCH_ODDS = 3

/** How fully a word is answered by each of the `FIELDS`. */
const FIELD_CREDIT = [0.4, 0.6, 0.9, 1]
/** The logit at which an entry is as likely to be wanted as not, and how gently the score rises through it. */
const MIDDLE_LOGIT = 8
const LOGIT_SPREAD = 3
/** The share of its score that a runbook with no confidence loses. */
const MOST_DOUBT = 0.3

export interface SearchOptions {
  minimum?: number
  limit?: number
  /** The stacks of the repo. */
  stacks?: readonly string[]
  /** Leaves out the entries for which it is false. */
  accepts?(card: Card): boolean
  /** Lists an entry's copies beside it, and not after all other entries. */
  withCopies?: boolean
}

export interface Hit {
  card: Card
  /** From 0 to 1, on the same scale in every library. */
  score: number
  signals: Signal[]
  isCopy: boolean
}

/** Best first. Nothing where even the best match is poor. */
export function search(text: string, index: Index, options: SearchOptions = {}): Hit[] {
  const { minimum = SEARCH_MINIMUM.precise, limit = DEFAULT_LIMIT, accepts = () => true } = options
  const { stacks = [] } = options
  const request = requestOf(text)
  const { ranked, query } = rank(request, index, { stacks, length: limit + SPARE_CANDIDATES })
  const ofSubject = ranked.flatMap((item) =>
    item.profile.cards.filter(accepts).map((card, at) => ({
      card,
      isCopy: at > 0 && !options.withCopies,
      score: scoreOf(item, query),
      signals: signalsOf(item, query),
    })),
  )
  const ofIntent = classifyRequest(request, index.attached()).intents.flatMap(({ slug, probability }) => {
    const chance = (SEARCH_ODDS * probability) / (1 + (SEARCH_ODDS - 1) * probability)
    const fit = chance * explainedShare(slug, query, index)
    return serversOf(slug, index, { ...DEFAULT_SITUATION, stacks, isMuted: (card) => !accepts(card) })
      .slice(0, MOST_SERVERS)
      .map(
        ({ card, weight }): Hit => ({
          card,
          isCopy: false,
          score: rounded(weight * fit, 3),
          signals: [{ kind: 'intent', text: slug }],
        }),
      )
  })
  const hits = [...groupBy([...ofSubject, ...ofIntent], ({ card }) => card.key).values()].flatMap((found) => {
    const [best] = found.toSorted((a, b) => b.score - a.score)
    return best ? [{ ...best, signals: found.flatMap(({ signals }) => signals) }] : []
  })
  return hits
    .filter(({ score }) => score >= minimum)
    .sort((a, b) => Number(a.isCopy) - Number(b.isCopy) || b.score - a.score)
    .slice(0, limit)
}

/** How much of a query speaks for the intent or is known to the library. One word cannot carry a query about other things. */
function explainedShare(slug: string, { own, request }: Query, index: Index): number {
  const words = wordsForIntent(slug, request, index.attached(), own.length).flatMap((sign) => sign.split(' '))
  const strange = own.filter(({ word, record }) => !record && !words.includes(word))
  return strange.length === 0 ? 1 : 1 - sum(strange.map(({ force }) => force)) / sum(own.map(({ force }) => force))
}

/**
 * Half is how much of the query the entry answers, which carries short queries. Half is the ranker's own
 * score, which carries long ones. Neither is scaled to the best hit.
 */
function scoreOf({ matches, logit, profile }: Ranked, { own }: Query): number {
  const asked = own.reduce((sum, { force }) => sum + force, 0)
  const answered = matches.reduce((sum, { term, field }) => sum + term.force * (FIELD_CREDIT[field] ?? 0), 0)
  const strength = 1 / (1 + Math.exp((MIDDLE_LOGIT - logit) / LOGIT_SPREAD))
  const trust = 1 - MOST_DOUBT * (1 - profile.confidence)
  return Math.round(500 * (answered / asked + strength) * trust) / 1000
}
