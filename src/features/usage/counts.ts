import type { Place } from '../../claude/place.ts'
import { type Conversation, conversationsOf, readLogged, readMined } from './sessions.ts'

export interface EntryUsage {
  uses: number
  sessions: number
  /** In ms since 1970. */
  lastUsedAt: number
}

/** By entry key, up to the last log line; an entry that was never used is absent. Writes nothing. */
export function readUsage(place: Place): Map<string, EntryUsage> {
  return usageIn(conversationsOf(readLogged(place), readMined(place)))
}

export function usageIn(conversations: Pick<Conversation, 'uses'>[]): Map<string, EntryUsage> {
  const usage = new Map<string, EntryUsage>()
  for (const { uses } of conversations) {
    const counted = new Set<string>()
    for (const { key, at } of uses) {
      const entry = usage.get(key) ?? { uses: 0, sessions: 0, lastUsedAt: at }
      entry.uses++
      if (!counted.has(key)) entry.sessions++
      entry.lastUsedAt = Math.max(entry.lastUsedAt, at)
      usage.set(key, entry)
      counted.add(key)
    }
  }
  return usage
}
