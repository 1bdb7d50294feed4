/** Rewrites one of the host's listings. The host's text decides which names there are; we decide what is said of them. */

import { sum } from '../../base/numbers.ts'
import { oncePerObject } from '../../base/once.ts'
import { oneLine, shorten } from '../../base/text.ts'
import type { Fields } from '../../base/values.ts'
import { entryKey } from '../../entry/entry.ts'
import type { ListedEntry, ListingMode, Priorities } from '../../suggest/listing.ts'
import { isBareByChoice } from './budget.ts'
import type { GroupedName, HostListing, ListingItem, ListingKind } from './format.ts'
import { groupsText, lineOf, nameInGroup, pluginOf, printListing, withoutMarkup } from './format.ts'

/** All that a listing is composed from, besides the host's text. It holds for a whole session. */
export interface ListingPlan extends Priorities {
  /** By key. */
  entries: Map<string, ListedEntry>
  isHidden(entry: { id: string; plugin?: string }): boolean
  /** Two of the host's settings. */
  skillOverrides: Fields
  longest: number
}

/** Of the room that the host gives to installed entries. It leaves 2 points of the promised 30% for our hints. */
const LEAN_SHARE = 0.28
/** Where the names alone take that share, `lean` still describes some entries. */
const LEAST_LEAN_ROOM = { share: 0.1, characters: 2400 }
/** What the host's default budget leaves for installed skills. */
const USUAL_SKILL_ROOM = 23_500
const LONGEST_OPENING = 160
/** No description adds less than this to a listing. */
const LEAST_USEFUL_ROOM = 20

/** An installed entry in a listing. `said` is what we have chosen to say of it so far. */
interface Slot {
  key: string
  kind: ListingKind
  item: ListingItem
  /** Set where its name can stand in a group. */
  plugin?: string
  entry?: ListedEntry
  said?: string
}

/** From the shortest to the longest. */
type Form = 'gloss' | 'opening' | 'whole'
type Pass = [keys: string[], form: Form]

export function composeListing(host: HostListing, mode: ListingMode, plan: ListingPlan): string {
  if (mode === 'host') return printListing(host)
  const every = host.items.flatMap((item) => slotOf(item, host.kind, plan) ?? [])
  const isShown = ({ id }: ListingItem): boolean => !plan.isHidden({ id, plugin: pluginIn(id, host.kind, plan) })
  const shown = { ...host, items: host.items.filter(isShown) }
  const slots = every.filter(({ item }) => isShown(item))
  const plain = printListing(shown)
  if (mode === 'fit' && slots.every(({ item }) => item.text !== undefined)) return plain

  // An entry that is not on the disk where we look was most likely loaded for this very session.
  const first = [...plan.first, ...slots.filter(({ entry }) => !entry).map(({ key }) => key)]
  const passes: Pass[] = [
    [first, 'gloss'],
    [first, 'opening'],
  ]
  if (mode === 'lean') {
    const both = [...slots, ...slotsOfOtherListing(host.kind, plan)]
    describe(both, passes, leanRoom(both, host.kind), plan)
  } else {
    passes.push([first, 'whole'], [plan.rest, 'gloss'], [plan.rest, 'opening'], [plan.rest, 'whole'])
    describe(slots, passes, plain.length - printed(shown, slots).length, plan)
  }
  const composed = printed(shown, slots)
  return composed.length <= plain.length ? composed : plain
}

function pluginIn(id: string, kind: ListingKind, { entries }: ListingPlan): string | undefined {
  const entry = entries.get(entryKey(kind, id))
  return entry ? entry.plugin : pluginOf(id)
}

/** Nothing for an item that stays as the host wrote it: a built-in, or one that the user wants without a description. */
function slotOf(item: ListingItem, kind: ListingKind, plan: ListingPlan): Slot | undefined {
  const key = entryKey(kind, item.id)
  const entry = plan.entries.get(key)
  const plugin = pluginOf(item.id)
  if (!entry) return plugin ? { key, kind, item, plugin } : undefined
  if (kind === 'skill' && isBareByChoice(plan.skillOverrides, entry)) return undefined
  return { key, kind, item, entry, plugin: plugin === entry.plugin ? plugin : undefined }
}

/** The host hands over its two listings one at a time, and `lean` has one allowance for both. */
function slotsOfOtherListing(given: ListingKind, plan: ListingPlan): Slot[] {
  const kind = given === 'skill' ? 'agent' : 'skill'
  return [...plan.entries.values()].flatMap((entry) => {
    const { key, id, text, tools } = entry
    const isOther = key === entryKey(kind, id) && !plan.isHidden(entry)
    return (isOther && slotOf({ id, label: id, text, tools }, kind, plan)) || []
  })
}

function leanRoom(slots: Slot[], given: ListingKind): number {
  const [skills = [], agents = []] = ['skill', 'agent'].map((kind) => slots.filter((slot) => slot.kind === kind))
  const sizeOf = (items: ListingItem[]): number => sum(items.map((item) => lineOf(item).length + 1))
  const inFull = sizeOf(skills.map(({ item }) => item))
  const byName = (own: Slot[]): number => sizeOf(own.map(({ item }) => ({ ...item, text: undefined })))
  const ofSkills = given === 'skill' ? inFull : Math.min(inFull, Math.max(USUAL_SKILL_ROOM, byName(skills)))
  const ofHost = ofSkills + sizeOf(agents.map(({ item }) => item))
  const names =
    byName(slots.filter(({ plugin }) => !plugin)) +
    groupsText('skill', groupedAmong(skills)).length +
    groupsText('agent', groupedAmong(agents)).length
  const least = Math.min(LEAST_LEAN_ROOM.characters, LEAST_LEAN_ROOM.share * ofHost)
  return Math.max(LEAN_SHARE * ofHost - names, least)
}

/** Each pass lengthens what is said of its entries, for as long as there is room. */
function describe(slots: Slot[], passes: Pass[], allowance: number, { longest }: ListingPlan): void {
  const byKey = new Map(slots.map((slot) => [slot.key, slot]))
  let room = allowance
  for (const [keys, form] of passes)
    for (const key of keys) {
      if (room < LEAST_USEFUL_ROOM) return
      const slot = byKey.get(key)
      const said = slot && textOf(slot, form, longest)
      if (!slot || !said || said.length <= (slot.said?.length ?? 0)) continue
      const cost = sizeWith(slot, said) - sizeWith(slot, slot.said)
      if (cost > room) continue
      room -= cost
      slot.said = said
    }
}

function sizeWith({ item, plugin }: Slot, text: string | undefined): number {
  return text === undefined && plugin
    ? nameInGroup({ plugin, item }).length + ', '.length
    : lineOf({ ...item, text }).length + '\n'.length
}

const printableText = oncePerObject(({ text }: ListedEntry): string => withoutMarkup(oneLine(text)))

function textOf({ item, entry, kind }: Slot, form: Form, longest: number): string | undefined {
  const whole = item.text ?? (entry && shorten(printableText(entry), longest))
  if (whole === undefined || form === 'whole') return whole
  const gloss = form === 'gloss' && entry?.gloss
  if (gloss && gloss.length < whole.length) return gloss
  // An agent's description often goes on with long examples.
  return openingOf(kind === 'agent' ? oneLine(whole.split(/\n\n|\\n|<example>/, 1)[0] ?? '') : whole)
}

/** Whole sentences, unless they would leave most of the room unused. */
function openingOf(text: string): string {
  if (text.length <= LONGEST_OPENING) return text
  const end = text.lastIndexOf('. ', LONGEST_OPENING - 1)
  return end > LONGEST_OPENING / 2 ? text.slice(0, end + 1) : shorten(text, LONGEST_OPENING)
}

function groupedAmong(slots: Slot[]): GroupedName[] {
  return slots.flatMap(({ plugin, item, said }) => (plugin && said === undefined ? [{ plugin, item }] : []))
}

function printed(host: HostListing, slots: Slot[]): string {
  const byItem = new Map(slots.map((slot) => [slot.item, slot]))
  const items = host.items.flatMap((item) => {
    const slot = byItem.get(item)
    if (!slot) return [item]
    return slot.plugin && slot.said === undefined ? [] : [{ ...item, text: slot.said }]
  })
  return printListing({ ...host, items }, groupedAmong(slots))
}
