import { UserError } from '../../base/errors.ts'
import { didYouMean, LONGEST_ECHO } from '../../base/nearest.ts'
import { oncePerObject } from '../../base/once.ts'
import { shorten } from '../../base/text.ts'
import type { Graph } from '../../graph/graph.ts'
import { isEntryNode } from '../../graph/graph.ts'
import type { GraphNode } from '../../graph/map.ts'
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
