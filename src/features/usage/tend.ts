import { type Stamped, stampOf, stampsIn, textAt } from '../../base/files.ts'
import { jsonText, parseFields } from '../../base/values.ts'
import { useScore } from '../../claude/listing/budget.ts'
import type { Place } from '../../claude/place.ts'
import { edgeIdentity } from '../../graph/graph.ts'
import { logsFolder, userSettingsFile } from '../../state/files.ts'
import { quietFile } from '../../state/quiet.ts'
import { usedFile, usedText } from '../../state/used.ts'
import { LEARNED_VERSION, type LearnedEdge, learnedEdgesIn, learnedFile } from '../../workspace/learned.ts'
import type { Store } from '../../workspace/refresh.ts'
import { litterIn } from './cleanup.ts'
import { conversationsOf, type EntryUsage, mostUsed, readMined, usageIn } from './counts.ts'
import type { Digests } from './digests.ts'
import { digestsText, foldLogs, readDigests } from './digests.ts'
import { minedEdges } from './edges.ts'
import { archiveFolder, LARGEST_USAGE_FILE, loggedFile, minedFile, writeUsageFile } from './files.ts'
import { type LogFile, logsIn } from './logs.ts'
import { cutoffAt, forgetGone, pruneLogs } from './retention.ts'
import { quietEntries } from './suggestions.ts'
import { upkeepFile } from './upkeep.ts'

/** A new log shows in its folder's stamp, but a longer one does not, so the newest logs are stamped one by one. */
const WATCHED_LOGS = 50

/**
 * Folds the logs into their digests, applies retention and writes what routing learns. Each step can be run again,
 * and the record that says "done" comes last, so a kill or a full disk between two steps loses nothing.
 */
export async function tend(store: Store, place: Place, { exact = false } = {}): Promise<KnownUsage> {
  const now = Date.now()
  for (const path of await store.look((files) => litterIn(files, place, now))) await store.remove(path)

  const fold = async (): Promise<{ logs: LogFile[]; digests: Digests; watched: Stamped[] }> => {
    const { written, ...folded } = await store.look((files) => {
      const digests = readDigests(files, loggedFile(place))
      const before = JSON.stringify([...digests.values()])
      // Stamped before they are read, so that what is written meanwhile shows as a change.
      const inputs = stampsIn(files, [logsFolder(place), userSettingsFile(place)])
      const logs = logsIn(files, logsFolder(place))
      foldLogs(files, digests, logs)
      forgetGone(digests, logs, now)
      const recent: Stamped[] = logs.slice(0, WATCHED_LOGS).map((log) => [log.path, stampOf(log)])
      return { written: before, logs, digests, watched: [...inputs, ...recent] }
    })
    if (JSON.stringify([...folded.digests.values()]) !== written)
      await writeUsageFile(store, loggedFile(place), digestsText(folded.digests))
    return folded
  }
  // The uses in a log are stored before it is cut.
  const first = await fold()
  const cutoff = await store.look((files) => cutoffAt(files, place, now))
  const { digests, watched } = (await pruneLogs(store, first.logs, first.digests, cutoff)) ? await fold() : first

  const known = await publish(store, place, digests, exact)
  const own = [loggedFile, minedFile, archiveFolder, learnedFile, quietFile, usedFile].map((fileOf) => fileOf(place))
  const stamps = [...watched, ...(await store.look((files) => stampsIn(files, own)))]
  await writeUsageFile(store, upkeepFile(place), JSON.stringify(stamps), { durable: false })
  return known
}

/**
 * An edge's figures change with every session. A change by less than this share is not worth rebuilding the indexes.
 */
const TOLERATED_DRIFT = 0.25

export interface KnownUsage {
  usage: Map<string, EntryUsage>
  edges: LearnedEdge[]
}

/**
 * Writes what the hooks learn from use: the quiet entries, the most used ones and the mined edges. `exact` also writes
 * small changes.
 */
async function publish(store: Store, place: Place, logged: Digests, exact: boolean): Promise<KnownUsage> {
  const storedText = (path: string): Promise<string | undefined> =>
    store.look((files) => textAt(files, path, LARGEST_USAGE_FILE))
  const conversations = conversationsOf(logged, await store.look((files) => readMined(files, place)))
  const usage = usageIn(conversations)
  const quiet = jsonText(Object.fromEntries(quietEntries(logged, usage, Date.now())))
  if (quiet !== ((await storedText(quietFile(place))) ?? jsonText({})))
    await writeUsageFile(store, quietFile(place), quiet, { durable: false })
  const used = usedText(mostWanted(usage))
  if (used !== ((await storedText(usedFile(place))) ?? usedText([])))
    await writeUsageFile(store, usedFile(place), used, { durable: false })

  const edges = minedEdges(conversations)
  const text = await storedText(learnedFile(place))
  const stored = parseFields(text)
  const isDamaged = text !== undefined && stored.version !== LEARNED_VERSION
  if (isDamaged || differ(learnedEdgesIn(stored), edges, exact ? 0 : TOLERATED_DRIFT))
    await writeUsageFile(store, learnedFile(place), JSON.stringify({ version: LEARNED_VERSION, edges }), {
      durable: false,
    })
  return { usage, edges }
}

/** More than a listing has room to describe. */
const MOST_USED = 100

function mostWanted(usage: Map<string, EntryUsage>): string[] {
  const now = Date.now()
  return mostUsed(usage)
    .sort((a, b) => useScore(b.uses, b.lastUsedAt, now) - useScore(a.uses, a.lastUsedAt, now))
    .slice(0, MOST_USED)
    .map(({ key }) => key)
}

function differ(stored: LearnedEdge[], edges: LearnedEdge[], tolerance: number): boolean {
  const isNear = (a: number, b: number): boolean => Math.abs(a - b) <= tolerance * a
  const isKept = (edge: LearnedEdge, old: LearnedEdge | undefined): boolean =>
    old !== undefined &&
    edgeIdentity(old) === edgeIdentity(edge) &&
    isNear(old.sessions, edge.sessions) &&
    isNear(old.lift, edge.lift)
  return stored.length !== edges.length || !edges.every((edge, at) => isKept(edge, stored[at]))
}
