/** The middle of the map: chooses between a drawing, the overview and the pairs, and says what each leaves out. */

import type { Core } from 'cytoscape'
import { unique } from '../../../base/collections.ts'
import { isEntryNode } from '../../../graph/graph.ts'
import type { Edge, GraphNode } from '../../../graph/map.ts'
import { type Content, element } from './dom.ts'
import { draw } from './drawing.ts'
import type { Model } from './model.ts'
import { emptyLibrary, nothingMatches } from './notices.ts'
import { overviewOf } from './overview.ts'
import { pairsOf } from './pairs.ts'
import { paneIn } from './panes.ts'
import { dot, toneOf } from './parts.ts'
import { ORIGIN_WORDS } from './relations.ts'
import { MOST_DRAWN, neighbourhoodOf, type Scene, selectionOf } from './scenes.ts'
import { type Arrival, listAddress, type State } from './state.ts'

/** Laying a graph out takes longer than a keystroke. */
const TYPING_PAUSE_MS = 120

function legendOf(model: Model, caption: string, nodes: GraphNode[], edges?: Edge[]): HTMLElement {
  const item = (sign: HTMLElement, text: string): HTMLElement => element('span', '', sign, text)
  const alarms = unique(nodes.flatMap(({ key }) => model.alarmOf(key) ?? []))
  return element(
    'div',
    'legend',
    element('span', 'caption', caption),
    unique(nodes.map(toneOf)).map((tone) => tone !== 'other' && item(dot(tone), tone)),
    alarms.some((alarm) => alarm !== 'bare') && item(dot('ring'), 'problem'),
    !edges && alarms.includes('bare') && item(dot('hollow'), 'name only'),
    edges?.some(({ type }) => type === 'overlaps-with') && item(element('i', 'stroke overlap'), 'overlap'),
    unique(edges?.map(({ origin }) => origin) ?? []).map((origin) =>
      item(element('i', `stroke ${origin}`), ORIGIN_WORDS[origin]),
    ),
  )
}

interface Stage {
  area: HTMLElement
  show(state: State, arrival: Arrival, found: GraphNode[], open: GraphNode | undefined): void
}

export function stageOf(model: Model): Stage {
  const area = element('section', { className: 'stage', ariaLabel: 'Map', tabIndex: 0 })
  const showView = paneIn(area)
  let drawing: Core | undefined
  let timer: number | undefined
  let lastSearch: string | undefined

  function showScene(scene: Scene, delay: number): void {
    const frame = element('div', 'frame')
    const nodes = scene.nodes.map(({ node }) => node)
    showView('drawing', true, () => [legendOf(model, scene.caption, nodes, scene.edges), frame])
    timer = window.setTimeout(() => {
      drawing = draw(frame, model, scene)
    }, delay)
  }

  /** Nothing where the results are few enough to draw. */
  function listFor(state: State, found: GraphNode[]): (() => Content) | undefined {
    const isEmpty = model.entries.every(({ scope }) => scope === 'builtin')
    if (isEmpty && (found.length === 0 || listAddress() === '#')) return () => emptyLibrary(model)
    if (found.length === 0) return nothingMatches
    if (state.edge === 'overlaps-with') return () => pairsOf(model, found)
    // Tags and plugins have no relations among themselves to draw.
    if (!state.edge && !found.some(isEntryNode)) return () => overviewOf(model, found)
    if (found.length <= MOST_DRAWN) return undefined
    const caption = `Too many to draw their relations. Open one, or narrow the ${found.length} down to ${MOST_DRAWN}.`
    return () => [legendOf(model, caption, found), overviewOf(model, found, state.edge)]
  }

  return {
    area,
    show(state, { isNewList }, found, open) {
      clearTimeout(timer)
      drawing?.destroy()
      const list = listFor(state, found)
      if (open) showScene(neighbourhoodOf(model, open, state.edge), 0)
      else if (list) showView(listAddress(), isNewList, list)
      else showScene(selectionOf(model, found, state.edge), state.search === lastSearch ? 0 : TYPING_PAUSE_MS)
      lastSearch = state.search
    },
  }
}
