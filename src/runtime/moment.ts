import type { HookEvent } from '../claude/payloads.ts'
import type { Place } from '../claude/place.ts'
import type { Roster } from '../claude/roster/roster.ts'
import type { Hint } from '../claude/wording.ts'
import type { Card } from '../index/card.ts'
import type { HookName } from '../index/format.ts'
import type { Situation } from '../suggest/situation.ts'
import { whyWithheld } from '../suggest/situation.ts'
import type { Journal } from './journal.ts'
import type { Platform } from './platform.ts'
import type { Served } from './served.ts'

/** What a moment has to work with. */
export interface Turn extends Served {
  event: HookEvent
  platform: Platform
  place: Place
  journal: Journal
  roster: Roster
  situation: Situation
}

export interface Proposal {
  /** The pick comes first. */
  cards: Card[]
  /** What was asked or run; only a keyed hash of it is logged. */
  input: string
  confidence?: number
  /** Words the cards that are still fit to suggest. */
  word(fit: Card[]): { hint: Hint; named: Card[] } | undefined
}

/** One of the four moments at which we may speak. */
export interface Moment {
  hook: HookName
  /** A cheap look at the payload, before any file is read. */
  concerns(event: HookEvent): boolean
  /** Runs when the hook is muted too, since other moments rely on what it records. */
  propose(turn: Turn): Promise<Proposal | undefined> | Proposal | undefined
  /** Whether the user has yet to see this notice. Without it, every notice is shown. */
  isNews?(notice: string, turn: Turn): Promise<boolean>
}

/** A proposal that stands or falls with its pick. */
export function proposalOf(
  pick: Card | undefined,
  situation: Situation,
  input: string,
  word: (pick: Card) => Hint,
): Proposal | undefined {
  if (!pick || whyWithheld(pick, situation)) return undefined
  return { cards: [pick], input, word: (fit) => (fit.includes(pick) ? { hint: word(pick), named: fit } : undefined) }
}
