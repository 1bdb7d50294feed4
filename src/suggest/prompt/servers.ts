import type { Card } from '../../index/card.ts'
import type { Index } from '../../index/format.ts'
import type { Situation } from '../situation.ts'

/** An entry that serves an intent. An intent's record lists them best first. */
export interface IntentServer {
  card: Card
  /** How much it is made for the job, from 0 to 1. A declared one has 1. */
  weight: number
  /** The repo must have one stack of each list. */
  needs?: string[][]
  /** Set where it only stands in: the broader intent that it serves. */
  via?: string
}

export const serversKey = (intent: string): string => `serves/${intent}`

/** The entries that serve an intent and fit the situation, best first. */
export function serversOf(intent: string, index: Index, { stacks, isMuted }: Situation): IntentServer[] {
  return (index.json<IntentServer[]>(serversKey(intent)) ?? []).filter(
    ({ card, needs = [] }) => needs.every((any) => any.some((stack) => stacks.includes(stack))) && !isMuted(card),
  )
}

export function serverOf(intent: string, index: Index, situation: Situation): Card | undefined {
  return serversOf(intent, index, situation)[0]?.card
}
