import type { Core } from 'cytoscape'
import { unique } from '../../../base/collections.ts'
import type { Edge, GraphNode } from '../../../graph/map.ts'
import { detailsOf } from './details.ts'
import { element, fill } from './dom.ts'
import { draw } from './drawing.ts'
import { type Model, matching } from './model.ts'
import { overviewOf } from './overview.ts'
import { dot, empty, toneOf } from './parts.ts'
import { byInterest } from './relations.ts'
import { resultsOf } from './results.ts'
import { MOST_DRAWN, neighbourhoodOf, type Scene, selectionOf } from './scenes.ts'
import type { State } from './state.ts'
import { toolbarOf } from './toolbar.ts'

/** Laying a graph out takes longer than a keystroke. */
const TYPING_PAUSE_MS = 120

function legendOf(caption: string, nodes: GraphNode[], edges: Edge[] = []): HTMLElement {
  const item = (sign: HTMLElement, text: string): HTMLElement => element('span', '', sign, text)
  return element(
    'footer',
    'legend',
    element('span', 'caption', caption),
    unique(nodes.map(toneOf)).map((tone) => tone !== 'other' && item(dot(tone), tone)),
    item(dot('ring'), 'problem'),
    edges.some(({ type }) => type === 'overlaps-with') && item(element('i', 'stroke overlap'), 'overlap'),
    unique(edges.map(({ origin }) => origin)).map((origin) => item(element('i', `stroke ${origin}`), origin)),
  )
}

/** The results on the left, the overview or a drawing in the middle, and the open node on the right. */
export function mapTabOf(model: Model): { tab: HTMLElement; show(state: State): void } {
  const toolbar = toolbarOf(model)
  const results = element('nav', { className: 'results', ariaLabel: 'Results' })
  const stage = element('div', 'stage')
  const details = element('aside', { className: 'details', ariaLabel: 'Details' })
  let drawing: Core | undefined
  let timer: number | undefined
  let lastSearch: string | undefined

  function stageScene(scene: Scene, delay: number): void {
    const canvas = element('div', { className: 'canvas', role: 'img', ariaLabel: `${scene.nodes.length} nodes` })
    fill(
      stage,
      canvas,
      legendOf(
        scene.caption,
        scene.nodes.map(({ node }) => node),
        scene.edges,
      ),
    )
    timer = window.setTimeout(() => {
      drawing = draw(canvas, model, scene)
    }, delay)
  }

  return {
    tab: element('div', 'map', toolbar.bar, element('div', 'columns', results, stage, details)),
    show(state) {
      clearTimeout(timer)
      drawing?.destroy()
      const found = matching(model, state)
      const open = model.graph.node(state.node ?? '')
      const links = open ? model.linksOf(open.key, state.edge).sort(byInterest) : []
      toolbar.show(state)
      fill(results, resultsOf(model, found, open))
      results.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' })
      details.hidden = !open
      fill(details, open && detailsOf(model, open, links))
      details.scrollTop = 0

      if (open) stageScene(neighbourhoodOf(open, links), 0)
      else if (found.length === 0) fill(stage, empty(model.entries.length ? 'Nothing matches.' : 'No skills found.'))
      else if (found.length <= MOST_DRAWN)
        stageScene(selectionOf(model, found, state.edge), state.search === lastSearch ? 0 : TYPING_PAUSE_MS)
      else
        fill(stage, overviewOf(model, found), legendOf(`Click a square, or narrow to ${MOST_DRAWN} for a graph`, found))
      lastSearch = state.search
    },
  }
}
