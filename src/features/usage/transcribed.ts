import { sum } from '../../base/numbers.ts'
import { MEGABYTE } from '../../base/read.ts'
import type { TranscriptEvent } from '../../claude/transcripts/events.ts'
import type { Transcripts } from '../../claude/transcripts/files.ts'
import { entryKey } from '../../entry/entry.ts'
import type { Graph } from '../../graph/graph.ts'
import { isEntryNode } from '../../graph/graph.ts'
import type { GraphNode } from '../../graph/map.ts'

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
