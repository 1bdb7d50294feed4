import { groupBy, uniqueBy } from '../../base/collections.ts'
import { inTimeOrder } from '../../base/time.ts'
import type { Place } from '../../claude/place.ts'
import { logsFolder } from '../../state/files.ts'
import { archiveFolder, loggedFile, minedFile } from './files.ts'
import { foldLogs } from './fold.ts'
import { type Ledger, readLedger, type Use } from './ledger.ts'
import { logsIn } from './logs.ts'

/** The uses of one conversation, in order. A session and its forks are one conversation. */
export interface Conversation {
  sessions: string[]
  uses: Use[]
}

/** The stored digests with the newest log lines folded in. Writes nothing. */
export function readLogged(place: Place): Ledger {
  const logged = readLedger(loggedFile(place))
  foldLogs(logged, logsIn(logsFolder(place)))
  return logged
}

/** What was mined, less the sessions that are archived. */
export function readMined(place: Place): Ledger {
  const mined = readLedger(minedFile(place))
  for (const { session } of logsIn(archiveFolder(place))) mined.delete(session)
  return mined
}

/** Counts each use once, whether a log, a transcript or the transcript of a fork holds it. */
export function conversationsOf(logged: Ledger, mined: Ledger): Conversation[] {
  const originals = originalsOf(mined)
  const groups = groupBy(new Set([...mined.keys(), ...logged.keys()]), (session) => originals.get(session) ?? session)
  return [...groups.values()].map((sessions) => {
    const usesIn = (ledger: Ledger): Use[] => sessions.flatMap((session) => ledger.get(session)?.uses ?? [])
    const transcribed = sessions.length > 1 ? uniqueBy(usesIn(mined), (use) => use.id) : usesIn(mined)
    return { sessions, uses: merged(usesIn(logged), transcribed) }
  })
}

/** A fork replays its original's records under a new session id. Maps sessions that share one to one of them. */
function originalsOf(mined: Ledger): Map<string, string> {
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

/** The log is the witness for as many uses of an entry as its hooks saw. The rest came before the plugin did. */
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
