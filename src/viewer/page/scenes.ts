import { uniqueBy } from '../../base/collections.ts'
import { plural } from '../../base/text.ts'
import type { Edge, GraphNode } from '../../graph/map.ts'
import type { Link, Model } from './model.ts'
import { isFiling, isMutual } from './relations.ts'

/** With more than these, labels become too small to read. */
export const MOST_DRAWN = 50
const MOST_A_SIDE = 12
const COLUMN = 300
const ROW = 62

export interface Scene {
  nodes: { node: GraphNode; x: number; y: number }[]
  edges: Edge[]
  caption: string
  /** Set for a neighbourhood. */
  centre?: GraphNode
}

/** What points at the node stands on its left, and what it points at on its right. */
export function neighbourhoodOf(centre: GraphNode, links: Link[]): Scene {
  const neighbours = uniqueBy(links, ({ other }) => other).filter(({ other }) => other !== centre)
  const shown = neighbours.slice(0, 2 * MOST_A_SIDE)
  const isLopsided = [true, false].some(
    (side) => shown.filter(({ isOutgoing }) => isOutgoing === side).length > MOST_A_SIDE,
  )
  const isFree = ({ edge }: Link): boolean => isLopsided || isMutual(edge.type)
  const left = shown.filter((link) => !isFree(link) && !link.isOutgoing)
  const right = shown.filter((link) => !isFree(link) && link.isOutgoing)
  for (const link of shown.filter(isFree)) (left.length <= right.length ? left : right).push(link)

  const column = (side: Link[], x: number): Scene['nodes'] =>
    shown
      .filter((link) => side.includes(link))
      .map(({ other }, row) => ({ node: other, x, y: (row - (side.length - 1) / 2) * ROW }))
  const drawn = new Set(shown.map(({ other }) => other))
  const count = plural(neighbours.length, 'neighbour')
  return {
    centre,
    nodes: [{ node: centre, x: 0, y: 0 }, ...column(left, -COLUMN), ...column(right, COLUMN)],
    edges: links.filter(({ other }) => drawn.has(other)).map(({ edge }) => edge),
    caption: shown.length < neighbours.length ? `${shown.length} of ${count}; the panel lists all` : count,
  }
}

/** A few entries, with their relations to one another and the plugins, tags or conditions that they hang on. */
export function selectionOf(model: Model, entries: GraphNode[], type: string | undefined): Scene {
  const chosen = new Set(entries)
  const links = entries
    .flatMap(({ key }) => model.linksOf(key, type))
    .filter(({ edge, other }) => type || chosen.has(other) || (edge.type !== 'tagged' && !other.scope))
    .sort((a, b) => Number(isFiling(b.edge.type)) - Number(isFiling(a.edge.type)))
  const nodes = [...new Set([...entries, ...links.map(({ other }) => other)])].slice(0, 1.5 * MOST_DRAWN)
  const edges = [...new Set(links.flatMap(({ edge, other }) => (nodes.includes(other) ? [edge] : [])))]
  // A sunflower spiral: the layout starts from the same even spread every time.
  const spread = nodes.map((node, at) => {
    const [radius, angle] = [ROW * Math.sqrt(at + 1), at * Math.PI * (3 - Math.sqrt(5))]
    return { node, x: radius * Math.cos(angle), y: radius * Math.sin(angle) }
  })
  return { nodes: spread, edges, caption: 'Click a node for its neighbourhood' }
}
