import { frontmatterDeclarations } from '../graph/declarations.ts'
import type { Graph } from '../graph/graph.ts'
import type { GraphNode } from '../graph/map.ts'
import { openDisk } from '../host/disk.ts'
import { entryAt } from '../host/entries.ts'
import { perGraph } from './skills.ts'

/** What a skill's own file says that the map had to leave out. A chain must not pass because a line was dropped. */
export interface AsWritten {
  dependsOn: string[]
  /** Why its contract, or a part of it, was not understood. */
  slips: string[]
}

const CONTRACT_KEY = /^"(?:contract|depends-on|produces|consumes)/
const known = perGraph(() => new Map<GraphNode, AsWritten>())

export function asWritten(graph: Graph, node: GraphNode): AsWritten {
  const written = known(graph).get(node) ?? read(node)
  known(graph).set(node, written)
  return written
}

function read({ id, path, scope }: GraphNode): AsWritten {
  const [entry] = path && scope ? entryAt(openDisk(), path, 'skill', { scope }, id) : []
  if (!entry) return { dependsOn: [], slips: [] }
  const { declared, problems } = frontmatterDeclarations(entry)
  const { fault } = entry.document
  const slips = problems
    .filter(({ message }) => CONTRACT_KEY.test(message))
    .map(({ line, message }) => `${path}:${line}: ${message}`)
  return {
    dependsOn: declared[0]?.declaration['depends-on'] ?? [],
    slips: fault ? [`The frontmatter of ${path} is ignored, as ${fault}`] : slips,
  }
}
