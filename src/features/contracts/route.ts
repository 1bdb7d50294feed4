import { unique } from '../../base/collections.ts'
import { UserError } from '../../base/errors.ts'
import { sum } from '../../base/numbers.ts'
import { oncePerKey, oncePerObject } from '../../base/once.ts'
import type { Graph } from '../../graph/graph.ts'
import { isEntryNode } from '../../graph/graph.ts'
import type { GraphNode } from '../../graph/map.ts'
import type { Guide } from '../../workspace/workspace.ts'
import { type ChainProblem, chainProblems, LONGEST_CHAIN } from './chain.ts'
import { dependenciesOf, faultsOf } from './dependencies.ts'
import { isActive, type Signature, signatureOf, skillsThat, typeKey } from './skills.ts'

/**
 * A broken dependency weighs more than any number of types to supply, and such a type more than any number of steps.
 */
const COST = { step: 1, supplied: 1e3, faulty: 1e6 }
const MOST_RIVALS = 20
/** The shortest chain is a hard problem where branches share steps. The search for it stops after this many choices. */
const MOST_CHOICES_TRIED = 20_000
/** Steps and types together. It keeps the search within the call stack, and is far beyond the longest chain. */
const DEEPEST_SEARCH = 10 * LONGEST_CHAIN

interface Route {
  output: string
  chain: Signature[]
  /** Types that the chain takes but that neither it nor `have` gives. */
  needs: string[]
  /** For each type that the chain makes, the other skills that produce it. */
  rivals: { type: string; chosen: string; others: Signature[] }[]
  problems: ChainProblem[]
  /** Set where there were too many possible chains to compare them all. */
  note?: string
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

  const given = new Set(have.map(typeKey))
  const { best: estimate, costOf } = cheapestWays(graph, typeKey(output), given)
  // The last step is chosen apart from the rest, so that a skill may refine the very type that is wanted.
  const ends = producers
    .filter(isActive)
    .map(({ key }) => key)
    .sort((a, b) => costOf(a) - costOf(b) || 0)
  const { last, best, isProven } = improved(graph, ends, estimate, given)
  const order = inOrder(graph, last, best)
  const chain = order.filter(isEntryNode).map((node) => signatureOf(graph, node))
  const types = order.filter(({ kind }) => kind === 'type')
  const needs = types.filter(({ key, id }) => !best.get(key)?.after.length && !have.includes(id)).map(({ id }) => id)

  const makers = new Map(types.map(({ key, id }) => [id, best.get(key)?.after[0]])).set(output, last)
  const rivals = [...makers].flatMap(([type, maker]) => {
    const chosen = maker && graph.node(maker)
    const others = skillsThat(graph, 'produces', type).filter((node) => node !== chosen)
    if (!chosen || others.length === 0) return []
    return { type, chosen: chosen.id, others: others.slice(0, MOST_RIVALS).map((node) => signatureOf(graph, node)) }
  })
  const steps = order.filter(isEntryNode).map(({ key }) => key)
  const note = isProven ? undefined : 'There are too many chains to compare them all, so a shorter one may exist.'
  return { output, chain, needs, rivals, problems: chainProblems(graph, steps, [...have, ...needs]), note }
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

/**
 * A first estimate, by Bellman-Ford over all that could lead to `goal`. It counts a step that two branches share
 * twice.
 */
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
  // The remaining types depend on each other in a circle. The caller must supply one, best the one farthest from the goal.
  const farthest = distances.get(keys[0] ?? goal) ?? 0
  for (const [key, distance] of distances)
    if (!costs.has(key) && graph.node(key)?.kind === 'type')
      offer(key, { price: COST.supplied * (1 + farthest - distance), after: [] })
  settle()
  return { best, costOf }
}

/** What is still to be settled in a search, as a linked list. `above` holds the keys that wait for `key`. */
interface Pending {
  key: string
  above?: Pending
  next?: Pending
}

/** Searches by branch and bound for a chain that beats the estimate when each step is counted once. */
function improved(
  graph: Graph,
  ends: string[],
  estimate: Map<string, Way>,
  have: Set<string>,
): { last: string; best: Map<string, Way>; isProven: boolean } {
  let found = { last: ends[0] ?? '', best: estimate }
  let bound = sum(inOrder(graph, found.last, estimate).map(({ key }) => estimate.get(key)?.price ?? 0))
  let triesLeft = MOST_CHOICES_TRIED
  const chosen = new Map<string, Way>()
  const search = (last: string, pending: Pending | undefined, cost: number): void => {
    let open = pending
    for (; open && (have.has(open.key) || chosen.has(open.key)); open = open.next)
      for (let { above } = open; above; above = above.above) if (above.key === open.key) return
    if (!open) {
      ;[found, bound] = [{ last, best: new Map(chosen) }, cost]
      return
    }
    // The estimate has the caller supply a type where only a circle leads to it.
    const supplied = [estimate.get(open.key) ?? []].flat().filter(({ price }) => price >= COST.supplied)
    for (const way of unique([...waysIn(graph)(open.key), ...supplied])) {
      if (cost + way.price >= bound || chosen.size > DEEPEST_SEARCH) continue
      if (--triesLeft < 0) break
      chosen.set(open.key, way)
      search(
        last,
        way.after.reduceRight((next, key) => ({ key, above: open, next }), open.next),
        cost + way.price,
      )
      chosen.delete(open.key)
    }
  }
  for (const last of ends) search(last, { key: last }, 0)
  return { ...found, isProven: triesLeft >= 0 }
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
