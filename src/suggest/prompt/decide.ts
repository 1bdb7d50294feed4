import { sum } from '../../base/numbers.ts'
import type { Card } from '../../index/card.ts'
import type { Index } from '../../index/format.ts'
import { termOf, wordsOf } from '../../text/tokenizer.ts'
import { decidePasted } from '../failure/pasted.ts'
import type { Sensitivity, Situation, Withheld } from '../situation.ts'
import { ASKED, whyWithheld } from '../situation.ts'
import type { Classified } from './classifier.ts'
import { classifyRequest, wordsForIntent } from './classifier.ts'
import type { Mentions } from './mentions.ts'
import { mentionsOf } from './mentions.ts'
import { sigmoid } from './model.ts'
import type { Ranked, Ranking } from './rank.ts'
import { rank } from './rank.ts'
import type { Profile } from './records.ts'
import { profileKey, saying } from './records.ts'
import type { TypedRequest } from './request.ts'
import { isDrowned, ownPartOf, requestOf, without } from './request.ts'
import { serverOf } from './servers.ts'
import type { Signal } from './signals.ts'
import { independentSignals, signalsOf } from './signals.ts'

/**
 * Chooses among the ways in which a prompt can lead to an entry. In order: it names one, it holds a keyword that the
 * owner set, it plainly matches one's subject, it has an everyday intent, it holds a pasted error, or it matches a
 * subject well enough.
 */

/** The confidence that each way needs. docs/measurements.md has what each level gains and costs. */
export const THRESHOLDS: Record<Sensitivity, { subject: number; intent: number }> = {
  low: { subject: 0.7, intent: 0.85 },
  normal: { subject: 0.5, intent: 0.72 },
  high: { subject: 0.35, intent: 0.45 },
}
/** An entry for the very subject beats one for the kind of work, once it is this sure. */
const PLAIN_SUBJECT = 0.58
/** From this probability, the best match of the subject shows which stack a prompt is about. */
const TELLING_SUBJECT = 0.1
/** An intent that is less sure than this gives way where the prompt is more likely than not about other entries. */
const PLAIN_INTENT = 0.9
const FEWEST_SIGNALS = 2
const MOST_CANDIDATES = 5
const MOST_INTENT_WORDS = 4
/** To refuse an entry is to refuse those that are this much like it. */
const TWIN_LIKENESS = 0.6
/** These are rules and not estimates, so they count as about as sure as an ordinary match. */
const RULE_CONFIDENCE = 0.8
/** Keeps an estimate apart from the certainty of `ASKED`. */
const MOST_CONFIDENCE = 0.99
/** The fixer of a pasted error knows its language and its kind, so it beats what serves these. */
const FIXING_INTENTS = ['debug', 'fix-build']

export type PromptReason =
  | 'match'
  | 'intent'
  | 'pasted-error'
  | 'keyword'
  | 'named'
  | 'another-named'
  | 'slash-command'
  | 'machine-turn'
  | 'no-match'
  | 'one-signal'
  | 'low-confidence'
  | 'mid-task'
  | 'unserved'
  | 'muted'
  | 'declined'
  | 'discussed'
  | Withheld

export interface RankedCard {
  card: Card
  /** From 0 to 1: the estimated chance that suggesting it is right. */
  confidence: number
  signals: Signal[]
}

export interface Explanation {
  /** The best matches of the subject, without what is muted. */
  candidates: RankedCard[]
  /** The likeliest everyday intent, the words that show it, and the entry that serves it here. */
  intent?: { slug: string; probability: number; words: string[]; server?: string }
  /** The chance that the prompt asks for new work, and is not a turn in the middle of some. */
  newWork?: number
}

export interface PromptDecision {
  pick?: Card
  confidence?: number
  /** An entry that improves every skill of the pick's topic or stack. */
  augmenter?: Card
  /** The kind of pasted error that the pick fixes, in a few words. */
  failure?: string
  reason: PromptReason
  /** Works out the evidence, which a hook never needs. */
  explain(): Explanation
}

type Choice = Omit<PromptDecision, 'explain'>

/** What the ways share. */
interface Hearing {
  prompt: string
  request: TypedRequest
  index: Index
  situation: Situation
  mentions: Mentions
  classified: Classified
  ranking: Ranking
  isOpen(card: Card): boolean
}

export function decidePrompt(prompt: string, index: Index, situation: Situation): PromptDecision {
  const typed = requestOf(prompt)
  const mentions = mentionsOf(typed, index)
  if (mentions.declinesAll) return { reason: 'declined', explain: () => ({ candidates: [] }) }
  const request = without(typed, mentions.unwanted.concat(mentions.prohibited))
  const passedOver = profilesOf(mentions.declined.concat(mentions.discussed), index).flatMap(({ cards }) => cards)
  const isOpen = (card: Card): boolean => !situation.isMuted(card) && !passedOver.some(({ key }) => key === card.key)
  const hear = (request: TypedRequest): Hearing => {
    const classified = classifyRequest(request, index.attached(), situation.isFirstTurn)
    const ranking = rank(request, index, { ...situation, classified })
    return { prompt, request, index, situation, mentions, classified, ranking, isOpen }
  }

  let hearing = hear(request)
  let choice = choose(hearing)
  // A long paste drowns the few words around it, so those get a hearing of their own, unless they name an entry.
  const hasChosen = mentions.asked || mentions.asksForAnother
  if (!choice.pick && !hasChosen && isDrowned(request)) {
    const alone = hear(ownPartOf(request))
    const subject = bySubject(alone)
    if (subject.pick && (subject.confidence ?? 0) >= RULE_CONFIDENCE) [hearing, choice] = [alone, subject]
  }
  const explain = (): Explanation => explanationOf(hearing, choice)
  const withheld = choice.pick && whyWithheld(choice.pick, situation, choice.confidence)
  if (withheld) return { reason: withheld, explain }
  const augmenter = choice.augmenter && !whyWithheld(choice.augmenter, situation) ? choice.augmenter : undefined
  return { ...choice, augmenter, explain }
}

function choose(hearing: Hearing): Choice {
  const { mentions, prompt, index, situation, isOpen } = hearing
  if (mentions.asked) return byName(hearing, mentions.asked)
  if (mentions.asksForAnother) return { reason: 'another-named' }
  const subject = bySubject(hearing)
  const keyword = byKeyword(hearing, subject)
  if (keyword) return keyword
  if (subject.pick && (subject.confidence ?? 0) >= PLAIN_SUBJECT) return subject

  const intent = byIntent(hearing)
  if (intent?.pick && !FIXING_INTENTS.includes(intent.slug)) return intent
  const { pick, label = 'this failure' } = decidePasted(prompt, index, {
    ...situation,
    isMuted: (card) => !isOpen(card),
  })
  if (pick) return { pick, failure: label, confidence: RULE_CONFIDENCE, reason: 'pasted-error' }
  return intent && (intent.pick || !subject.pick) ? intent : subject
}

function profilesOf(entries: number[], index: Index): Profile[] {
  return entries.flatMap((entry) => index.json<Profile>(profileKey(entry)) ?? [])
}

/** Among entries of one name: the id as written, then the name, then the kind that was asked for, then the best match. */
function byName(
  { index, ranking, isOpen }: Hearing,
  { name, clause, isAgent, entries }: NonNullable<Mentions['asked']>,
): Choice {
  const fitOf = (card: Card): number =>
    8 * Number(card.plugin !== undefined && clause.includes(card.id)) +
    4 * Number(saying(wordsOf(card.id)).endsWith(` ${name} `)) +
    2 * Number((card.kind === 'agent') === isAgent) +
    (ranking.ranked.find(({ profile }) => profile.cards[0]?.key === card.key)?.probability ?? 0)
  const [best] = profilesOf(entries, index)
    .flatMap(({ cards, augmenters }) => cards.filter(isOpen).map((card) => ({ card, augmenters })))
    .sort((a, b) => fitOf(b.card) - fitOf(a.card))
  return best
    ? { pick: best.card, confidence: ASKED, augmenter: best.augmenters?.find(isOpen), reason: 'named' }
    : { reason: 'muted' }
}

/** The owner said that this word should lead there, so one signal is enough, unless another entry is a sure match. */
function byKeyword({ ranking, isOpen }: Hearing, subject: Choice): Choice | undefined {
  const keyed = ranking.ranked.find(({ keyword, profile }) => keyword && profile.cards.some(isOpen))
  const pick = keyed?.profile.cards.find(isOpen)
  if (!pick || pick === subject.pick || subject.reason === 'discussed' || subject.reason === 'declined')
    return undefined
  if (subject.pick && (subject.confidence ?? 0) >= RULE_CONFIDENCE) return undefined
  return { pick, confidence: RULE_CONFIDENCE, augmenter: keyed?.profile.augmenters?.find(isOpen), reason: 'keyword' }
}

/** Of several intents in one prompt, the likeliest that has an entry which this agent has not been told of. */
function byIntent(hearing: Hearing): (Choice & { slug: string }) | undefined {
  const { classified, situation, ranking } = hearing
  const choices = classified.intents
    .filter(({ probability }) => probability >= THRESHOLDS[situation.sensitivity].intent)
    .map(({ slug, probability }): Choice & { slug: string } => {
      const pick = serverFor(slug, hearing)
      return { slug, pick, confidence: Math.min(MOST_CONFIDENCE, probability), reason: pick ? 'intent' : 'unserved' }
    })
    .filter(({ pick, confidence = 0 }) => !pick || confidence >= PLAIN_INTENT || !isAboutOthers(ranking, pick))
  const served = choices.filter(({ pick }) => pick)
  return served.find(({ pick }) => pick && situation.toldAt(pick) === undefined) ?? served[0] ?? choices[0]
}

function isAboutOthers({ ranked }: Ranking, { key }: Card): boolean {
  const isListed = ranked.some(({ profile }) => profile.cards.some((card) => card.key === key))
  return !isListed && sum(ranked.map(({ probability }) => probability)) > 0.5
}

/** Where the repo's stacks are unknown, those that the prompt names stand in, or else those of its subject. */
function serverFor(slug: string, { index, situation, ranking: { query, ranked }, isOpen }: Hearing): Card | undefined {
  const subject = ranked[0] && ranked[0].probability >= TELLING_SUBJECT ? ranked[0].profile : undefined
  const shown = query.stacks.length > 0 || !subject ? query.stacks : subject.stacks.concat(subject.languages)
  const stacks = situation.stacks.length > 0 ? situation.stacks : shown
  return serverOf(slug, index, { ...situation, stacks, isMuted: (card) => !isOpen(card) })
}

/** A muted entry keeps its share of the probability, so a twin can inherit it and a poor runner-up cannot. */
function bySubject({ ranking: { ranked }, mentions, situation, classified, isOpen }: Hearing): Choice {
  const { declined, discussed, prohibited } = mentions
  if (discussed.length > 0 && declined.length === 0) return { reason: 'discussed' }
  const best = ranked.find(({ profile }) => profile.cards.some(isOpen))
  const confidence = best ? Math.min(MOST_CONFIDENCE, pooledProbability(best, ranked)) : 0
  const isSure = confidence >= THRESHOLDS[situation.sensitivity].subject && !isTossUp(best, ranked)
  const forbidden = prohibited.map(termOf)
  const isRefused = (item: Ranked | undefined): boolean =>
    item !== undefined &&
    (item.profile.name.some(({ term }) => forbidden.includes(term)) ||
      declined.some((entry) => likenessOf(item, entry) >= TWIN_LIKENESS))

  let reason: PromptReason = 'match'
  if (!ranked[0]) reason = 'no-match'
  else if (isRefused(ranked[0]) || isRefused(best)) reason = 'declined'
  else if (!best || (best !== ranked[0] && !isSure)) reason = 'muted'
  else if (independentSignals(best) < FEWEST_SIGNALS) reason = 'one-signal'
  else if (!isSure) reason = classified.newWork < 0 ? 'mid-task' : 'low-confidence'
  if (reason !== 'match') return { reason: declined.length + prohibited.length > 0 ? 'declined' : reason, confidence }
  return {
    pick: best?.profile.cards.find(isOpen),
    confidence,
    augmenter: best?.profile.augmenters?.find(isOpen),
    reason,
  }
}

/** Nothing shows which stack is meant, and an entry for another one fits nearly as well. */
function isTossUp(best: Ranked | undefined, ranked: Ranked[]): boolean {
  return (
    best?.stack === 'unasked' &&
    ranked.some(
      ({ stack, profile, probability }) =>
        stack === 'unasked' &&
        probability > best.probability / 2 &&
        !profile.stacks.some((slug) => best.profile.stacks.includes(slug)),
    )
  )
}

/** From 0 to 1: how likely the entry at that place in the index is to serve where this one does. */
function likenessOf({ entry, profile }: Ranked, other: number): number {
  return entry === other ? 1 : (profile.twins?.find((twin) => twin[0] === other)?.[1] ?? 0)
}

/** That the entry would serve: near-duplicates pool their evidence, where they would otherwise cancel out. */
function pooledProbability(item: Ranked, ranked: Ranked[]): number {
  return ranked.reduce((sum, other) => sum + other.probability * likenessOf(item, other.entry), 0)
}

function explanationOf(hearing: Hearing, choice: Choice): Explanation {
  const { ranking, classified, request, index, isOpen } = hearing
  const { ranked, query } = ranking
  const matches = ranked.flatMap((item): RankedCard[] => {
    const card = item.profile.cards.find(isOpen)
    return card
      ? [{ card, confidence: Math.min(1, pooledProbability(item, ranked)), signals: signalsOf(item, query) }]
      : []
  })
  const { pick, reason } = choice
  const asked: RankedCard[] =
    pick && reason === 'named' ? [{ card: pick, confidence: ASKED, signals: [{ kind: 'asked', text: pick.id }] }] : []
  const intent =
    classified.intents.find(({ slug }) => 'slug' in choice && slug === choice.slug) ?? classified.intents[0]
  return {
    candidates: asked.length > 0 ? asked : matches.slice(0, MOST_CANDIDATES),
    intent: intent && {
      ...intent,
      words: wordsForIntent(intent.slug, request, index.attached(), MOST_INTENT_WORDS),
      server: serverFor(intent.slug, hearing)?.id,
    },
    newWork: sigmoid(classified.newWork),
  }
}
