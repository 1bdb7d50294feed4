import { groupBy } from '../base/collections.ts'
import { ENTRY_KINDS } from '../index/card.ts'
import type { Edge, EdgeType, GraphMap, GraphNode } from './map.ts'

/** The map with lookups by node key. */
export interface Graph extends GraphMap {
  node(key: string): GraphNode | undefined
  outgoing(key: string, type?: EdgeType): Edge[]
  incoming(key: string, type?: EdgeType): Edge[]
  /** The slugs of an entry's topics or stacks. */
  tags(key: string, kind: 'topic' | 'stack'): string[]
}

export function graphOf(map: GraphMap): Graph {
  const nodes = new Map(map.nodes.map((node) => [node.key, node]))
  const lookup = (end: 'from' | 'to'): Graph['outgoing'] => {
    const edges = groupBy(map.edges, (edge) => edge[end])
    return (key, type) => (edges.get(key) ?? []).filter((edge) => !type || edge.type === type)
  }
  const outgoing = lookup('from')
  return {
    ...map,
    node: (key) => nodes.get(key),
    outgoing,
    incoming: lookup('to'),
    tags: (key, kind) =>
      outgoing(key, 'tagged').flatMap((edge) => {
        const tag = nodes.get(edge.to)
        return tag?.kind === kind ? [tag.id] : []
      }),
  }
}

/** A map holds one edge of each identity. */
export function edgeIdentity({ type, from, to }: Pick<Edge, 'type' | 'from' | 'to'>): string {
  return `${type}\n${from}\n${to}`
}

// Apart from map.ts, so that the viewer's page does not bundle the schemas.

export const ACCESS_NOTES = { model: '', user: 'user only', read: 'local only', none: 'cannot be invoked' }

export function isEntryNode(node: GraphNode): boolean {
  return ENTRY_KINDS.some((kind) => kind === node.kind)
}
