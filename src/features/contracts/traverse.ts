import type { Graph } from '../../graph/graph.ts'
import type { GraphNode } from '../../graph/map.ts'
import { dependenciesOf } from './dependencies.ts'
import { resolverFor, signatureOf, skillsThat } from './skills.ts'

export const DIRECTIONS = ['dependencies', 'dependents'] as const
type Direction = (typeof DIRECTIONS)[number]

/** A skill or server that a walk came to, by the shortest way. */
export interface ReachedSkill {
  id: string
  depth: number
  /** The skill one step nearer to the start. */
  via: string
  /** `depends-on`, or the type that passes between the two. */
  through: string
  range?: string
  /** The dependency was read from the skill's text, not declared. */
  inferred?: true
  missing?: true
}

type Hop = Omit<ReachedSkill, 'depth' | 'via'> & { node?: GraphNode }

export function traverse(graph: Graph, start: GraphNode, direction: Direction, deepest?: number): ReachedSkill[] {
  return walk(start, (node) => (direction === 'dependencies' ? needed : needing)(graph, node), deepest)
}

/** The skills that a change would affect: those that take this one's output, and all that need it at any depth. */
export function impactOf(graph: Graph, start: GraphNode): { consumers: ReachedSkill[]; dependents: ReachedSkill[] } {
  const seenTypes = new Set<string>()
  return {
    consumers: walk(start, (node) => consuming(graph, node, new Set()), 1),
    dependents: walk(start, (node) => [...needing(graph, node), ...consuming(graph, node, seenTypes)]),
  }
}

function walk(
  start: GraphNode,
  stepsFrom: (node: GraphNode) => Hop[],
  deepest = Number.POSITIVE_INFINITY,
): ReachedSkill[] {
  const reached: ReachedSkill[] = []
  const seen = new Set([start.key])
  const queue = [{ from: start, depth: 1 }]
  for (const { from, depth } of queue)
    for (const { node, id, through, range, inferred, missing } of stepsFrom(from)) {
      if (seen.has(node?.key ?? id)) continue
      seen.add(node?.key ?? id)
      reached.push({ id, depth, via: from.id, through, range, inferred, missing })
      if (node && depth < deepest) queue.push({ from: node, depth: depth + 1 })
    }
  return reached
}

function needed(graph: Graph, skill: GraphNode): Hop[] {
  const declared = dependenciesOf(graph, skill).map(
    ({ name, range, node }): Hop => ({
      id: node?.id ?? name,
      node,
      through: 'depends-on',
      range,
      missing: node ? undefined : true,
    }),
  )
  const inferred = graph.outgoing(skill.key, 'depends-on').filter(({ origin }) => origin !== 'declared')
  return [...declared, ...inferred.flatMap(({ to }) => stepTo(graph.node(to), { inferred: true }))]
}

function needing(graph: Graph, skill: GraphNode): Hop[] {
  return graph.incoming(skill.key, 'depends-on').flatMap(({ from, origin }) => {
    const node = graph.node(from)
    const ranges = Object.entries(node?.contract?.dependencies ?? {})
    const range = ranges.find(([name]) => resolverFor(graph)(name, node?.plugin) === skill)?.[1]
    return stepTo(node, { range, inferred: origin === 'declared' ? undefined : true })
  })
}

function consuming(graph: Graph, skill: GraphNode, seenTypes: Set<string>): Hop[] {
  const types = signatureOf(graph, skill).output.filter((type) => !seenTypes.has(type))
  for (const type of types) seenTypes.add(type)
  return types.flatMap((type) => skillsThat(graph, 'consumes', type).flatMap((node) => stepTo(node, { through: type })))
}

function stepTo(node: GraphNode | undefined, rest: Partial<Hop>): Hop[] {
  return node ? [{ id: node.id, node, through: 'depends-on', ...rest }] : []
}
