import { groupBy } from '../../../base/collections.ts'
import type { GraphNode } from '../../../graph/map.ts'
import type { PageProblem } from '../problems.ts'
import { type Content, element, paged } from './dom.ts'
import { groupOf, isOverflow, type Model } from './model.ts'
import { costText, empty, nodeLink, problemCard } from './parts.ts'
import { addressWith, NO_FILTERS } from './state.ts'

const CARDS_A_PAGE = 20
const NAMES_A_PAGE = 100

export function problemsTabOf(model: Model): HTMLElement {
  const card = (problem: PageProblem): HTMLElement => {
    const nodes = problem.keys.flatMap((key) => model.graph.node(key) ?? [])
    if (isOverflow(problem)) return problemCard(problem, undefined, namesByPlugin(model, nodes))
    return problemCard(problem, nodes.length > 0 ? nodes.map(nodeLink) : problem.id)
  }
  const groups = [...groupBy(model.problems, ({ title }) => title)].map(([title, group]) => {
    const [first] = group
    const href = addressWith({ ...NO_FILTERS, tab: '', node: '', problems: first?.rule })
    const count = first && isOverflow(first) ? first.keys.length : group.length
    return element(
      'details',
      { open: first?.severity !== 'note' },
      element('summary', '', title, element('span', 'count', count)),
      group.some(({ keys }) => keys.length > 0) && element('a', { className: 'action', href }, 'Show these on the map'),
      paged(group, CARDS_A_PAGE, card),
    )
  })
  return element('div', 'sheet', groups.length > 0 ? groups : empty('No problems found.'))
}

function namesByPlugin(model: Model, nodes: GraphNode[]): Content {
  const groups = [...groupBy(nodes, groupOf)].sort((a, b) => b[1].length - a[1].length)
  return paged(groups, CARDS_A_PAGE, ([name, members]) =>
    element(
      'details',
      { className: 'owner', open: groups.length === 1 },
      element(
        'summary',
        '',
        name,
        element('span', 'count', `${members.length} name only`),
        element('span', 'muted', ` ${costText(model.costOf(name))}`),
      ),
      element('div', 'names', paged(members, NAMES_A_PAGE, nodeLink)),
    ),
  )
}
