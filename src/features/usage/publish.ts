import { MEGABYTE, readText } from '../../base/read.ts'
import { jsonText, parseFields } from '../../base/values.ts'
import { writeFile } from '../../base/write.ts'
import type { Place } from '../../claude/place.ts'
import { edgeIdentity } from '../../graph/graph.ts'
import { quietFile } from '../../state/quiet.ts'
import { LEARNED_VERSION, type LearnedEdge, learnedEdgesIn, learnedFile } from '../../workspace/learned.ts'
import { type EntryUsage, usageIn } from './counts.ts'
import { minedEdges } from './edges.ts'
import type { Ledger } from './ledger.ts'
import { quietEntries } from './quiet.ts'
import { conversationsOf, readMined } from './sessions.ts'

/** The figures of an edge move with every session, which alone is not worth rebuilding the indexes. */
const TOLERATED_DRIFT = 0.25
const LARGEST_FILE = 16 * MEGABYTE

export interface Known {
  usage: Map<string, EntryUsage>
  edges: LearnedEdge[]
}

/** Writes what routing takes from use: the quiet entries and the mined edges. `exact` also writes small changes. */
export function publish(place: Place, logged: Ledger, exact: boolean): Known {
  const conversations = conversationsOf(logged, readMined(place))
  const usage = usageIn(conversations)
  const quiet = jsonText(Object.fromEntries(quietEntries(logged, usage, Date.now())))
  if (quiet !== (readText(quietFile(place), LARGEST_FILE) ?? jsonText({})))
    writeFile(quietFile(place), quiet, { durable: false })

  const edges = minedEdges(conversations)
  const text = readText(learnedFile(place), LARGEST_FILE)
  const stored = parseFields(text)
  const isDamaged = text !== undefined && stored.version !== LEARNED_VERSION
  if (isDamaged || differ(learnedEdgesIn(stored), edges, exact ? 0 : TOLERATED_DRIFT))
    writeFile(learnedFile(place), JSON.stringify({ version: LEARNED_VERSION, edges }), { durable: false })
  return { usage, edges }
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
