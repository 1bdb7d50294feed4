import { type Stamped, stampOf } from '../../base/files.ts'
import { nodeFiles, readText, stamped } from '../../base/read.ts'
import { jsonText, parseFields } from '../../base/values.ts'
import { useScore } from '../../claude/listing/budget.ts'
import type { Place } from '../../claude/place.ts'
import { edgeIdentity } from '../../graph/graph.ts'
import { logsFolder, userSettingsFile } from '../../state/files.ts'
import { quietFile } from '../../state/quiet.ts'
import { usedFile, usedText } from '../../state/used.ts'
import { LEARNED_VERSION, type LearnedEdge, learnedEdgesIn, learnedFile } from '../../workspace/learned.ts'
import { cleanUp } from './cleanup.ts'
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
export function tend(place: Place, { exact = false } = {}): KnownUsage {
  const now = Date.now()

  cleanUp(place, now)

  const digests = readDigests(loggedFile(place))
  let written = JSON.stringify([...digests.values()])
  const fold = (): { logs: LogFile[]; watched: Stamped[] } => {
    // Stamped before they are read, so that what is written meanwhile shows as a change.
    const inputs = stamped([logsFolder(place), userSettingsFile(place)])
    const logs = logsIn(nodeFiles, logsFolder(place))
    foldLogs(digests, logs)
    forgetGone(digests, logs, now)
    const folded = JSON.stringify([...digests.values()])
    if (folded !== written) writeUsageFile(loggedFile(place), digestsText(digests))
    written = folded
    const recent: Stamped[] = logs.slice(0, WATCHED_LOGS).map((log) => [log.path, stampOf(log)])
    return { logs, watched: [...inputs, ...recent] }
  }
  // The uses in a log are stored before it is cut.
  const first = fold()
  const { watched } = pruneLogs(first.logs, digests, cutoffAt(place, now)) ? fold() : first

  const known = publish(place, digests, exact)
  const own = stamped([
    loggedFile(place),
    minedFile(place),
    archiveFolder(place),
    learnedFile(place),
    quietFile(place),
    usedFile(place),
  ])
  writeUsageFile(upkeepFile(place), JSON.stringify([...watched, ...own]), { durable: false })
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
function publish(place: Place, logged: Digests, exact: boolean): KnownUsage {
  const conversations = conversationsOf(logged, readMined(place))
  const usage = usageIn(conversations)
  const quiet = jsonText(Object.fromEntries(quietEntries(logged, usage, Date.now())))
  if (quiet !== (readText(quietFile(place), LARGEST_USAGE_FILE) ?? jsonText({})))
    writeUsageFile(quietFile(place), quiet, { durable: false })
  const used = usedText(mostWanted(usage))
  if (used !== (readText(usedFile(place), LARGEST_USAGE_FILE) ?? usedText([])))
    writeUsageFile(usedFile(place), used, { durable: false })

  const edges = minedEdges(conversations)
  const text = readText(learnedFile(place), LARGEST_USAGE_FILE)
  const stored = parseFields(text)
  const isDamaged = text !== undefined && stored.version !== LEARNED_VERSION
  if (isDamaged || differ(learnedEdgesIn(stored), edges, exact ? 0 : TOLERATED_DRIFT))
    writeUsageFile(learnedFile(place), JSON.stringify({ version: LEARNED_VERSION, edges }), { durable: false })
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
