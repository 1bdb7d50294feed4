import { oneLine, plural } from '../../../base/text.ts'
import type { GraphNode } from '../../../graph/map.ts'
import { type Child, element, paged } from './dom.ts'
import { type Model, nameOf } from './model.ts'
import { addressOf, dot, toneOf } from './parts.ts'

const PAGE = 100

export function resultsOf(model: Model, nodes: GraphNode[], open: GraphNode | undefined): Child {
  const row = (node: GraphNode): HTMLElement => {
    const alarm = model.alarmOf(node.key)
    return element(
      'a',
      { href: addressOf(node), title: node.id, ariaCurrent: String(node === open) },
      dot(toneOf(node)),
      element('span', 'name', oneLine(nameOf(node))),
      alarm && element('span', { className: `badge ${alarm}`, title: alarm }, '!'),
      element('span', 'muted group', node.plugin ?? node.scope),
    )
  }
  // The open node's row stays drawn, however far down it is.
  const size = Math.max(PAGE, open ? nodes.indexOf(open) + 1 : 0)
  return [element('h2', '', plural(nodes.length, 'result')), paged(nodes, size, row)]
}
