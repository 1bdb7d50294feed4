import { UserError } from '../../base/errors.ts'
import { didYouMean, LONGEST_ECHO, unknownChoice } from '../../base/nearest.ts'
import { oncePerObject } from '../../base/once.ts'
import { shorten } from '../../base/text.ts'
import type { LIFECYCLES } from '../../graph/declaration.ts'
import type { Graph } from '../../graph/graph.ts'
import { isEntryNode } from '../../graph/graph.ts'
import type { GraphNode } from '../../graph/map.ts'
import { nodeKey } from '../../graph/map.ts'
import { resolverOf } from '../../graph/names.ts'
import type { Guide } from '../../workspace/workspace.ts'

export const entriesOf = oncePerObject((graph: Graph) => graph.nodes.filter(isEntryNode))
export const resolverFor = oncePerObject((graph: Graph) => resolverOf(entriesOf(graph)))

export function findSkill(graph: Graph, name: string, guide: Guide): GraphNode {
  const node = resolverFor(graph)(name)
  if (node) return node
  throw new UserError(`${unknownSkill(graph, name)} List them with: ${guide.command('contract', 'list', '--all')}`)
}

export function unknownSkill(graph: Graph, name: string): string {
  const ids = entriesOf(graph).map(({ id }) => id)
  return `No skill is called "${shorten(name, LONGEST_ECHO)}".${didYouMean(name, ids)}`
}

/** What chains need to know of a skill. One that declares nothing is active and has no types. */
export interface Signature {
  id: string
  version?: string
  lifecycle: (typeof LIFECYCLES)[number]
  input: string[]
  output: string[]
}

export const typeKey = (type: string): string => nodeKey('type', type)
export const isActive = (node: GraphNode): boolean => node.contract?.lifecycle !== 'inactive'

/** Types come from the edges, which also hold what is declared as `produces` and `consumes`. */
export function signatureOf(graph: Graph, node: GraphNode): Signature {
  const types = (edge: 'consumes' | 'produces'): string[] =>
    graph.outgoing(node.key, edge).flatMap(({ to }) => graph.node(to)?.id ?? [])
  const { version, lifecycle = 'active' } = node.contract ?? {}
  return { id: node.id, version, lifecycle, input: types('consumes'), output: types('produces') }
}

export function skillsThat(graph: Graph, edge: 'consumes' | 'produces', type: string): GraphNode[] {
  return graph.incoming(typeKey(type), edge).flatMap(({ from }) => graph.node(from) ?? [])
}

export const typedSkills = oncePerObject((graph: Graph) =>
  entriesOf(graph).filter(
    (node) => node.contract || graph.outgoing(node.key).some(({ type }) => type === 'produces' || type === 'consumes'),
  ),
)

const typesOf = oncePerObject((graph: Graph) => graph.nodes.filter(({ kind }) => kind === 'type').map(({ id }) => id))

export function requireTypes(graph: Graph, types: (string | undefined)[], guide: Guide): void {
  const unknown = types.find((type) => type !== undefined && !graph.node(typeKey(type)))
  if (unknown === undefined) return
  const next = `See which skills have them with: ${guide.command('contract', 'list')}`
  throw new UserError(`${unknownChoice('type', unknown, typesOf(graph))} ${next}`)
}

export interface SkillRelation {
  type: string
  /** `out` reads "this skill <type> id"; `in` reads "id <type> this skill". */
  direction: 'out' | 'in'
  target: string
  origin: string
}

export function relationsOf(graph: Graph, key: string): SkillRelation[] {
  const nameOf = (end: string): string => {
    const node = graph.node(end)
    return node?.kind === 'mcp' ? `mcp:${node.id}` : (node?.id ?? end)
  }
  return [
    ...graph
      .outgoing(key)
      .map(({ type, to, origin }): SkillRelation => ({ type, direction: 'out', target: nameOf(to), origin })),
    ...graph
      .incoming(key)
      .map(({ type, from, origin }): SkillRelation => ({ type, direction: 'in', target: nameOf(from), origin })),
  ].filter(({ type }) => type !== 'contains')
}
