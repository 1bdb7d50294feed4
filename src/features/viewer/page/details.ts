import { groupBy } from '../../../base/collections.ts'
import { oneLine, plural } from '../../../base/text.ts'
import { dayOf } from '../../../base/time.ts'
import { ACCESS_NOTES } from '../../../graph/graph.ts'
import type { GraphNode } from '../../../graph/map.ts'
import { type Child, element, paged } from './dom.ts'
import type { Link, Model } from './model.ts'
import { dot, nodeLink, place, problemCard, toneOf } from './parts.ts'
import { relationOf } from './relations.ts'
import { addressWith } from './state.ts'

const LINKS_A_PAGE = 25

/** What a node is, what is wrong with it, and where each of its edges comes from. */
export function detailsOf(model: Model, node: GraphNode, links: Link[]): Child {
  const { key, id, kind, scope, access = 'model', description, path = '', triggers = [], contract } = node
  const used = model.stats?.frequent.find((entry) => entry.key === key)
  const facts = [
    scope !== 'plugin' && scope,
    ACCESS_NOTES[access],
    used && `${plural(used.uses, 'use')}, last ${dayOf(used.lastUsedAt)}`,
  ]
  const problems = (areNotes: boolean): Child =>
    model
      .problemsOf(key)
      .filter(({ severity }) => (severity === 'note') === areNotes)
      .map((problem) => problemCard(problem, problem.title))
  return [
    element('a', { className: 'close', href: addressWith({ node: '' }), ariaLabel: 'Close' }, '×'),
    element('div', 'kind', dot(toneOf(node)), [kind, ...facts].filter(Boolean).join(' · ')),
    element('h1', '', oneLine(id)),
    description && element('p', 'description', description),
    place(path),
    problems(false),
    [...groupBy(links, relationOf)].map(([relation, group]) => [
      element('h2', '', relation),
      paged(group, LINKS_A_PAGE, (link) => linkRow(link, path)),
    ]),
    triggers.length > 0 && [element('h2', '', 'triggers'), element('p', '', triggers.join(', '))],
    contract && [element('h2', '', 'contract'), element('pre', '', JSON.stringify(contract, null, 2))],
    problems(true),
  ]
}

function linkRow({ edge, other }: Link, ownPath: string): HTMLElement {
  const { origin, evidence, weight, sessions, lift, file, line } = edge
  const figures = [
    weight !== undefined && `strength ${weight}`,
    sessions !== undefined && plural(sessions, 'session'),
    lift !== undefined && `lift ${lift}`,
  ].filter(Boolean)
  return element(
    'div',
    'link',
    element('div', 'head', nodeLink(other), element('span', `badge ${origin}`, origin)),
    element('div', 'muted', evidence && `“${evidence}” `, element('span', 'facts', figures.join(' · '))),
    file === ownPath ? place(line ? `this file, line ${line}` : 'this file') : place(file, line),
  )
}
