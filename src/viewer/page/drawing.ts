import cytoscape, { type Core, type ElementDefinition, type LayoutOptions } from 'cytoscape'
import { oneLine, shorten } from '../../base/text.ts'
import { drawingStyle, paint } from './drawing-style.ts'
import { type Model, nameOf } from './model.ts'
import { toneOf } from './parts.ts'
import { isFiling, isMutual } from './relations.ts'
import type { Scene } from './scenes.ts'
import { go } from './state.ts'

const LONGEST_LABEL = 32
const PADDING = 36
/** A lone node would otherwise fill the screen. */
const LARGEST_FIT = 1.15

const FORCES: LayoutOptions = {
  name: 'cose',
  animate: false,
  nodeDimensionsIncludeLabels: true,
  idealEdgeLength: () => 45,
  nodeRepulsion: () => 12000,
  componentSpacing: 60,
}

/** Draws into an element that is already on the page. The caller destroys the result. */
export function draw(container: HTMLElement, model: Model, scene: Scene): Core {
  const drawing = cytoscape({
    container,
    elements: elementsOf(model, scene),
    style: drawingStyle(),
    layout: scene.centre ? { name: 'preset' } : FORCES,
    minZoom: 0.2,
    maxZoom: 3,
    autounselectify: true,
    boxSelectionEnabled: false,
  })
  const fitAll = (): void => {
    drawing.fit(undefined, PADDING)
    drawing.zoom(Math.min(drawing.zoom(), LARGEST_FIT)).center()
  }
  fitAll()
  drawing.on('resize', fitAll)
  drawing.on('tap', 'node', ({ target }) => go({ node: target.data('key') }))
  drawing.on('mouseover', 'node', ({ target }) => {
    container.title = target.data('title')
    container.style.cursor = 'pointer'
    drawing.elements().not(target.closedNeighborhood()).addClass('faded')
    target.connectedEdges().addClass('named')
  })
  drawing.on('mouseout', 'node', () => {
    container.title = ''
    container.style.cursor = ''
    drawing.elements().removeClass('faded named')
  })
  return drawing
}

function elementsOf(model: Model, { nodes, edges, centre }: Scene): ElementDefinition[] {
  // Numbers for ids, as cytoscape would read a name as a selector.
  const ids = new Map(nodes.map(({ node }, at) => [node.key, `n${at}`]))
  const namedEdges = centre || edges.filter(({ type }) => !isFiling(type)).length <= 12
  return [
    ...nodes.map(({ node, x, y }) => {
      const name = shorten(oneLine(nameOf(node)), LONGEST_LABEL)
      const below = node.plugin ? shorten(oneLine(node.plugin), LONGEST_LABEL) : node.kind
      const alarm = model.alarmOf(node.key)
      const label = centre ? `${name}\n${below}` : name
      const width = 24 + 6.6 * Math.max(name.length, below.length)
      return {
        data: { id: ids.get(node.key), key: node.key, title: node.id, label, width, color: paint(toneOf(node)) },
        position: { x, y },
        classes: [centre ? 'box' : 'point', node === centre ? 'centre' : node.kind, alarm].join(' '),
      }
    }),
    ...edges.map(({ from, to, type, origin }) => ({
      data: { source: ids.get(from), target: ids.get(to), label: type },
      classes: [origin, type, isMutual(type) && 'mutual', isFiling(type) && 'filing']
        .concat(namedEdges && (centre || !isFiling(type)) ? 'labelled' : false)
        .filter(Boolean)
        .join(' '),
    })),
  ]
}
