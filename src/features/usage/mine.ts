import { setFlagsFromString } from 'node:v8'
import { MEGABYTE } from '../../base/files.ts'
import { hashPair } from '../../base/hash.ts'
import { sum } from '../../base/numbers.ts'
import { nodeFiles } from '../../base/read.ts'
import { transcriptsFolder } from '../../claude/place.ts'
import { nothingSkipped, readTranscripts, type Skipped, type TranscriptEvent } from '../../claude/transcripts/events.ts'
import { findTranscripts, type Transcripts } from '../../claude/transcripts/files.ts'
import { entryKey } from '../../entry/entry.ts'
import type { Graph } from '../../graph/graph.ts'
import { isEntryNode } from '../../graph/graph.ts'
import type { GraphNode } from '../../graph/map.ts'
import type { LearnedEdge } from '../../workspace/learned.ts'
import { nodeSystem, refresh } from '../../workspace/node-system.ts'
import type { Caller } from '../../workspace/workspace.ts'
import { openWorkspace } from '../../workspace/workspace.ts'
import { mostUsed, type UsedEntry } from './counts.ts'
import { digestsText, readDigests, type SessionDigest, type Use } from './digests.ts'
import { minedFile, withUsageLock, writeUsageFile } from './files.ts'
import { tend } from './tend.ts'

/** A name that is not in the map is kept only if it looks like an id, so that no free text is. */
const PLAIN_ID = /^[\p{L}\p{N}_.:-]{1,128}$/u
/** With memory to spare, V8 lets the garbage of a gigabyte of JSON pile up, which nearly doubles the peak. */
const FRUGAL_HEAP = '--semi-space-growth-factor=1 --heap-growing-percent=30'

export interface Mined {
  folder: string
  /** The sessions that have transcripts, and what was read of them: only those that changed. */
  sessions: number
  read: { sessions: number; files: number; bytes: number }
  skipped: Skipped
  /** `entries` and `edges` cover all that is known, from transcripts and from our logs. */
  entries: UsedEntry[]
  edges: LearnedEdge[]
}

type TranscriptsRead = Omit<Mined, 'entries' | 'edges'>

export async function mine(caller: Caller, { full = false } = {}): Promise<Mined> {
  const { place, progress } = caller
  setFlagsFromString(FRUGAL_HEAP)
  const reading = await digestTranscripts(caller, full)
  const { usage, edges } = await withUsageLock(nodeSystem, place, () => tend(nodeSystem, place, { exact: true }))
  await refresh(place, { progress })
  return { ...reading, entries: mostUsed(usage), edges: edges.sort((a, b) => b.sessions - a.sessions) }
}

/** Stores its result in one write. If the process is killed after that, the next upkeep derives the rest. */
async function digestTranscripts(caller: Caller, full: boolean): Promise<TranscriptsRead> {
  const { place, progress } = caller
  const find = entryFinder(await openWorkspace(caller).graph())
  const stamps = new Map(
    [...readDigests(nodeFiles, minedFile(place)).values()].map(({ session, stamp }) => [session, stamp]),
  )
  const sessions = findTranscripts(place)
  const changed = sessions.filter(({ session, stamp }) => full || stamps.get(session) !== stamp)
  const skipped = nothingSkipped()
  const digests: SessionDigest[] = []
  for (const transcripts of withProgress(changed, progress)) {
    const { session, stamp } = transcripts
    const unreadable = skipped.unreadableFiles
    const uses = usesIn(readTranscripts(transcripts, skipped), find)
    if (skipped.unreadableFiles === unreadable) digests.push({ session, stamp, uses })
    // A session that was read in part must not replace a full digest. Its empty stamp has it read again next time.
    else if (!stamps.get(session)) digests.push({ session, stamp: '', uses })
  }
  if (digests.length > 0) await withUsageLock(nodeSystem, place, () => store(minedFile(place), digests, sessions))

  const files = sum(changed.map(({ paths }) => paths.length))
  const read = { sessions: changed.length, files, bytes: sum(changed.map(({ bytes }) => bytes)) }
  return { folder: transcriptsFolder(place), sessions: sessions.length, read, skipped }
}

/** The host deletes old transcripts; their uses stay. */
function store(path: string, digests: SessionDigest[], sessions: Transcripts[]): Promise<void> {
  const stored = readDigests(nodeFiles, path)
  const present = new Set(sessions.map(({ session }) => session))
  for (const digest of digests) stored.set(digest.session, digest)
  for (const { session, uses } of stored.values())
    if (uses.length === 0 && !present.has(session)) stored.delete(session)
  return writeUsageFile(nodeSystem, path, digestsText(stored))
}

function usesIn(events: TranscriptEvent[], find: ReturnType<typeof entryFinder>): Use[] {
  const named = new Set<string>()
  const uses: Use[] = []
  for (const event of events) {
    if (event.type === 'plugin') for (const id of event.named) named.add(id)
    if (event.type !== 'use') continue
    const { kind, name, via, at, isCertain } = event
    const entry = find(event)
    if (!entry && !(isCertain && PLAIN_ID.test(name))) continue
    const id = hashPair(event.id).map((half) => half.toString(36))
    const suggested = named.has(entry?.id ?? name) || undefined
    // V8 keeps a whole line in memory for as long as a slice of it is in use, so the name is copied.
    uses.push({ key: entry?.key ?? structuredClone(entryKey(kind, name)), at, via, id: id.join(''), suggested })
  }
  return uses
}

export type UseEvent = Extract<TranscriptEvent, { type: 'use' }>

const PROGRESS_EVERY_MS = 1000

/** Finds the entry behind a name as the host would: by id or alias, and never without its plugin's prefix. */
export function entryFinder(graph: Graph): (use: UseEvent) => GraphNode | undefined {
  const entries = graph.nodes.filter(isEntryNode)
  const byName = new Map([
    ...entries.flatMap((node) => (node.aliases ?? []).map((alias) => [entryKey(kindOf(node), alias), node] as const)),
    ...entries.map((node) => [node.key, node] as const),
  ])
  return ({ kind, name }) => byName.get(entryKey(kind, name))
}

const kindOf = (node: GraphNode): 'agent' | 'skill' => (node.kind === 'agent' ? 'agent' : 'skill')

/** Yields the sessions one by one, and says every second how far the caller has got. */
export function* withProgress(sessions: Transcripts[], progress: (message: string) => void): Generator<Transcripts> {
  const megabytes = (bytes: number): string => (bytes / MEGABYTE).toFixed(1)
  const total = sum(sessions.map(({ bytes }) => bytes))
  let done = 0
  let toldAt = 0
  for (const [at, session] of sessions.entries()) {
    if (Date.now() - toldAt >= PROGRESS_EVERY_MS) {
      progress(
        `Reading transcripts: session ${at + 1} of ${sessions.length}, ${megabytes(done)} of ${megabytes(total)} MB`,
      )
      toldAt = Date.now()
    }
    yield session
    done += session.bytes
  }
}
