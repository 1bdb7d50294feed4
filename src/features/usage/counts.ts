import { groupBy, sortedBy, uniqueBy } from '../../base/collections.ts'
import type { Files } from '../../base/files.ts'
import { stampOf } from '../../base/files.ts'
import { DAY_MS, inTimeOrder } from '../../base/time.ts'
import type { Place } from '../../claude/place.ts'
import type { Graph } from '../../graph/graph.ts'
import { isEntryNode } from '../../graph/graph.ts'
import { logsFolder } from '../../state/files.ts'
import { type Digests, foldLogs, readDigests, type Use } from './digests.ts'
import { archiveFolder, loggedFile, minedFile } from './files.ts'
import { logsIn } from './logs.ts'

/** The uses of one conversation, in order. A session and its forks are one conversation. */
export interface Conversation {
  sessions: string[]
  uses: Use[]
}

/** The stored digests with the newest log lines folded in. Writes nothing. */
export function readLogged(files: Files, place: Place): Digests {
  const logged = readDigests(files, loggedFile(place))
  foldLogs(
    files,
    logged,
    logsIn(files, logsFolder(place), (log) => logged.get(log.session)?.stamp === stampOf(log)),
  )
  return logged
}

/** The digests of the transcripts, without the sessions that are archived. */
export function readMined(files: Files, place: Place): Digests {
  const mined = readDigests(files, minedFile(place))
  for (const { session } of logsIn(files, archiveFolder(place))) mined.delete(session)
  return mined
}

/** Counts each use once, whether a log, a transcript or the transcript of a fork holds it. */
export function conversationsOf(logged: Digests, mined: Digests): Conversation[] {
  const originals = originalsOf(mined)
  const groups = groupBy(new Set([...mined.keys(), ...logged.keys()]), (session) => originals.get(session) ?? session)
  return [...groups.values()].map((sessions) => {
    const usesIn = (ledger: Digests): Use[] => sessions.flatMap((session) => ledger.get(session)?.uses ?? [])
    const transcribed = sessions.length > 1 ? uniqueBy(usesIn(mined), (use) => use.id) : usesIn(mined)
    return { sessions, uses: merged(usesIn(logged), transcribed) }
  })
}

/** A fork replays its original's records under a new session id. Maps sessions that share one to one of them. */
function originalsOf(mined: Digests): Map<string, string> {
  const holders = new Map<string, string>()
  const links = new Map<string, string>()
  const originalOf = (session: string): string => {
    const link = links.get(session)
    return link === undefined ? session : originalOf(link)
  }
  for (const { session, uses } of mined.values())
    for (const { id } of uses) {
      const holder = holders.get(id)
      if (holder === undefined) holders.set(id, session)
      else if (originalOf(holder) !== originalOf(session)) links.set(originalOf(session), originalOf(holder))
    }
  return new Map([...links.keys()].map((session) => [session, originalOf(session)]))
}

/** A use that both sources hold is taken from the log. A transcript's surplus uses date from before the hooks ran. */
function merged(logged: Use[], mined: Use[]): Use[] {
  if (mined.length === 0 || logged.length === 0) return inTimeOrder([...logged, ...mined])
  const seen = groupBy(
    logged.filter((use) => use.via !== 'manual'),
    (use) => use.key,
  )
  const unseen = inTimeOrder(mined)
    .reverse()
    .filter((use) => !seen.get(use.key)?.pop())
  return inTimeOrder([...logged, ...unseen.reverse()])
}

export interface EntryUsage {
  uses: number
  sessions: number
  /** In ms since 1970. */
  lastUsedAt: number
}

/** By entry key, up to the last log line; an entry that was never used is absent. Writes nothing. */
export function readUsage(files: Files, place: Place): Map<string, EntryUsage> {
  return usageIn(conversationsOf(readLogged(files, place), readMined(files, place)))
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

export const STALE_DAYS = 30

export type UsedEntry = EntryUsage & { key: string }

/** The entries, by how much they are used. */
export interface Standing {
  /** Everything that was used, most used first. */
  frequent: UsedEntry[]
  /** Installed here, and last used over `STALE_DAYS` ago; oldest first. */
  stale: UsedEntry[]
  /** The keys of the entries that are installed here and have no recorded use. */
  neverUsed: string[]
}

export function standingOf(usage: Map<string, EntryUsage>, graph: Graph, now: number): Standing {
  const installed = graph.nodes.filter((node) => isEntryNode(node) && node.scope !== 'builtin').map(({ key }) => key)
  const used = mostUsed(usage)
  return {
    frequent: used,
    stale: used
      .filter(({ key, lastUsedAt }) => graph.node(key)?.path && now - lastUsedAt > STALE_DAYS * DAY_MS)
      .sort((a, b) => a.lastUsedAt - b.lastUsedAt),
    neverUsed: installed.filter((key) => !usage.has(key)),
  }
}

export function mostUsed(usage: Map<string, EntryUsage>): UsedEntry[] {
  return sortedBy(usage, ([key]) => key)
    .map(([key, entry]) => ({ key, ...entry }))
    .sort((a, b) => b.uses - a.uses)
}
