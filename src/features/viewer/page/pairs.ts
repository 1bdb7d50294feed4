import { oneLine, plural } from '../../../base/text.ts'
import type { Edge, GraphNode } from '../../../graph/map.ts'
import { type Content, element, paged } from './dom.ts'
import type { Model } from './model.ts'
import { alarmBadge, nodeLink, place, usesText } from './parts.ts'
import { reasonOf } from './relations.ts'

const PAIRS_A_PAGE = 20

/** The overlaps of these entries, strongest first, with what it takes to choose between two. */
export function pairsOf(model: Model, found: GraphNode[]): HTMLElement {
  const keys = new Set(found.map(({ key }) => key))
  const all = model.edges.filter(({ type }) => type === 'overlaps-with')
  const pairs = all
    .filter(({ from, to }) => keys.has(from) || keys.has(to))
    .sort((a, b) => (b.weight ?? 1) - (a.weight ?? 1))
  const hidden = all.length - pairs.length

  const side = (node: GraphNode | undefined): Content =>
    node &&
    element(
      'div',
      'side',
      element('div', 'head', nodeLink(node), alarmBadge(model.alarmOf(node.key))),
      element('div', 'muted', [node.kind, usesText(model, node)].filter(Boolean).join(' · ')),
      element('p', 'description', oneLine(node.description ?? '') || 'It has no description.'),
      place(node.path ?? ''),
    )
  const pair = (edge: Edge): HTMLElement => {
    const [one, other] = [edge.from, edge.to].map((key) => model.graph.node(key))
    const isTeam = one?.plugin !== undefined && one.plugin === other?.plugin && one.kind !== other.kind
    return element(
      'div',
      'pair card',
      element('p', 'reason', reasonOf(edge), isTeam && ' They come with one plugin, and one may start the other.'),
      [one, other].map(side),
    )
  }
  return element(
    'div',
    'pairs',
    element('h2', 'headline', `${plural(pairs.length, 'pair')} competing for the same requests, strongest first`),
    hidden > 0 && element('p', 'muted', `The search and the filters hide ${hidden} more.`),
    paged(pairs, PAIRS_A_PAGE, pair),
  )
}
