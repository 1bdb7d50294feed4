import { UserError } from '../../base/errors.ts'
import { oncePerKey, oncePerObject } from '../../base/once.ts'
import type { Graph } from '../../graph/graph.ts'
import { isEntryNode } from '../../graph/graph.ts'
import type { GraphNode } from '../../graph/map.ts'
import type { Guide } from '../../workspace/workspace.ts'
import { type ChainProblem, chainProblems, LONGEST_CHAIN } from './chain.ts'
import { dependenciesOf, faultsOf } from './dependencies.ts'
import { isActive, type Signature, signatureOf, skillsThat, typeKey } from './skills.ts'

/** Any chain that runs from what the caller has beats one that asks for more, which beats a faulty one. */
const COST = { step: 1, supplied: 1e3, faulty: 1e6 }
const MOST_RIVALS = 20

export interface Route {
  output: string
  chain: Signature[]
  /** Types that the chain takes but that neither it nor `have` gives. */
  needs: string[]
  /** For each type that the chain makes, the other skills that produce it. */
  rivals: { type: string; chosen: string; others: Signature[] }[]
  problems: ChainProblem[]
}

/** One way to get a type, or to be ready to run a skill: a price, and the keys that must come first. */
interface Way {
  price: number
  after: string[]
}

export function route(graph: Graph, output: string, have: string[], guide: Guide): Route {
  const producers = skillsThat(graph, 'produces', output)
  if (!producers.some(isActive)) {
    const inactive = producers.length > 0 ? ` Inactive: ${producers.map(({ id }) => id).join(', ')}.` : ''
    const next = `See what can be produced with: ${guide.command('contract', 'list')}`
    throw new UserError(`No active skill produces "${output}".${inactive} ${next}`)
  }

  const { best, costOf } = cheapestWays(graph, typeKey(output), new Set(have.map(typeKey)))
  // Chosen apart from the rest, so that a skill may refine the very type that is wanted.
  const last = producers.filter(isActive).reduce((a, b) => (costOf(b.key) < costOf(a.key) ? b : a))
  const order = inOrder(graph, last.key, best)
  const chain = order.filter(isEntryNode).map((node) => signatureOf(graph, node))
  const types = order.filter(({ kind }) => kind === 'type')
  const needs = types.filter(({ key, id }) => !best.get(key)?.after.length && !have.includes(id)).map(({ id }) => id)

  const makers = new Map(types.map(({ key, id }) => [id, best.get(key)?.after[0]])).set(output, last.key)
  const rivals = [...makers].flatMap(([type, maker]) => {
    const chosen = maker && graph.node(maker)
    const others = skillsThat(graph, 'produces', type).filter((node) => node !== chosen)
    if (!chosen || others.length === 0) return []
    return { type, chosen: chosen.id, others: others.slice(0, MOST_RIVALS).map((node) => signatureOf(graph, node)) }
  })
  const steps = order.filter(isEntryNode).map(({ key }) => key)
  return { output, chain, needs, rivals, problems: chainProblems(graph, steps, [...have, ...needs]) }
}

const waysIn = oncePerObject((graph: Graph) =>
  oncePerKey((key: string): Way[] => {
    const node = graph.node(key)
    return node?.kind === 'type' ? waysToMake(graph, node) : waysToRun(graph, node)
  }),
)

function waysToMake(graph: Graph, type: GraphNode): Way[] {
  const producers = skillsThat(graph, 'produces', type.id).filter(isActive)
  return producers.length > 0
    ? producers.map(({ key }) => ({ price: 0, after: [key] }))
    : [{ price: COST.supplied, after: [] }]
}

function waysToRun(graph: Graph, skill: GraphNode | undefined): Way[] {
  if (!skill) return []
  const dependencies = dependenciesOf(graph, skill)
  const after = [
    ...dependencies.flatMap(({ node }) => (node && isEntryNode(node) ? node.key : [])),
    ...graph.outgoing(skill.key, 'consumes').map(({ to }) => to),
  ]
  return [{ price: COST.step + COST.faulty * dependencies.flatMap(faultsOf).length, after }]
}

/** Bellman-Ford over everything that could lead to `goal`, farthest first. */
function cheapestWays(
  graph: Graph,
  goal: string,
  have: Set<string>,
): { best: Map<string, Way>; costOf(key: string): number } {
  const waysTo = waysIn(graph)
  const distances = new Map([[goal, 0]])
  for (const [key, distance] of distances) {
    const before = key === goal || !have.has(key) ? waysTo(key).flatMap(({ after }) => after) : []
    for (const next of before) if (!distances.has(next)) distances.set(next, distance + 1)
  }
  const keys = [...distances.keys()].reverse()
  const costs = new Map([...have].map((key) => [key, 0]))
  const best = new Map<string, Way>()
  const costOf = (key: string): number => costs.get(key) ?? Number.POSITIVE_INFINITY
  const offer = (key: string, way: Way): boolean => {
    const cost = way.after.reduce((sum, next) => sum + costOf(next), way.price)
    if (cost >= costOf(key)) return false
    costs.set(key, cost)
    best.set(key, way)
    return true
  }
  const settle = (): void => {
    for (let hasImproved = true; hasImproved; ) {
      hasImproved = false
      for (const key of keys) for (const way of waysTo(key)) if (offer(key, way)) hasImproved = true
    }
  }

  settle()
  if (costs.has(goal) && !have.has(goal)) return { best, costOf }
  // What is left waits on a circle of types, so the caller must supply one of them: the farther back, the better.
  const farthest = distances.get(keys[0] ?? goal) ?? 0
  for (const [key, distance] of distances)
    if (!costs.has(key) && graph.node(key)?.kind === 'type')
      offer(key, { price: COST.supplied * (1 + farthest - distance), after: [] })
  settle()
  return { best, costOf }
}

function inOrder(graph: Graph, last: string, best: Map<string, Way>): GraphNode[] {
  const seen = new Set<string>()
  let steps = 0
  const visit = (key: string): GraphNode[] => {
    const node = graph.node(key)
    if (!node || seen.has(key)) return []
    seen.add(key)
    if (isEntryNode(node) && ++steps > LONGEST_CHAIN)
      throw new UserError(`The chain would pass the limit of ${LONGEST_CHAIN} steps. Name a nearer type in "have".`)
    return [...(best.get(key)?.after ?? []).flatMap(visit), node]
  }
  return visit(last)
}
