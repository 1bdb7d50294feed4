import { groupBy } from '../../../base/collections.ts'
import { plural } from '../../../base/text.ts'
import type { GraphNode } from '../../../graph/map.ts'
import { type Child, element, paged } from './dom.ts'
import { groupOf, type Model } from './model.ts'
import { addressOf, toneOf } from './parts.ts'
import { addressWith } from './state.ts'

const CARDS_A_PAGE = 60
const TAGS_A_CARD = 4
/** A group of this many takes a whole row. */
const WIDE = 100

/** Too many entries to draw: a card for each plugin, with a square for each entry. */
export function overviewOf(model: Model, nodes: GraphNode[]): HTMLElement {
  const groups = [...groupBy(nodes, groupOf)].sort((a, b) => b[1].length - a[1].length)
  return element(
    'div',
    'cards',
    paged(groups, CARDS_A_PAGE, ([name, members]) => card(model, name, members)),
  )
}

function card(model: Model, name: string, members: GraphNode[]): HTMLElement {
  const kinds = [...groupBy(members, ({ kind }) => kind)].sort(([a], [b]) => b.localeCompare(a))
  const square = (node: GraphNode): HTMLElement =>
    element('a', {
      className: `square ${toneOf(node)} ${model.alarmOf(node.key)}`,
      href: addressOf(node),
      title: node.id,
      // The list of results has the same links, by name.
      tabIndex: -1,
    })
  return element(
    'section',
    members.length >= WIDE ? 'card wide' : 'card',
    element('a', { className: 'title', href: addressWith({ plugin: name }) }, name),
    element('div', 'muted', kinds.map(([kind, { length }]) => plural(length, kind)).join(' · ')),
    element(
      'div',
      'squares',
      kinds.map(([, ofKind]) => ofKind.map(square)),
    ),
    element('div', 'chips', commonTags(model, members)),
  )
}

function commonTags({ graph }: Model, members: GraphNode[]): Child {
  const edges = members.flatMap(({ key }) => graph.outgoing(key, 'tagged'))
  return [...groupBy(edges, ({ to }) => to)]
    .sort((a, b) => b[1].length - a[1].length)
    .slice(0, TAGS_A_CARD)
    .map(([tag]) => element('a', { className: 'chip', href: addressWith({ tag }) }, graph.node(tag)?.id))
}
