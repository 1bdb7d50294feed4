import { groupBy } from '../../../base/collections.ts'
import { oneLine, plural } from '../../../base/text.ts'
import { ACCESS_NOTES } from '../../../graph/graph.ts'
import type { GraphNode } from '../../../graph/map.ts'
import { type Content, element, paged } from './dom.ts'
import { isOverflow, type Link, type Model, nameOf } from './model.ts'
import { costText, dot, kindName, nodeLink, place, problemCard, titleOf, toneOf, usesText } from './parts.ts'
import { byInterest, hiddenByFilter, reasonOf, relationOf } from './relations.ts'
import { addressWith } from './state.ts'

const LINKS_A_PAGE = 25

/** What a node is, what is wrong with it, and where each of its edges comes from. */
export function detailsOf(model: Model, node: GraphNode, type: string | undefined): Content {
  const { key, id, kind, scope, access = 'model', description, path = '', triggers = [], contract } = node
  const links = model.linksOf(key, type).sort(byInterest)
  const hidden = model.linksOf(key).length - links.length
  const facts = [
    kindName(kind),
    scope !== 'plugin' && scope,
    ACCESS_NOTES[access],
    model.alarmOf(key) === 'unloaded' ? 'not loaded' : usesText(model, node),
    kind === 'plugin' && costText(model.costOf(id)),
  ]
  const problems = (areNotes: boolean): Content =>
    model
      .problemsOf(key)
      .filter((problem) => !isOverflow(problem) && (problem.severity === 'note') === areNotes)
      .map((problem) => problemCard(problem, problem.title))
  const action = (text: string, href: string): HTMLElement => element('a', { className: 'action', href }, text)
  return [
    element('div', 'kind', dot(toneOf(node)), facts.filter(Boolean).join(' · ')),
    element('h2', { className: 'headline', tabIndex: -1 }, oneLine(titleOf(node))),
    element('a', { className: 'close', href: addressWith({ node: '' }), ariaLabel: 'Close' }, '×'),
    description && description !== titleOf(node) && element('p', 'description', description),
    place(path),
    model.problemsOf(key).some(isOverflow) &&
      element(
        'p',
        'notice',
        'Claude Code’s own list has room for its name, but not for this description. ',
        action('See why', addressWith({ tab: 'problems' })),
      ),
    problems(false),
    hidden > 0 && element('p', 'notice', hiddenByFilter(hidden), ' ', action('Show all', addressWith({ edge: '' }))),
    [...groupBy(links, relationOf)].map(([relation, group]) => [
      element('h3', '', relation),
      paged(group, LINKS_A_PAGE, (link) => linkRow(link, node)),
    ]),
    triggers.length > 0 && [
      element('h3', '', `${plural(triggers.length, 'phrase')} that should lead here`),
      element('p', '', triggers.join(', ')),
    ],
    contract && [element('h3', '', 'contract'), element('pre', '', JSON.stringify(contract, null, 2))],
    problems(true),
  ]
}

function linkRow({ edge, other }: Link, own: GraphNode): HTMLElement {
  const { origin, file, line } = edge
  // Folders and sessions have no line to look up, and an overlap rests on two files.
  const hasSource = origin === 'declared' || (origin === 'inferred' && edge.type !== 'overlaps-with')
  return element(
    'div',
    'link',
    element('div', 'head', nodeLink(other)),
    element('div', 'muted reason', reasonOf(edge)),
    hasSource &&
      (file === own.path ? line !== undefined && place(`Line ${line} of ${nameOf(own)}`) : place(file, line)),
  )
}
