import type { GraphMap } from '../../graph/map.ts'

/** These exist only as the end of an edge, so their names tell of whatever points at them. */
const IMPLIED_KINDS = ['type', 'external', 'mcp']

/** The map without local-only skills, their edges, and what only they point at. */
export function withoutLocal({ version, nodes, edges }: GraphMap): GraphMap {
  const local = new Set(nodes.flatMap(({ key, scope }) => (scope === 'local' ? [key] : [])))
  const kept = edges.filter(({ from, to }) => !local.has(from) && !local.has(to))
  const ends = new Set(kept.flatMap(({ from, to }) => [from, to]))
  const isOrphan = ({ key, kind, scope }: GraphMap['nodes'][number]): boolean =>
    IMPLIED_KINDS.includes(kind) && !scope && !ends.has(key)
  return { version, nodes: nodes.filter((node) => !local.has(node.key) && !isOrphan(node)), edges: kept }
}
