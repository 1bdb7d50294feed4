import { unique, uniqueBy } from '../../../base/collections.ts'
import { plural } from '../../../base/text.ts'
import { isEntryNode } from '../../../graph/graph.ts'
import type { Edge, GraphNode } from '../../../graph/map.ts'
import type { Link, Model } from './model.ts'
import { byInterest, hiddenByFilter, isFiling, isMutual } from './relations.ts'

/** With more than these, labels become too small to read. */
export const MOST_DRAWN = 50
const MOST_A_SIDE = 12
const COLUMN = 270
/** A few neighbours spread out, which leaves room for the labels of their edges. */
const ROW = { least: 58, most: 104 }
const COLUMN_HEIGHT = 520

export interface Scene {
  nodes: { node: GraphNode; x: number; y: number }[]
  edges: Edge[]
  caption: string
  /** Set for a neighbourhood. Other scenes are arranged once their boxes have a size. */
  centre?: GraphNode
}

/** What points at the node stands on its left, and what it points at on its right. */
export function neighbourhoodOf(model: Model, centre: GraphNode, type: string | undefined): Scene {
  const links = model.linksOf(centre.key, type).sort(byInterest)
  const hidden = model.linksOf(centre.key).length - links.length
  const neighbours = uniqueBy(links, ({ other }) => other).filter(({ other }) => other !== centre)
  const shown = neighbours.slice(0, 2 * MOST_A_SIDE)
  const isLopsided = [true, false].some(
    (side) => shown.filter(({ isOutgoing }) => isOutgoing === side).length > MOST_A_SIDE,
  )
  const isFree = ({ edge }: Link): boolean => isLopsided || isMutual(edge.type)
  const left = shown.filter((link) => !isFree(link) && !link.isOutgoing)
  const right = shown.filter((link) => !isFree(link) && link.isOutgoing)
  for (const link of shown.filter(isFree)) (left.length <= right.length ? left : right).push(link)

  const column = (side: Link[], x: number): Scene['nodes'] => {
    const step = Math.max(ROW.least, Math.min(ROW.most, COLUMN_HEIGHT / side.length))
    return shown
      .filter((link) => side.includes(link))
      .map(({ other }, row) => ({ node: other, x, y: (row - (side.length - 1) / 2) * step }))
  }
  const drawn = new Set(shown.map(({ other }) => other))
  const count = plural(neighbours.length, 'neighbour')
  const caption = shown.length < neighbours.length ? `${shown.length} of ${count} drawn; the panel lists all` : count
  return {
    centre,
    nodes: [{ node: centre, x: 0, y: 0 }, ...column(left, -COLUMN), ...column(right, COLUMN)],
    edges: links.filter(({ other }) => drawn.has(other)).map(({ edge }) => edge),
    caption: hidden > 0 ? `${caption}. ${hiddenByFilter(hidden)}` : caption,
  }
}

/** A few entries, with their relations to one another and to conditions, servers and types. */
export function selectionOf(model: Model, entries: GraphNode[], type: string | undefined): Scene {
  const chosen = new Set(entries)
  const all = entries.flatMap(({ key }) => model.linksOf(key))
  const ofType = all.filter(({ edge }) => !type || edge.type === type)
  const links = ofType.filter(
    ({ edge, other }) => type || chosen.has(other) || (!isFiling(edge.type) && !isEntryNode(other)),
  )
  const nodes = unique([...entries, ...links.map(({ other }) => other)]).slice(0, 1.5 * MOST_DRAWN)
  const edges = unique(links.flatMap(({ edge, other }) => (nodes.includes(other) ? [edge] : [])))
  const countOf = (some: Link[]): number => unique(some.map(({ edge }) => edge)).length
  const [wanted, hidden] = [countOf(ofType), countOf(all) - countOf(ofType)]
  const caption = [
    edges.length < wanted
      ? `${edges.length} of ${plural(wanted, 'relation')} drawn. Open a box for all of its own.`
      : `${plural(wanted, 'relation')} drawn.`,
    hidden > 0 && hiddenByFilter(hidden),
  ]
  return { nodes: nodes.map((node) => ({ node, x: 0, y: 0 })), edges, caption: caption.filter(Boolean).join(' ') }
}
