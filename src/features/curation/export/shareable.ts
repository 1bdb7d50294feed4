import type { GraphMap } from '../../../graph/map.ts'
import { connectedNodes } from '../../../graph/nodes.ts'

/** The map without local-only skills, their edges, and what only they point at. */
export function withoutLocal({ version, nodes, edges }: GraphMap): GraphMap {
  const local = new Set(nodes.flatMap(({ key, scope }) => (scope === 'local' ? [key] : [])))
  const kept = edges.filter(({ from, to }) => !local.has(from) && !local.has(to))
  return { version, nodes: connectedNodes(nodes, kept).filter(({ key }) => !local.has(key)), edges: kept }
}
