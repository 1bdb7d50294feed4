import { UserError } from '../../base/errors.ts'
import { unknownChoice } from '../../base/nearest.ts'
import { oncePerObject } from '../../base/once.ts'
import type { LIFECYCLES } from '../../graph/declaration.ts'
import type { Graph } from '../../graph/graph.ts'
import { type GraphNode, nodeKey } from '../../graph/map.ts'
import type { Guide } from '../../workspace/workspace.ts'
import { entriesOf } from './skills.ts'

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
