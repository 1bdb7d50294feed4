import type { Graph } from '../../graph/graph.ts'

export interface Relation {
  type: string
  /** `out` reads "this skill <type> id"; `in` reads "id <type> this skill". */
  direction: 'out' | 'in'
  target: string
  origin: string
}

export function relationsOf(graph: Graph, key: string): Relation[] {
  const nameOf = (end: string): string => {
    const node = graph.node(end)
    return node?.kind === 'mcp' ? `mcp:${node.id}` : (node?.id ?? end)
  }
  return [
    ...graph
      .outgoing(key)
      .map(({ type, to, origin }): Relation => ({ type, direction: 'out', target: nameOf(to), origin })),
    ...graph
      .incoming(key)
      .map(({ type, from, origin }): Relation => ({ type, direction: 'in', target: nameOf(from), origin })),
  ].filter(({ type }) => type !== 'contains')
}
