import { UserError } from '../base/errors.ts'
import { didYouMean } from '../base/nearest.ts'
import { oncePerObject } from '../base/once.ts'
import { shorten } from '../base/text.ts'
import type { Graph } from '../graph/graph.ts'
import { type GraphNode, isEntryNode } from '../graph/map.ts'
import { resolverOf } from '../graph/names.ts'

const MOST_NAMED_CHOICES = 20
const LONGEST_ECHO = 100

/** Words the next call to make, as the front that is in use spells it. */
export interface Guide {
  command(...args: string[]): string
}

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

/** A message that names the valid choices, and the nearest one where they are too many to show. */
export function unknownChoice(what: string, name: string, choices: string[]): string {
  const unknown = `Unknown ${what} "${shorten(name, LONGEST_ECHO)}".`
  if (choices.length === 0) return `${unknown} There are none yet.`
  const rest = choices.length - MOST_NAMED_CHOICES
  const named = `${unknown} The choices are: ${choices.slice(0, MOST_NAMED_CHOICES).join(', ')}`
  return rest > 0 ? `${named} and ${rest} more.${didYouMean(name, choices)}` : `${named}.`
}

export interface Relation {
  type: string
  /** `out` reads "this skill <type> id"; `in` reads "id <type> this skill". */
  direction: 'out' | 'in'
  target: string
  origin: string
}

export function relationsOf(graph: Graph, key: string): Relation[] {
  const nameOf = (end: string): string => {
    const node = graph.node(end)
    return node?.kind === 'mcp' ? `mcp:${node.id}` : (node?.id ?? end)
  }
  return [
    ...graph
      .outgoing(key)
      .map(({ type, to, origin }): Relation => ({ type, direction: 'out', target: nameOf(to), origin })),
    ...graph
      .incoming(key)
      .map(({ type, from, origin }): Relation => ({ type, direction: 'in', target: nameOf(from), origin })),
  ].filter(({ type }) => type !== 'contains')
}
