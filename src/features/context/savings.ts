/** Works out how long the listings are, and how much shorter they would be without some entries. */

import { sum } from '../../base/numbers.ts'
import { type Contender, modelledListings } from '../../claude/listing/budget.ts'
import { composeListing } from '../../claude/listing/compose.ts'
import { groupLines, lineOf, printListing } from '../../claude/listing/format.ts'
import { startHint } from '../../claude/wording.ts'
import type { Entry } from '../../entry/entry.ts'
import type { Card } from '../../index/card.ts'
import { planOf } from '../../runtime/listing-plan.ts'
import { isEntryHidden, isEntryMuted, isHookMuted } from '../../settings/reader.ts'
import type { ListingMode } from '../../suggest/listing.ts'
import { DEFAULT_SITUATION } from '../../suggest/situation.ts'
import { decideStart } from '../../suggest/start/decide.ts'
import type { ListingScene } from './scene.ts'

/** Without `facts`, only the host's own listings can be worked out. */
export type CostBasis = Pick<ListingScene, 'rules' | 'contenders'> & Partial<Pick<ListingScene, 'facts'>>

/**
 * The length of both listings once some entries are gone. They are composed anew, since the room that an entry leaves
 * often just goes to another one's description.
 */
export function listingsLength(
  { rules, contenders, facts }: CostBasis,
  mode: ListingMode,
  isGone: (entry: Entry) => boolean = () => false,
): number {
  const left = contenders.filter(({ entry }) => !isGone(entry))
  const { skill, agent } = modelledListings(left, rules)
  if (!facts || mode === 'host') return printListing(skill).length + printListing(agent).length
  const keys = new Set(left.map(({ entry }) => entry.key))
  const plan = planOf({
    ...facts,
    record: { ...facts.record, entries: facts.record.entries.filter(({ key }) => keys.has(key)) },
  })
  return composeListing(skill, mode, plan).length + composeListing(agent, mode, plan).length
}

type Saving = (isGone: (entry: Entry) => boolean) => number

/** What every request would lose without some entries: from the listings, and from our own list at session start. */
export function savingWithout(basis: CostBasis, mode: ListingMode): Saving {
  const whole = listingsLength(basis, mode)
  const start = startListLength(basis, () => false)
  const shortcut = crowdedSaving(basis, mode, whole)
  return (isGone) => {
    if (!basis.contenders.some(({ entry }) => isGone(entry))) return 0
    const ofListings = shortcut(isGone) ?? whole - listingsLength(basis, mode, isGone)
    return ofListings + start - startListLength(basis, isGone)
  }
}

/** Up to here, composing the listings anew for each plugin takes well under a second. */
const MOST_COMPOSED_ANEW = 1500
/** A `lean` listing is over this share of the host's only where the names take nearly all of it. */
const SHARE_OF_NAMES_ALONE = 0.32

/**
 * Where the names alone are over the host's budget, no room passes from one entry to another, and so an entry saves
 * just what it takes. It gives nothing where that is not so, or where the long way is quick enough.
 */
function crowdedSaving(
  basis: CostBasis,
  mode: ListingMode,
  whole: number,
): (isGone: (entry: Entry) => boolean) => number | undefined {
  const { rules, contenders, facts } = basis
  if (contenders.length <= MOST_COMPOSED_ANEW) return () => undefined
  const namesOf = (some: Contender[]): number =>
    sum(some.map(({ entry, columns }) => (entry.kind === 'agent' ? 0 : columns.name)))
  const excess = rules.builtins + namesOf(contenders) - rules.budget
  const isAllNames = mode === 'lean' && whole > SHARE_OF_NAMES_ALONE * listingsLength(basis, 'host')
  return (isGone) => {
    const gone = contenders.filter(({ entry }) => isGone(entry))
    if (namesOf(gone) > excess || (mode === 'lean' && !isAllNames)) return undefined
    const shown = gone.filter(({ entry }) => mode === 'host' || !isEntryHidden(facts?.mutes ?? [], entry))
    const names = shown.flatMap(({ entry: { plugin }, item }) => (isAllNames && plugin ? [{ plugin, item }] : []))
    const lines = shown.flatMap(({ entry: { kind, plugin }, item }) =>
      isAllNames && plugin ? [] : lineOf(kind === 'agent' && !isAllNames ? item : { ...item, text: undefined }),
    )
    return sum([...groupLines(names), ...lines].map((line) => line.length + '\n'.length))
  }
}

function startListLength({ contenders, facts }: CostBasis, isGone: (entry: Entry) => boolean): number {
  if (!facts || isHookMuted(facts.mutes, 'session-start')) return 0
  const { indexes, stacks, mutes } = facts
  const gone = new Set(contenders.flatMap(({ entry }) => (isGone(entry) ? [entry.key] : [])))
  const isMuted = (card: Card): boolean => gone.has(card.key) || isEntryMuted(mutes, card)
  const picks = decideStart(indexes.start, { ...DEFAULT_SITUATION, stacks, isMuted })
  const list = startHint(picks, stacks)?.hint.context
  return list ? `SessionStart hook additional context: ${list}\n\n`.length : 0
}
