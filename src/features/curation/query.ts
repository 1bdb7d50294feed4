import builtIn from '../../../catalog/queries.json' with { type: 'json' }
import { compareText, uniqueBy } from '../../base/collections.ts'
import { UserError } from '../../base/errors.ts'
import { didYouMean } from '../../base/nearest.ts'
import type { Graph } from '../../graph/graph.ts'
import type { Edge, EdgeType, GraphNode, NodeKind } from '../../graph/map.ts'
import type { Filter, NamedQuery, Step } from '../../graph/named-query.ts'
import { resolverOf } from '../../graph/names.ts'

/** A test holds the catalog to the schema: checking it here would make every query load ajv. */
export const BUILT_IN_QUERIES: ReadonlyMap<string, NamedQuery> = new Map(
  Object.entries<NamedQuery>(JSON.parse(JSON.stringify(builtIn))),
)

/** With those of these settings files, weakest first. A built-in name keeps its meaning, since scripts rely on it. */
export async function allQueries(settingsFiles: string[]): Promise<Map<string, NamedQuery>> {
  const { readSection } = await import('./settings-section.ts')
  const added = settingsFiles.flatMap((path) => Object.entries(readSection(path, 'queries').config.queries ?? {}))
  return new Map([...BUILT_IN_QUERIES, ...added.filter(([name]) => !BUILT_IN_QUERIES.has(name))])
}

export async function queryNamed(name: string, settingsFiles: string[]): Promise<NamedQuery> {
  const queries = BUILT_IN_QUERIES.has(name) ? BUILT_IN_QUERIES : await allQueries(settingsFiles)
  const query = queries.get(name)
  if (query) return query
  const names = [...queries.keys()]
  throw new UserError(`No query is called "${name}".${didYouMean(name, names)} The queries: ${names.join(', ')}.`)
}

/** A query from someone else's settings could otherwise pair every node with every other. */
const MOST_EDGES_WALKED = 1_000_000

export interface Row {
  /** The id of the node that the walk began at; left out where the query has no steps. */
  start?: string
  id: string
  kind: NodeKind
  /** How many edges lie between the two, and the last of them. */
  depth: number
  edge?: Edge
  /** Why it is unroutable. */
  reason?: string
}

interface QueryInput {
  /** The name of the one node to start at. */
  subject?: string
  /** Why each unroutable entry is so, by its key. It is needed only where `asksUnroutable` is true. */
  unroutable?: ReadonlyMap<string, string>
}

interface Reached {
  node: GraphNode
  depth: number
  edge?: Edge
}

export function asksUnroutable({ start, steps = [] }: NamedQuery): boolean {
  return [start, ...steps.map(({ where }) => where)].some((filter) => filter?.unroutable !== undefined)
}

/** The rows nearest to their start come first, and among those the strongest edges. */
export function runQuery(graph: Graph, query: NamedQuery, { subject, unroutable = new Map() }: QueryInput = {}): Row[] {
  const { start = {}, steps = [] } = query
  const touches = (key: string, type: EdgeType): boolean =>
    graph.outgoing(key, type).length + graph.incoming(key, type).length > 0
  const passes = ({ key, id, kind, plugin, scope }: GraphNode, filter: Filter = {}): boolean =>
    allows(filter.kinds, kind) &&
    allows(filter.ids, id) &&
    allows(filter.plugins, plugin) &&
    allows(filter.scopes, scope) &&
    (filter.with?.every((type) => touches(key, type)) ?? true) &&
    !filter.without?.some((type) => touches(key, type)) &&
    (filter.unroutable === undefined || filter.unroutable === unroutable.has(key))

  let walked = 0
  const take = (step: Step, from: Reached[], origin: GraphNode): Reached[] => {
    const reached = new Map<string, Reached>()
    const queue = [...from]
    for (const { node, depth } of queue)
      for (const edge of edgesOf(graph, node.key, step)) {
        if (++walked > MOST_EDGES_WALKED)
          throw new UserError(`The query walks over ${MOST_EDGES_WALKED} edges. Name a subject, or narrow its steps.`)
        const next = graph.node(edge.from === node.key ? edge.to : edge.from)
        if (!next || next === origin || reached.has(next.key)) continue
        const found = { node: next, depth: depth + 1, edge }
        reached.set(next.key, found)
        if (step.repeat) queue.push(found)
      }
    return [...reached.values()].filter(({ node }) => passes(node, step.where))
  }

  const candidates = subject === undefined ? startsOf(graph, steps[0]) : [named(graph, subject, start.kinds)]
  const rows = candidates
    .filter((node) => passes(node, start))
    .flatMap((origin) =>
      steps
        .reduce((from: Reached[], step) => take(step, from, origin), [{ node: origin, depth: 0 }])
        .map(({ node: { key, id, kind }, depth, edge }): Row => {
          return { start: edge && origin.id, id, kind, depth, edge, reason: unroutable.get(key) }
        }),
    )
  // An edge that is followed both ways would list its pair twice.
  return uniqueBy(rows, (row) => (row.depth === 1 ? row.edge : row)).sort(
    (a, b) =>
      a.depth - b.depth || (b.edge?.weight ?? 1) - (a.edge?.weight ?? 1) || compareText(a.start ?? '', b.start ?? ''),
  )
}

function allows<T>(choices: T[] | undefined, value: T | undefined): boolean {
  return !choices || (value !== undefined && choices.includes(value))
}

/** One pass over the edges is quicker than a look at each node's, and most nodes have none for the first step. */
function startsOf(graph: Graph, step: Step | undefined): GraphNode[] {
  if (!step) return graph.nodes
  const keys = new Set<string>()
  for (const { type, from, to } of graph.edges) {
    if (step.out?.includes(type)) keys.add(from)
    if (step.in?.includes(type)) keys.add(to)
  }
  return [...keys].sort().flatMap((key) => graph.node(key) ?? [])
}

function edgesOf(graph: Graph, key: string, { out = [], in: back = [], origins, unless }: Step): Edge[] {
  const joins = (from: string, to: string): boolean =>
    graph.outgoing(from).some((edge) => edge.to === to && unless?.includes(edge.type))
  return [
    ...graph.outgoing(key).filter(({ type }) => out.includes(type)),
    ...graph.incoming(key).filter(({ type }) => back.includes(type)),
  ].filter(({ from, to, origin }) => allows(origins, origin) && !(unless && (joins(from, to) || joins(to, from))))
}

function named(graph: Graph, name: string, kinds: NodeKind[] | undefined): GraphNode {
  const fitting = graph.nodes.filter(({ kind }) => allows(kinds, kind))
  const bare = name.trim().replace(/^(?:\/|mcp:)/, '')
  // Only namesakes go to the resolver, which would otherwise index the whole map for one lookup.
  const namesakes = fitting.filter(
    ({ key, id, aliases }) => key === bare || id.endsWith(bare) || aliases?.includes(bare),
  )
  const node = resolverOf(namesakes)(bare)
  if (node) return node
  const ids = (namesakes.length > 0 ? namesakes : fitting).map(({ id }) => id)
  const wanted = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(kinds ?? ['node'])
  const next = didYouMean(bare, ids) || ' None is installed; to ask about a library, add --library <dir>.'
  throw new UserError(`No ${wanted} is called "${name}".${next}`)
}
