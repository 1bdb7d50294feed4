import { UserError } from '../../base/errors.ts'
import { readText } from '../../base/read.ts'
import { LARGEST_DOCUMENT } from '../../claude/discovery/disk.ts'
import type { Place } from '../../claude/place.ts'
import type { Graph } from '../../graph/graph.ts'
import type { GraphNode } from '../../graph/map.ts'
import { requireInside, trustedRoots } from './trust.ts'

/** An entry's file as it is now. Empty for a built-in, which has none. */
export function readEntry(graph: Graph, entry: GraphNode, place: Place): string {
  if (!entry.path) return ''
  const text = readText(requireInside(trustedRoots(entry, place, graph), entry.path, place), LARGEST_DOCUMENT)
  if (text === undefined) throw new UserError(`${entry.path} has just been removed. Try again.`)
  return text
}
