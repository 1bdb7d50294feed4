import { type Fields, fieldsOf, parseFields } from '../base/values.ts'
import { hostUseOf, longestDescription, useScore } from '../claude/listing/budget.ts'
import type { ListingPlan } from '../claude/listing/compose.ts'
import type { Place } from '../claude/place.ts'
import { policyOf } from '../claude/policy.ts'
import type { Index } from '../index/format.ts'
import { isEntryHidden, isEntryMuted, type Mute } from '../settings/reader.ts'
import { usedFile, usedIn } from '../state/used.ts'
import { type ListingRecord, prioritiesOf } from '../suggest/listing.ts'
import { DEFAULT_SITUATION } from '../suggest/situation.ts'
import { inTurns } from '../suggest/start/walk.ts'
import { hostSettings } from './liveness.ts'
import type { Platform } from './platform.ts'

/** What a plan is made from. The module and `context` share it, so that the cost that is shown is the real one. */
export interface ListingFacts {
  record: ListingRecord
  indexes: { start: Index; prompt: Index }
  stacks: readonly string[]
  mutes: Mute[]
  /** Keys, the most used first. */
  used: string[]
  /** The host's settings files, weakest first. */
  layers: Fields[]
}

/** What differs by person: their past uses, by our count and by the host's, and the host's settings. */
export async function personalFacts(platform: Platform, place: Place): Promise<Pick<ListingFacts, 'used' | 'layers'>> {
  const [ours, hostState, layers] = await Promise.all([
    platform.readText(usedFile(place)),
    platform.readText(place.hostState),
    hostSettings(platform, place),
  ])
  const now = Date.now()
  const hosts = Object.entries(fieldsOf(parseFields(hostState).skillUsage))
    .map(([id, record]) => ({ id, ...hostUseOf(record) }))
    .filter(({ uses }) => uses > 0)
    .sort((a, b) => useScore(b.uses, b.lastUsedAt, now) - useScore(a.uses, a.lastUsedAt, now))
  const used = inTurns([usedIn(ours), hosts.map(({ id }) => id)], Number.POSITIVE_INFINITY)
  return { used, layers: layers.map(parseFields) }
}

export function planOf({ record, indexes, stacks, mutes, used, layers }: ListingFacts): ListingPlan {
  const isHidden: ListingPlan['isHidden'] = (entry) => isEntryHidden(mutes, entry)
  const entries = new Map(record.entries.map((entry) => [entry.key, entry]))
  // The next best entry stands in for one that is muted, or that the model is not told of.
  const situation = {
    ...DEFAULT_SITUATION,
    stacks,
    isMuted: (card: { key: string; id: string; plugin?: string }) =>
      !entries.has(card.key) || isEntryMuted(mutes, card),
  }
  const shown = { ...record, entries: record.entries.filter((entry) => !isHidden(entry)) }
  return {
    ...prioritiesOf(shown, indexes, situation, used),
    entries,
    isHidden,
    skillOverrides: policyOf(layers).skillOverrides,
    longest: longestDescription(Object.assign({}, ...layers)),
  }
}
