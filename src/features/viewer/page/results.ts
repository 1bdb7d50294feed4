import { oneLine, plural } from '../../../base/text.ts'
import type { GraphNode } from '../../../graph/map.ts'
import { type Content, element, paged } from './dom.ts'
import { ANY_PROBLEM, type Matches } from './filters.ts'
import { type Model, nameOf } from './model.ts'
import { addressOf, alarmBadge, dot, toneOf } from './parts.ts'
import { addressWith, currentState, NO_FILTERS } from './state.ts'

const PAGE = 100

export function resultsOf(model: Model, { nodes, total, isPartial }: Matches, open: GraphNode | undefined): Content {
  const { problems, search } = currentState()
  const row = (node: GraphNode): HTMLElement => {
    const alarm = model.alarmOf(node.key)
    return element(
      'a',
      { className: 'row', href: addressOf(node), title: node.id, tabIndex: -1 },
      dot(toneOf(node)),
      element('span', 'name', oneLine(nameOf(node))),
      (alarm !== 'bare' || Boolean(problems)) && alarmBadge(alarm),
      element('span', 'muted group', node.plugin ?? node.scope),
    )
  }
  const hidden = total - nodes.length
  const unloaded = problems || search ? 0 : model.unloaded.length
  const href = addressWith({ ...NO_FILTERS, node: '', tab: '', problems: ANY_PROBLEM })
  // The open node's row stays drawn, however far down it is.
  const size = Math.max(PAGE, open ? nodes.indexOf(open) + 1 : 0)
  return [
    element('h2', '', plural(nodes.length, 'result'), hidden > 0 && ` · ${hidden} filtered out`),
    isPartial && nodes.length > 0 && element('p', 'muted', 'Nothing has all of your words. These have the most.'),
    unloaded > 0 && element('p', '', element('a', { className: 'action', href }, `${unloaded} not loaded`)),
    paged(nodes, size, row),
  ]
}

const rowsIn = (list: HTMLElement): HTMLAnchorElement[] => [...list.querySelectorAll<HTMLAnchorElement>('.row')]

/** The list is one stop for Tab, at the open node's row or else the first. Returns the open node's row. */
export function markOpenRow(list: HTMLElement, open: GraphNode | undefined): HTMLElement | undefined {
  const rows = rowsIn(list)
  const address = open && addressOf(open)
  const current = rows.find((row) => row.getAttribute('href') === address)
  for (const row of rows)
    Object.assign(row, { ariaCurrent: String(row === current), tabIndex: row === (current ?? rows[0]) ? 0 : -1 })
  return current
}

/** The arrow keys go from the search down the list, and back. */
export function walkWithArrows(list: HTMLElement, search: HTMLElement): void {
  const walk = (event: KeyboardEvent): void => {
    const step = Number(event.key === 'ArrowDown') - Number(event.key === 'ArrowUp')
    if (step === 0) return
    event.preventDefault()
    const stops: (Element | null)[] = [search, ...list.querySelectorAll('.row, .more')]
    const next = stops[stops.indexOf(document.activeElement) + step]
    if (next instanceof HTMLElement) next.focus()
  }
  for (const part of [list, search]) part.addEventListener('keydown', walk)
}
