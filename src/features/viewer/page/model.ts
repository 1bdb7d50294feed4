import { groupBy } from '../../../base/collections.ts'
import { type Graph, graphOf, isEntryNode } from '../../../graph/graph.ts'
import type { Edge, GraphNode } from '../../../graph/map.ts'
import type { PageCost, PageData, PageUse } from '../data.ts'
import type { PageProblem } from '../problems.ts'

/** An edge as seen from one of its ends. */
export interface Link {
  edge: Edge
  other: GraphNode
  isOutgoing: boolean
}

/** Worst first. To lose its description is too common in a large library to be marked like a warning. */
export const ALARMS = ['unloaded', 'error', 'warning', 'bare'] as const
export type Alarm = (typeof ALARMS)[number]

export interface Model extends PageData {
  /** Also holds what does not load. */
  graph: Graph
  entries: GraphNode[]
  problemsOf(key: string): PageProblem[]
  /** Nothing for a node with no more than notes. */
  alarmOf(key: string): Alarm | undefined
  linksOf(key: string, type?: string): Link[]
  useOf(key: string): PageUse | undefined
  costOf(group: string): PageCost | undefined
}

/** The plugin, or else where the entry lives. Empty for what belongs to neither, such as a tag. */
export const groupOf = ({ kind, id, plugin, scope }: GraphNode): string =>
  kind === 'plugin' ? id : (plugin ?? (scope ? `(${scope})` : ''))

export const nameOf = ({ id, plugin }: GraphNode): string =>
  plugin && id.startsWith(`${plugin}:`) ? id.slice(plugin.length + 1) : id

export const isOverflow = ({ rule }: PageProblem): boolean => rule === 'listing-overflow'

export function modelOf(data: PageData): Model {
  const graph = graphOf({ version: 1, nodes: [...data.nodes, ...data.unloaded], edges: data.edges })
  const problems = groupBy(
    data.problems.flatMap((problem) => problem.keys.map((key) => ({ key, problem }))),
    ({ key }) => key,
  )
  const problemsOf = (key: string): PageProblem[] => problems.get(key)?.map(({ problem }) => problem) ?? []
  const unloaded = new Set(data.unloaded.map(({ key }) => key))
  const uses = new Map(data.uses?.map((use) => [use.key, use]))
  return {
    ...data,
    graph,
    entries: data.nodes.filter(isEntryNode).sort((a, b) => a.id.localeCompare(b.id)),
    problemsOf,
    alarmOf(key) {
      if (unloaded.has(key)) return 'unloaded'
      const own = problemsOf(key).map((problem) => (isOverflow(problem) ? 'bare' : problem.severity))
      return ALARMS.find((alarm) => own.some((one) => one === alarm))
    },
    linksOf: (key, type) =>
      [...graph.outgoing(key), ...graph.incoming(key)].flatMap((edge) => {
        const isOutgoing = edge.from === key
        const other = graph.node(isOutgoing ? edge.to : edge.from)
        return other && (!type || edge.type === type) ? [{ edge, other, isOutgoing }] : []
      }),
    useOf: (key) => uses.get(key),
    costOf: (group) => data.costs.find(({ name }) => name === group),
  }
}
