import { groupBy } from '../../../base/collections.ts'
import { oncePerObject } from '../../../base/once.ts'
import { type Graph, graphOf, isEntryNode } from '../../../graph/graph.ts'
import type { Edge, GraphNode } from '../../../graph/map.ts'
import type { PageData, PageProblem } from '../data.ts'
import type { State } from './state.ts'

/** An edge as seen from one of its ends. */
export interface Link {
  edge: Edge
  other: GraphNode
  isOutgoing: boolean
}

export interface Model extends PageData {
  graph: Graph
  entries: GraphNode[]
  problemsOf(key: string): PageProblem[]
  /** Empty for a node with no more than notes. */
  alarmOf(key: string): 'error' | 'warning' | ''
  linksOf(key: string, type?: string): Link[]
}

/** The plugin, or else where the entry lives. */
export const groupOf = ({ plugin, scope }: GraphNode): string => plugin ?? `(${scope})`

export const nameOf = ({ id, plugin }: GraphNode): string =>
  plugin && id.startsWith(`${plugin}:`) ? id.slice(plugin.length + 1) : id

export function modelOf(data: PageData): Model {
  const graph = graphOf({ version: 1, nodes: data.nodes, edges: data.edges })
  const problems = groupBy(data.problems, ({ key }) => key)
  const problemsOf = (key: string): PageProblem[] => problems.get(key) ?? []
  return {
    ...data,
    graph,
    entries: data.nodes.filter(isEntryNode).sort((a, b) => a.id.localeCompare(b.id)),
    problemsOf,
    alarmOf(key) {
      const worst = problemsOf(key)[0]?.severity ?? 'note'
      return worst === 'note' ? '' : worst
    },
    linksOf: (key, type) =>
      [...graph.outgoing(key), ...graph.incoming(key)].flatMap((edge) => {
        const isOutgoing = edge.from === key
        const other = graph.node(isOutgoing ? edge.to : edge.from)
        return other && (!type || edge.type === type) ? [{ edge, other, isOutgoing }] : []
      }),
  }
}

/** Each word with a space before it, so that a search finds the starts of words: "go" is not in "algorithm". */
const folded = (text: string): string =>
  ` ${text}`
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu, ' $&')
    .replace(/[^\p{L}\p{N}+#]+/gu, ' ')
    .trimEnd()
const searchTextOf = oncePerObject(({ id, description, aliases = [], triggers = [] }: GraphNode): string =>
  folded([id, description, ...aliases, ...triggers].join(' ')),
)

/** The nodes that pass the filters, those with the search words in their name first. */
export function matching(model: Model, { search = '', plugin, tag, edge, kind, problems }: State): GraphNode[] {
  const words = search.split(/\s+/).map(folded).filter(Boolean)
  const found = (kind ? model.nodes : model.entries).filter(
    (node) =>
      (!kind || node.kind === kind) &&
      (!plugin || groupOf(node) === plugin) &&
      (!tag || model.graph.outgoing(node.key).some(({ to }) => to === tag)) &&
      (!edge || model.linksOf(node.key, edge).length > 0) &&
      (!problems || model.alarmOf(node.key)) &&
      words.every((word) => searchTextOf(node).includes(word)),
  )
  if (words.length === 0) return found
  const rankOf = (node: GraphNode): number => {
    const name = folded(nameOf(node))
    return words.filter((word) => name.includes(word)).length + Number([name, folded(node.id)].includes(words.join('')))
  }
  return [...groupBy(found, rankOf)].sort(([a], [b]) => b - a).flatMap(([, nodes]) => nodes)
}
