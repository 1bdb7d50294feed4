import type { Card } from '../index/card.ts'

export const SENSITIVITIES = ['low', 'normal', 'high'] as const
export type Sensitivity = (typeof SENSITIVITIES)[number]

/** What a decision knows besides the event and the index. */
export interface Situation {
  sensitivity: Sensitivity
  /** The stacks that session start found in the repo; empty when unknown. */
  stacks: readonly string[]
  isMuted(card: Card): boolean
}

export const DEFAULT_SITUATION: Situation = { sensitivity: 'normal', stacks: [], isMuted: () => false }
