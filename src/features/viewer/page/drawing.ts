import cytoscape, { type Core, type ElementDefinition } from 'cytoscape'
import { groupBy, unique } from '../../../base/collections.ts'
import { oneLine, plural, shorten } from '../../../base/text.ts'
import { arrange } from './arrangement.ts'
import { element, fill } from './dom.ts'
import { drawingStyle, paint } from './drawing-style.ts'
import { type Model, nameOf } from './model.ts'
import { kindName, toneOf } from './parts.ts'
import { isFiling, isMutual, wordingOf } from './relations.ts'
import type { Scene } from './scenes.ts'
import { go } from './state.ts'

const LONGEST_LABEL = 32
const PADDING = 20
/** With more edges than this, an edge is named only while the pointer is on one of its ends. */
const MOST_LABELLED = 16
/** A lone node would otherwise fill the screen. */
const LARGEST_FIT = 1.15
const ZOOM_STEP = 1.4
/** Turning the wheel by this many pixels is one step. */
const WHEEL_STEP = 120

/** Draws into an element that is already on the page. The caller destroys the result. */
export function draw(frame: HTMLElement, model: Model, scene: Scene): Core {
  const container = element('div', { className: 'canvas', role: 'img', ariaLabel: plural(scene.nodes.length, 'node') })
  fill(frame, container)
  const drawing = cytoscape({
    container,
    elements: elementsOf(model, scene),
    style: drawingStyle(),
    layout: { name: 'preset' },
    minZoom: 0.2,
    maxZoom: 3,
    userZoomingEnabled: false,
    autounselectify: true,
    boxSelectionEnabled: false,
  })
  if (!scene.centre) arrange(drawing)
  frame.append(zoomControls(drawing, container))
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

/** The wheel and a finger scroll the page. Zooming takes a button or Ctrl, and only then does a finger pan. */
function zoomControls(drawing: Core, container: HTMLElement): HTMLElement {
  let fitted = 0
  const fitAll = (): void => {
    drawing.fit(undefined, PADDING)
    fitted = drawing.zoom(Math.min(drawing.zoom(), LARGEST_FIT)).center().zoom()
  }
  const zoomBy = (steps: number, x = drawing.width() / 2, y = drawing.height() / 2): void => {
    drawing.zoom({ level: drawing.zoom() * ZOOM_STEP ** steps, renderedPosition: { x, y } })
  }
  const onWheel = (event: WheelEvent): void => {
    event.stopPropagation()
    if (!event.ctrlKey && !event.metaKey) return
    event.preventDefault()
    zoomBy(-event.deltaY / WHEEL_STEP, event.offsetX, event.offsetY)
  }
  // Both are caught on their way down, before cytoscape claims them.
  container.addEventListener('wheel', onWheel, { capture: true, passive: false })
  container.addEventListener('touchstart', (event) => drawing.zoom() <= fitted && event.stopPropagation(), true)
  fitAll()
  drawing.on('resize', fitAll)
  return element(
    'div',
    'zoom',
    element('button', { ariaLabel: 'Zoom in', onclick: () => zoomBy(1) }, '+'),
    element('button', { ariaLabel: 'Zoom out', onclick: () => zoomBy(-1) }, '−'),
    element('button', { onclick: fitAll }, 'Fit'),
  )
}

function elementsOf(model: Model, { nodes, edges, centre }: Scene): ElementDefinition[] {
  // Numbers for ids, as cytoscape would read a name as a selector.
  const ids = new Map(nodes.map(({ node }, at) => [node.key, `n${at}`]))
  const isOnePlugin = !centre && unique(nodes.flatMap(({ node }) => node.plugin ?? [])).length === 1
  const bundles = [...groupBy(edges, ({ from, to }) => `${from}\n${to}`).values()]
  const isLabelled = bundles.length <= MOST_LABELLED
  return [
    ...nodes.map(({ node, x, y }) => {
      const name = shorten(oneLine(nameOf(node)), LONGEST_LABEL)
      const below = node.plugin ? shorten(oneLine(node.plugin), LONGEST_LABEL) : kindName(node.kind)
      const alarm = model.alarmOf(node.key)
      const lines = isOnePlugin && node.plugin ? [name] : [name, below]
      const label = lines.join('\n')
      const height = 12 + 15 * lines.length
      const width = 20 + 6.2 * Math.max(...lines.map(({ length }) => length))
      return {
        data: {
          id: ids.get(node.key),
          key: node.key,
          title: node.id,
          label,
          width,
          height,
          color: paint(toneOf(node)),
        },
        position: { x, y },
        classes: [node === centre ? 'centre' : '', alarm].join(' '),
      }
    }),
    ...bundles.flatMap((bundle) =>
      // Edges between the same two nodes share a line, as their labels would cover one another.
      bundle.slice(0, 1).map(({ from, to, type, origin }) => ({
        data: {
          source: ids.get(from),
          target: ids.get(to),
          label: unique(bundle.map((edge) => wordingOf(edge.type))).join('\n'),
        },
        classes: [
          origin,
          type,
          bundle.every((edge) => isMutual(edge.type)) && 'mutual',
          isFiling(type) && 'filing',
          (isLabelled || (centre && !isFiling(type))) && 'labelled',
        ]
          .filter(Boolean)
          .join(' '),
      })),
    ),
  ]
}
