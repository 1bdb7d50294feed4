import type { Card } from '../index/card.ts'

export const SENSITIVITIES = ['low', 'normal', 'high'] as const
export type Sensitivity = (typeof SENSITIVITIES)[number]

/** What a decision knows besides the event and the index. */
export interface Situation {
  sensitivity: Sensitivity
  /** The stacks that session start found in the repo; empty when unknown. */
  stacks: readonly string[]
  /** No turn came before this one in the session. */
  isFirstTurn: boolean
  isHookMuted: boolean
  /** Another entry may stand in for a muted one. */
  isMuted(card: Card): boolean
  /** It has been ignored in so many sessions that it rests for a while. */
  isQuiet(card: Card): boolean
  /** How sure we were when we last told this agent of it. Infinite once the agent has loaded it. */
  toldAt(card: Card): number | undefined
}

export const DEFAULT_SITUATION: Situation = {
  sensitivity: 'normal',
  stacks: [],
  isFirstTurn: true,
  isHookMuted: false,
  isMuted: () => false,
  isQuiet: () => false,
  toldAt: () => undefined,
}

/** The confidence of a pick that the person asked for by name. No other pick has it. */
export const ASKED = 1
/** A suggestion is made again only for a plain request, with at most a third of the doubt that there was before. */
const PLAIN_REQUEST = 0.85
const DOUBT_RATIO = 3

export type Withheld = 'hook-muted' | 'quiet' | 'told'

/** Why a pick is not passed on, if it is not. One with no `confidence` is made once at most. */
export function whyWithheld(card: Card, situation: Situation, confidence = 0): Withheld | undefined {
  if (situation.isHookMuted) return 'hook-muted'
  if (confidence !== ASKED && situation.isQuiet(card)) return 'quiet'
  const earlier = situation.toldAt(card)
  if (earlier === undefined) return undefined
  const isPlainer = confidence >= PLAIN_REQUEST && DOUBT_RATIO * (1 - confidence) < 1 - earlier
  return isPlainer ? undefined : 'told'
}
