/** Which entries deserve a description in the model's listing, for this person in this repo. */

import { groupBy, unique } from '../base/collections.ts'
import type { Index } from '../index/format.ts'
import { serversOf } from './prompt/servers.ts'
import type { Situation } from './situation.ts'
import { decideStart } from './start/decide.ts'
import { inTurns } from './start/walk.ts'

export const LISTING_MODES = ['fit', 'lean', 'host'] as const
export type ListingMode = (typeof LISTING_MODES)[number]

export const LISTING_KEY = 'listing'

/** An installed entry that the host lists. */
export interface ListedEntry {
  key: string
  id: string
  /** Missing for a project's or the user's own entry. */
  plugin?: string
  isOfProject?: true
  /** What it is for, in a few words. */
  gloss?: string
  /** Its description as its author wrote it, which may not be safe to print. */
  text: string
  /** Agents only. */
  tools?: string
  /** It is for a repo that has one stack of each list. */
  needs?: string[][]
}

/** Attached to the session-start index. It holds nothing that differs by project or changes with use. */
export interface ListingRecord {
  entries: ListedEntry[]
  /** The catalog's everyday kinds of work. */
  intents: string[]
}

export function listingRecordIn(start: Index): ListingRecord | undefined {
  return start.attached().json<ListingRecord>(LISTING_KEY)
}

/** Keys of entries, the most wanted first. */
export interface Priorities {
  /** The few dozen that matter here. */
  first: string[]
  /** All the others. Those for stacks that the repo lacks come last. */
  rest: string[]
}

/** More than this of one sort would crowd out the other sorts. They come after the runners-up. */
const MOST_OF_A_SORT = 16
const MOST_FIRST = 72

export function fitsStacks({ needs = [] }: Pick<ListedEntry, 'needs'>, stacks: readonly string[]): boolean {
  return needs.every((anyOf) => anyOf.some((stack) => stacks.includes(stack)))
}

/** `used` has the keys of what was used before, the most used first. */
export function prioritiesOf(
  { entries, intents }: ListingRecord,
  indexes: { start: Index; prompt: Index },
  situation: Situation,
  used: string[],
): Priorities {
  const listed = new Set(entries.map(({ key }) => key))
  const isListed = (key: string): boolean => listed.has(key)
  const keysOf = (test: (entry: ListedEntry) => unknown): string[] => entries.filter(test).map(({ key }) => key)
  const servers = intents.map((intent) =>
    serversOf(intent, indexes.prompt, situation)
      .filter(({ card, via }) => !via && isListed(card.key))
      .map(({ card }) => card.key),
  )
  const nthServers = (place: number): string[] => servers.flatMap((keys) => keys[place] ?? [])
  const personal = [
    used.filter(isListed),
    keysOf(({ isOfProject }) => isOfProject),
    keysOf(({ plugin, isOfProject }) => !plugin && !isOfProject),
  ]
  const forStacks = decideStart(indexes.start, situation).map(({ card }) => card.key)

  const ranked = unique([
    ...inTurns([...personal.map((keys) => keys.slice(0, MOST_OF_A_SORT)), nthServers(0)], Number.POSITIVE_INFINITY),
    ...forStacks.filter(isListed),
    ...nthServers(1),
    ...personal.flat(),
  ])
  const fits = (entry: ListedEntry): boolean => fitsStacks(entry, situation.stacks)
  const all = unique([
    ...ranked,
    ...inTurns(servers, Number.POSITIVE_INFINITY),
    ...keysOf((entry) => entry.needs && fits(entry)),
    ...inTurnsByPlugin(entries.filter(fits)),
    ...listed,
  ])
  const count = Math.min(ranked.length, MOST_FIRST)
  return { first: all.slice(0, count), rest: all.slice(count) }
}

/** So that no plugin gets all the room because it loaded first. */
function inTurnsByPlugin(entries: ListedEntry[]): string[] {
  const plugins = [...groupBy(entries, ({ plugin }) => plugin).values()]
  return inTurns(
    plugins.map((own) => own.map(({ key }) => key)),
    entries.length,
  )
}
