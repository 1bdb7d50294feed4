import { digestOf } from '../base/hash.ts'
import { DAY_MS } from '../base/time.ts'
import { objectsIn, parseFields, textOf } from '../base/values.ts'
import type { HookEvent } from '../claude/payloads.ts'
import type { Place } from '../claude/place.ts'
import { type Census, compareWith, type Guest, type Roster } from '../claude/roster/roster.ts'
import type { Statement } from '../claude/roster/statement.ts'
import { entryKey } from '../entry/entry.ts'
import type { Card } from '../index/card.ts'
import {
  censusFile,
  guestsFile,
  hostFactsFile,
  pointerFile,
  projectFolder,
  recentGuestsFile,
  userFolder,
} from '../state/files.ts'
import type { Platform } from './platform.ts'
import { refreshArguments } from './served.ts'

/** Takes the host's word on what a session can start, and has the indexes follow it. */

/** Each list of guests that is kept up to date costs a build of the indexes whenever a skill changes. */
const MOST_GUEST_LISTS = 3

/** A runtime's way of hearing from the host. */
export interface Witness {
  /** Asks the host once, and again at each pause. In between it gives what it kept. */
  roster(event: HookEvent, platform: Platform, place: Place): Promise<Roster>
  /** Whether the host's permission rules let the model start this, where the runtime can ask. */
  permits?(card: Card): Promise<boolean>
  /** For a hint that was worded before the host could speak: has it worded again before the model reads it. */
  revise?(context: string, reworded: (roster: Roster) => string | undefined): void
}

/** Replaces a small file. */
export type Save = (path: string, text: string) => Promise<void>

/** No answer waits for these events, so they are the time to catch up with the host. */
export const isPause = ({ name }: HookEvent): boolean => name === 'Stop' || name === 'SessionEnd'

/** A session's guests have indexes of their own, so that they sway no other session's ranking. */
export async function placeServing({ guests }: Roster, platform: Platform, place: Place): Promise<Place> {
  const own = guests && { ...place, guests: guests.name }
  return own && (await platform.stat(pointerFile(projectFolder(own)))) ? own : place
}

/** `isOwn` is false while the user-wide census stands in for the project's. */
export async function readCensus(platform: Platform, place: Place): Promise<{ census: Census; isOwn: boolean }> {
  const own = await platform.readText(censusFile(projectFolder(place)))
  const fields = parseFields(own ?? (await platform.readText(censusFile(userFolder(place)))))
  const census: Census = { owners: [], aliases: [], lacks: {}, settings: [], ...fields }
  return { census, isOwn: own !== undefined }
}

/** Turns a statement into a roster, and starts a refresh if the host has something that no index holds yet. */
export async function learn(
  statement: Statement,
  { census, isOwn }: { census: Census; isOwn: boolean },
  { platform, place, save }: { platform: Platform; place: Place; save: Save },
): Promise<Roster> {
  const facts = parseFields(await platform.readText(hostFactsFile(place)))
  const builtins = builtinsAfter(statement, textOf(facts.version) ?? '', builtinsIn(facts.builtins))
  const hasNewBuiltins = JSON.stringify(builtins.builtins) !== JSON.stringify(facts.builtins ?? [])
  if (hasNewBuiltins) await save(hostFactsFile(place), JSON.stringify({ ...facts, ...builtins }))

  const kept = statement.builtins.filter((id) => builtins.builtins.some((one) => one.id === id))
  const { roster, guests } = compareWith(census, { ...statement, builtins: kept })
  // Without the project's own census, its skills would pass for guests.
  const keys = isOwn ? guests.map(({ kind, id }) => entryKey(kind, id)).sort() : []
  const name = keys.length > 0 ? digestOf(keys.join('\n')) : undefined
  const hasNewGuests = name !== undefined && (await keepGuests(guests, platform, { ...place, guests: name }, save))
  if (hasNewBuiltins || hasNewGuests) await platform.start(refreshArguments(place), 0)
  return { ...roster, guests: name ? { name, keys } : undefined }
}

interface Builtin {
  id: string
  description: string
  listed: boolean
}

function builtinsIn(value: unknown): Builtin[] {
  return objectsIn(value).map(({ id, description, listed }) => ({
    id: textOf(id) ?? '',
    description: textOf(description) ?? '',
    listed: listed === true,
  }))
}

/**
 * The built-in skills that all projects share are those of the newest host. Two versions in use side by side would
 * otherwise rebuild every index in turn. What only an older one has counts among its sessions' guests.
 */
function builtinsAfter(said: Statement, version: string, known: Builtin[]): { version: string; builtins: Builtin[] } {
  const order = said.version === version ? 0 : said.version.localeCompare(version, 'en', { numeric: true })
  if (order < 0 || said.builtins.length === 0) return { version, builtins: known }
  const kept = order > 0 ? [] : known.filter(({ id, description }) => description || !said.skills.get(id))
  const added = said.builtins
    .filter((id) => !kept.some((one) => one.id === id))
    .map((id) => ({ id, description: said.skills.get(id) ?? '', listed: true }))
  return { version: said.version, builtins: [...kept, ...added] }
}

/** Tells whether there is anything to build. */
async function keepGuests(guests: Guest[], platform: Platform, place: Place, save: Save): Promise<boolean> {
  const [before, recentText] = await Promise.all([
    platform.readText(guestsFile(place)),
    platform.readText(recentGuestsFile(place)),
  ])
  // The host leaves out a description that it has no room for, and gives an agent's only after the first prompt.
  const earlier = new Map(
    objectsIn(parseFields(before).guests).map((one) => [`${one.kind} ${one.id}`, one.description]),
  )
  const described = guests.map((one) => ({
    ...one,
    description: one.description || earlier.get(`${one.kind} ${one.id}`),
  }))
  const text = JSON.stringify({ guests: described })
  if (text !== before) await save(guestsFile(place), text)

  const recent = Object.entries(parseFields(recentText))
  const isRecent = recent.some(([name, at]) => name === place.guests && Date.now() - Number(at) < DAY_MS)
  if (!isRecent) {
    const others = recent.filter(([name]) => name !== place.guests).slice(1 - MOST_GUEST_LISTS)
    await save(recentGuestsFile(place), JSON.stringify(Object.fromEntries([...others, [place.guests, Date.now()]])))
  }
  return text !== before || !isRecent || !(await platform.stat(pointerFile(projectFolder(place))))
}
