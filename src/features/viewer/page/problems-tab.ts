import { groupBy } from '../../../base/collections.ts'
import type { PageProblem } from '../data.ts'
import { element, paged } from './dom.ts'
import type { Model } from './model.ts'
import { empty, nodeLink, problemCard } from './parts.ts'

const PAGE = 20

export function problemsTabOf({ problems, graph }: Model): HTMLElement {
  const card = (problem: PageProblem): HTMLElement => {
    const node = graph.node(problem.key ?? '')
    return problemCard(problem, node ? nodeLink(node) : problem.id)
  }
  const groups = [...groupBy(problems, ({ title }) => title)].map(([title, group]) =>
    element(
      'details',
      { open: group[0]?.severity !== 'note' },
      element('summary', '', title, element('span', 'count', group.length)),
      paged(group, PAGE, card),
    ),
  )
  return element('div', 'sheet', groups.length > 0 ? groups : empty('No problems found.'))
}
