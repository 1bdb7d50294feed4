import type { GraphNode } from '../../../graph/map.ts'
import { detailsOf } from './details.ts'
import { element, fill } from './dom.ts'
import { matching } from './filters.ts'
import type { Model } from './model.ts'
import { missingNotices } from './notices.ts'
import { paneIn } from './panes.ts'
import { markOpenRow, resultsOf, walkWithArrows } from './results.ts'
import { stageOf } from './stage.ts'
import { type Arrival, addressWith, go, listAddress, type State } from './state.ts'
import { toolbarOf } from './toolbar.ts'

interface MapTab {
  tab: HTMLElement
  show(state: State, arrival: Arrival): void
  /** Moves the focus, once the panes are back at their positions. */
  settle(): void
}

/** The results on the left, the overview or a drawing in the middle, and the open node on the right. */
export function mapTabOf(model: Model): MapTab {
  const toolbar = toolbarOf(model)
  const stage = stageOf(model)
  const notices = element('div', { className: 'notices', role: 'status' })
  const results = element('nav', { className: 'results', ariaLabel: 'Results' })
  const details = element('section', { className: 'details', ariaLabel: 'Details', tabIndex: 0 })
  const columns = element('div', 'columns', results, details, stage.area)
  const tab = element('div', 'map', toolbar.bar, notices, columns)
  const [showResults, showDetails] = [paneIn(results), paneIn(details)]
  let open: GraphNode | undefined
  let settled: GraphNode | undefined
  /** What had the focus before a node was opened, and gets it back. */
  let opener: Element | null = null

  walkWithArrows(results, toolbar.search)
  addEventListener('keydown', (event) => {
    if (event.key !== 'Escape' || !tab.isConnected) return
    // Browsers would empty the search field.
    event.preventDefault()
    if (open) go({ node: '' })
  })

  return {
    tab,
    show(state, arrival) {
      const found = matching(model, state)
      if (!open) opener = document.activeElement
      // A link that someone typed may name an agent by its id.
      const node = model.graph.node(state.node ?? '') ?? model.entries.find(({ id }) => id === state.node)
      open = node
      tab.classList.toggle('open', Boolean(node))
      tab.classList.toggle('paired', state.edge === 'overlaps-with')
      toolbar.show(state)
      fill(notices, missingNotices(model, state, node))
      showResults(listAddress(), arrival.isNewList, () => resultsOf(model, found, node))
      details.hidden = !node
      if (node) showDetails(addressWith({}), !arrival.isReturn, () => detailsOf(model, node, state.edge))
      stage.show(state, arrival, found.nodes, node)
    },
    settle() {
      const row = markOpenRow(results, open)
      const isInToolbar = toolbar.bar.contains(document.activeElement)
      if (open && (open !== settled || !isInToolbar)) details.querySelector('h2')?.focus({ preventScroll: true })
      if (open && open !== settled) row?.scrollIntoView({ block: 'nearest' })
      if (!open && settled && !isInToolbar) {
        const isThere = opener !== document.body && opener?.isConnected
        const target = isThere && opener instanceof HTMLElement ? opener : toolbar.search
        target.focus({ preventScroll: true })
      }
      settled = open
    },
  }
}
