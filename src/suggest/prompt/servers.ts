import type { Card } from '../../index/card.ts'
import type { Index } from '../../index/format.ts'
import type { Situation } from '../situation.ts'

/** An entry that serves an intent. */
export interface IntentServer {
  card: Card
  /** How much it is made for the job, from 0 to 1. A declared one has 1. */
  weight: number
  /** The repo must have one stack of each list. */
  needs?: string[][]
  /** Set where it only stands in: the broader intent that it serves. */
  via?: string
  /** Its place in a repo of several languages, where an entry for just one of them is a worse bet. */
  placeIfMixed: number
}

export interface IntentRecord {
  /** Best first. */
  servers: IntentServer[]
  /** The catalog's languages, but for those such as TypeScript that always come with another. */
  languages: string[]
}

export const serversKey = (intent: string): string => `serves/${intent}`

/** The entries that serve an intent and fit the situation, best first. */
export function serversOf(intent: string, index: Index, { stacks, isMuted }: Situation): IntentServer[] {
  const record = index.json<IntentRecord>(serversKey(intent))
  if (!record) return []
  const isInRepo = (stack: string): boolean => stacks.includes(stack)
  const fitting = record.servers.filter(
    ({ card, needs = [] }) => needs.every((any) => any.some(isInRepo)) && !isMuted(card),
  )
  const isMixed = record.languages.filter(isInRepo).length > 1
  return isMixed ? fitting.sort((a, b) => a.placeIfMixed - b.placeIfMixed) : fitting
}

export function serverOf(intent: string, index: Index, situation: Situation): Card | undefined {
  return serversOf(intent, index, situation)[0]?.card
}
