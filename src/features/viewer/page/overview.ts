import { groupBy } from '../../../base/collections.ts'
import { oneLine, plural } from '../../../base/text.ts'
import { isEntryNode } from '../../../graph/graph.ts'
import type { GraphNode } from '../../../graph/map.ts'
import { type Content, element, paged } from './dom.ts'
import { groupOf, type Model } from './model.ts'
import { addressOf, costText, kindName, titleOf, toneOf } from './parts.ts'
import { addressWith } from './state.ts'

const CARDS_A_PAGE = 60
const NAMES_A_PAGE = 200
const TAGS_A_CARD = 4
/** A group of this many takes a whole row. */
const WIDE = 100
/** These lead to a tag, so with one of them chosen the cards are the tags. */
const TAGGING = ['tagged', 'serves', 'remediates']

interface EntryGroup {
  title: string
  href: string
  note?: string
  members: GraphNode[]
}

/** Too many to draw: a card for each plugin or tag, with a square for each entry. Other nodes are named. */
export function overviewOf(model: Model, nodes: GraphNode[], type = ''): HTMLElement {
  const entries = nodes.filter(isEntryNode)
  const groups = TAGGING.includes(type) ? byTag(model, entries, type) : byPlugin(model, entries)
  const others = groupBy(
    nodes.filter((node) => !isEntryNode(node)),
    ({ kind }) => kindName(kind),
  )
  groups.sort((a, b) => b.members.length - a.members.length)
  return element(
    'div',
    'cards',
    [...others].map(([kind, members]) => namesCard(model, kind, members)),
    paged(groups, CARDS_A_PAGE, (group) => card(model, group)),
  )
}

function byPlugin(model: Model, entries: GraphNode[]): EntryGroup[] {
  return [...groupBy(entries, groupOf)].map(([plugin, members]) => ({
    title: plugin || 'Elsewhere',
    href: addressWith({ plugin }),
    note: costText(model.costOf(plugin)),
    members,
  }))
}

function byTag(model: Model, entries: GraphNode[], type: string): EntryGroup[] {
  const tagged = entries.flatMap((entry) => model.linksOf(entry.key, type).map(({ other }) => ({ entry, tag: other })))
  return [...groupBy(tagged, ({ tag }) => tag)].map(([tag, links]) => ({
    title: titleOf(tag),
    href: addressOf(tag),
    members: links.map(({ entry }) => entry),
  }))
}

function namesCard(model: Model, kind: string, members: GraphNode[]): HTMLElement {
  const counted = members.map((node) => ({ node, count: model.linksOf(node.key).length }))
  counted.sort((a, b) => b.count - a.count)
  const chips = paged(counted, NAMES_A_PAGE, ({ node, count }) =>
    element('a', { className: 'chip', href: addressOf(node) }, `${oneLine(titleOf(node))} (${count})`),
  )
  return element(
    'div',
    'card wide',
    element('div', 'title', plural(members.length, kind)),
    element('div', 'chips', chips),
  )
}

function card(model: Model, { title, href, note, members }: EntryGroup): HTMLElement {
  const kinds = [...groupBy(members, ({ kind }) => kind)].sort(([a], [b]) => b.localeCompare(a))
  const square = (node: GraphNode): HTMLElement =>
    element('a', {
      className: `square ${toneOf(node)} ${model.alarmOf(node.key) ?? ''}`,
      href: addressOf(node),
      title: node.id,
      // The list of results has the same links, by name.
      tabIndex: -1,
    })
  return element(
    'div',
    members.length >= WIDE ? 'card wide' : 'card',
    element('a', { className: 'title', href }, title),
    element('div', 'muted', kinds.map(([kind, { length }]) => plural(length, kind)).join(' · ')),
    note && element('div', 'muted', note),
    element(
      'div',
      'squares',
      kinds.map(([, ofKind]) => ofKind.map(square)),
    ),
    element('div', 'chips', commonTags(model, members)),
  )
}

function commonTags({ graph }: Model, members: GraphNode[]): Content {
  const edges = members.flatMap(({ key }) => graph.outgoing(key, 'tagged'))
  return [...groupBy(edges, ({ to }) => to)]
    .sort((a, b) => b[1].length - a[1].length)
    .slice(0, TAGS_A_CARD)
    .map(([tag]) => element('a', { className: 'chip', href: addressWith({ tag }) }, graph.node(tag)?.id))
}
