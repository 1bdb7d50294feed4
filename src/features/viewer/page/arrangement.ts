import type { CollectionReturnValue, Core, NodeSingular } from 'cytoscape'
import { groupBy } from '../../../base/collections.ts'
import { sum } from '../../../base/numbers.ts'

const GAP = 18
/** Room between two layers for an edge's label. */
const LAYER_GAP = 48
/** A layer with more nodes is folded into several rows. */
const MOST_A_ROW = 6
/** The area is widened by this much at a time, until the whole has the shape of the window. */
const WIDENING = 1.1

interface Island {
  nodes: CollectionReturnValue
  box: { x1: number; y1: number; w: number; h: number }
}

interface Position extends Island {
  x: number
  y: number
  right: number
  bottom: number
}

/** Lays out each connected group by itself, and packs the groups, so that no edge crosses a stranger. */
export function arrange(drawing: Core): void {
  const islands = drawing
    .elements()
    .components()
    // They come in the reverse order of their nodes.
    .reverse()
    .sort((a, b) => b.nodes().length - a.nodes().length)
    .map((nodes): Island => {
      inLayers(nodes)
      return { nodes, box: nodes.boundingBox() }
    })
  // A hidden or squeezed window has no shape to fit.
  const shape = drawing.height() > 0 ? drawing.width() / drawing.height() : 1
  let width = Math.max(...islands.map(({ box }) => box.w))
  while (packed(islands, width).height * shape > width) width *= WIDENING
  for (const { nodes, box, x, y } of packed(islands, width).places)
    nodes.nodes().shift({ x: x - box.x1, y: y - box.y1 })
}

/** Rows by distance from where the edges start. Cytoscape's own layouts let wide boxes overlap, or waste the height. */
function inLayers(island: CollectionReturnValue): void {
  const layers: NodeSingular[][] = []
  const { ele: root } = island.nodes().max((node) => node.outdegree(false) - island.length * node.indegree(false))
  island.breadthFirstSearch({
    roots: root,
    visit(node, _edge, _previous, _at, depth) {
      layers[depth] = [...(layers[depth] ?? []), node]
    },
  })
  const rows = layers.flatMap((layer) => [
    ...groupBy(layer, (node) => Math.floor(layer.indexOf(node) / MOST_A_ROW)).values(),
  ])
  rows.forEach((row, at) => {
    let x = -sum(row.map((node) => node.width() + GAP)) / 2
    for (const node of row) {
      node.position({ x: x + node.width() / 2, y: at * (root.height() + LAYER_GAP) })
      x += node.width() + GAP
    }
  })
  island
    .edges()
    .filter((edge) => edge.source().position('y') === edge.target().position('y'))
    .addClass('level')
}

/** Each island takes the highest free place, beside or below one that is already set. */
function packed(islands: Island[], width: number): { places: Position[]; height: number } {
  const places: Position[] = []
  for (const island of islands) {
    const { w, h } = island.box
    const isFree = (x: number, y: number): boolean =>
      places.every((set) => x >= set.right || y >= set.bottom || x + w + GAP <= set.x || y + h + GAP <= set.y)
    const [{ x, y } = { x: 0, y: 0 }] = places
      .flatMap((set) => [
        { x: set.right, y: set.y },
        { x: set.x, y: set.bottom },
        { x: 0, y: set.bottom },
      ])
      .filter((corner) => corner.x + w <= width && isFree(corner.x, corner.y))
      .sort((a, b) => a.y - b.y || a.x - b.x)
    places.push({ ...island, x, y, right: x + w + GAP, bottom: y + h + GAP })
  }
  return { places, height: Math.max(...places.map(({ bottom }) => bottom)) }
}
