import type { Card } from '../../index/card.ts'
import type { Index } from '../../index/format.ts'
import { termOf } from '../../text/tokenizer.ts'
import type { Sensitivity, Situation } from '../situation.ts'
import { type Mentions, mentionsOf } from './mentions.ts'
import { prohibitedWords } from './prohibitions.ts'
import { type Ranking, rank } from './rank.ts'
import { type Profile, profileKey } from './records.ts'
import { requestOf, without } from './request.ts'
import { independentSignals, type Signal, signalsOf } from './signals.ts'
import { isMachineTurn, isSlashCommand } from './turn.ts'
import { likeness, pooledProbability } from './twins.ts'

/** The confidence that a suggestion needs. docs/accuracy.md has what each level gains and costs. */
export const THRESHOLDS: Record<Sensitivity, number> = { low: 0.8, normal: 0.56, high: 0.4 }
const FEWEST_SIGNALS = 2
const MOST_CANDIDATES = 5
/** To refuse an entry is to refuse those that are this much like it. */
const TWIN_LIKENESS = 0.6

export type PromptReason =
  | 'match'
  | 'named'
  | 'slash-command'
  | 'machine-turn'
  | 'no-match'
  | 'one-signal'
  | 'low-confidence'
  | 'muted'
  | 'declined'

export interface Candidate {
  card: Card
  /** From 0 to 1: the estimated chance that suggesting it is right. */
  confidence: number
  signals: Signal[]
}

export interface PromptDecision {
  pick?: Card
  /** An entry that improves every skill of the pick's topic or stack. */
  augmenter?: Card
  reason: PromptReason
  /** Best first, without what is muted. Worked out when read, which a hook never does. */
  readonly candidates: Candidate[]
}

export function decidePrompt(prompt: string, index: Index, situation: Situation): PromptDecision {
  if (isSlashCommand(prompt)) return { reason: 'slash-command', candidates: [] }
  if (isMachineTurn(prompt)) return { reason: 'machine-turn', candidates: [] }
  const request = requestOf(prompt)
  const mentions = mentionsOf(request, index)
  if (mentions.declinesAll) return { reason: 'declined', candidates: [] }
  const prohibited = prohibitedWords(request)
  const ranking = rank(without(request, mentions.unwanted.concat(prohibited)), index, situation)

  const profiles = (entries: number[]): Profile[] =>
    entries.flatMap((entry) => index.json<Profile>(profileKey(entry)) ?? [])
  const declined = profiles(mentions.declined)
  const isOpen = (card: Card): boolean =>
    !situation.isMuted(card) && !declined.some(({ cards }) => cards.some(({ key }) => key === card.key))
  const { asked } = mentions
  const terms = prohibited.map(termOf)
  const isRefused = (profile: Profile): boolean =>
    profile.name.some(({ term }) => terms.includes(term)) ||
    declined.some((other) => likeness(profile, other) >= TWIN_LIKENESS)
  if (asked) return decideAsked(asked, profiles(asked.entries), ranking, isOpen)
  const decision = decideRanked(ranking, THRESHOLDS[situation.sensitivity], isRefused, isOpen)
  if (!decision.pick && declined.length + prohibited.length > 0) decision.reason = 'declined'
  return decision
}

/** Among entries of one name: the id as written, then the kind that was asked for, then the best match. */
function decideAsked(
  { clause, isAgent }: NonNullable<Mentions['asked']>,
  profiles: Profile[],
  { ranked }: Ranking,
  isOpen: (card: Card) => boolean,
): PromptDecision {
  const fitOf = (card: Card): number =>
    4 * Number(card.plugin !== undefined && clause.includes(card.id)) +
    2 * Number((card.kind === 'agent') === isAgent) +
    (ranked.find(({ profile }) => profile.cards[0]?.key === card.key)?.probability ?? 0)
  const [best] = profiles
    .flatMap(({ cards, augmenters }) => cards.filter(isOpen).map((card) => ({ card, augmenters })))
    .sort((a, b) => fitOf(b.card) - fitOf(a.card))
  if (!best) return { reason: 'muted', candidates: [] }
  const candidates: Candidate[] = [{ card: best.card, confidence: 1, signals: [{ kind: 'asked', text: best.card.id }] }]
  return { pick: best.card, augmenter: best.augmenters?.find(isOpen), reason: 'named', candidates }
}

/** A muted entry keeps its share of the probability, so a twin can inherit it and a poor runner-up cannot. */
function decideRanked(
  { ranked, query }: Ranking,
  threshold: number,
  isRefused: (profile: Profile) => boolean,
  isOpen: (card: Card) => boolean,
): PromptDecision {
  const best = ranked.find(({ profile }) => profile.cards.some(isOpen))
  const confidence = best ? pooledProbability(best, ranked) : 0

  let reason: PromptReason = 'match'
  if (!ranked[0]) reason = 'no-match'
  else if ([ranked[0], best].some((item) => item && isRefused(item.profile))) reason = 'declined'
  else if (!best || (best !== ranked[0] && confidence < threshold)) reason = 'muted'
  else if (independentSignals(best) < FEWEST_SIGNALS) reason = 'one-signal'
  else if (confidence < threshold) reason = 'low-confidence'

  const winner = reason === 'match' ? best?.profile : undefined
  return {
    pick: winner?.cards.find(isOpen),
    augmenter: winner?.augmenters?.find(isOpen),
    reason,
    get candidates() {
      return ranked
        .flatMap((item) => {
          const card = item.profile.cards.find(isOpen)
          const signals = signalsOf(item, query)
          return card ? [{ card, confidence: item === best ? confidence : item.probability, signals }] : []
        })
        .slice(0, MOST_CANDIDATES)
    },
  }
}
