import { oneLine, shorten } from '../../base/text.ts'
import { ENTRY_RELATIONS } from '../../graph/declared-edges.ts'
import type { Graph } from '../../graph/graph.ts'
import { isEntryNode } from '../../graph/graph.ts'
import type { GraphNode, NodeKind } from '../../graph/map.ts'

const LONGEST_DESCRIPTION = 200

interface View {
  graph: Graph
  /** The nodes that the table may show. */
  nodes: GraphNode[]
  /** From a path in the map to one that works in the README. */
  href(path: string): string
}

type Table = (view: View) => Record<string, string>[]

const nameOf = ({ id, path }: GraphNode, { href }: View): string => (path ? link(id, href(path)) : escaped(id))
const describe = ({ description = '' }: GraphNode): string => escaped(shorten(description, LONGEST_DESCRIPTION))

function ofKind(kind: NodeKind, title: string, about = 'Description'): Table {
  return (view) =>
    view.nodes
      .filter((node) => node.kind === kind)
      .map((node) => ({ [title]: nameOf(node, view), [about]: describe(node) }))
}

const inventory: Table = (view) =>
  view.nodes.filter(isEntryNode).map((node) => ({
    Name: nameOf(node, view),
    Kind: node.kind,
    Description: describe(node),
    Tags: [...view.graph.tags(node.key, 'topic'), ...view.graph.tags(node.key, 'stack')].join(', '),
  }))

const plugins: Table = (view) =>
  view.nodes
    .filter(({ kind }) => kind === 'plugin')
    .map((node) => {
      const held = view.graph.outgoing(node.key, 'contains').map(({ to }) => view.graph.node(to)?.kind)
      const count = (kind: NodeKind): string => String(held.filter((one) => one === kind).length || '')
      const counts = { Skills: count('skill'), Commands: count('command'), Agents: count('agent') }
      return { Plugin: nameOf(node, view), ...counts, Description: describe(node) }
    })

/** Inferred edges are left out, because a README should not state a guess. */
function ofEdges(
  types: readonly string[],
  row: (from: string, type: string, to: string) => Record<string, string>,
): Table {
  return (view) =>
    view.nodes.flatMap((node) =>
      view.graph.outgoing(node.key).flatMap(({ type, to, origin }) => {
        const target = origin !== 'inferred' && types.includes(type) && view.graph.node(to)
        return target ? [row(nameOf(node, view), type, nameOf(target, view))] : []
      }),
    )
}

export const DEFAULT_TABLE = 'inventory'

export const TABLES = new Map<string, Table>([
  [DEFAULT_TABLE, inventory],
  ['skills', ofKind('skill', 'Skill')],
  ['commands', ofKind('command', 'Command')],
  ['agents', ofKind('agent', 'Agent')],
  ['hooks', ofKind('hook', 'Hook', 'Event')],
  ['mcp', ofKind('mcp', 'MCP server')],
  ['plugins', plugins],
  [
    'relations',
    ofEdges([...ENTRY_RELATIONS, 'remediates', 'serves', 'augments'], (Entry, Relation, Target) => ({
      Entry,
      Relation,
      Target,
    })),
  ],
  ['forks', ofEdges(['fork-of'], (Fork, _, Upstream) => ({ Fork, Upstream }))],
])

/** Someone else's text, such that it can end no cell and start no link, image, tag, code span or marker of ours. */
export function escaped(text: string): string {
  return oneLine(text)
    .replace(/[\\`*_[\]|~$]/g, '\\$&')
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
}

/** `path` is relative, with forward slashes. */
export function link(text: string, path: string): string {
  const target = path.split('/').map(encodeURIComponent).join('/')
  return `[${escaped(text)}](${target.replaceAll('(', '%28').replaceAll(')', '%29')})`
}

/** Cells are Markdown already. A column that is empty throughout is left out. */
export function tableLines(rows: Record<string, string>[]): string[] {
  const columns = Object.keys(rows[0] ?? {}).filter((column) => rows.some((row) => row[column]))
  if (columns.length === 0) return ['None.']
  const line = (cells: (string | undefined)[]): string => `| ${cells.join(' | ')} |`
  return [line(columns), line(columns.map(() => '---')), ...rows.map((row) => line(columns.map((name) => row[name])))]
}
