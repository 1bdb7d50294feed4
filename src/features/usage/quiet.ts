import { groupBy, uniqueBy } from '../../base/collections.ts'
import { DAY_MS, inTimeOrder } from '../../base/time.ts'
import type { EntryUsage } from './counts.ts'
import type { Ledger } from './ledger.ts'

/** The model often does a task without the skill that fits it, so a few ignored suggestions prove little. */
const SESSIONS_BEFORE_QUIET = 5
export const QUIET_MS = 30 * DAY_MS

/** The entries that are quiet at `now`, each with the time at which that ends. */
export function quietEntries(logged: Ledger, usage: Map<string, EntryUsage>, now: number): Map<string, number> {
  const ignored = [...logged.values()].flatMap((digest) => uniqueBy(digest.ignored ?? [], ({ key }) => key))
  const sinceLastUse = ignored.filter(({ key, at }) => at > (usage.get(key)?.lastUsedAt ?? 0))
  const quiet = new Map<string, number>()
  for (const [key, moments] of groupBy(inTimeOrder(sinceLastUse), (moment) => moment.key)) {
    let until = 0
    let count = 0
    // An entry that comes back from a quiet spell starts with a clean record.
    for (const { at } of moments) if (at >= until && ++count % SESSIONS_BEFORE_QUIET === 0) until = at + QUIET_MS
    if (until > now) quiet.set(key, until)
  }
  return quiet
}
