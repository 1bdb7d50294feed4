import { unique } from '../../../base/collections.ts'
import { isEntryNode } from '../../../graph/graph.ts'
import type { GraphNode } from '../../../graph/map.ts'
import { ALARMS, groupOf, type Model } from './model.ts'
import { type SearchResult, searched } from './search.ts'
import type { State } from './state.ts'

export interface Matches extends SearchResult {
  /** How many there are before the filters. */
  total: number
}

/** The value of `problems` that asks for all of them. Any other is the id of one rule. */
export const ANY_PROBLEM = 'only'

export function matching(model: Model, { search = '', plugin, tag, edge, kind, problems }: State): Matches {
  const hasProblem = ({ key }: GraphNode): boolean =>
    problems === ANY_PROBLEM
      ? Boolean(model.alarmOf(key)) || model.problemsOf(key).some(({ rule }) => rule === 'shadowed')
      : model.problemsOf(key).some(({ rule }) => rule === problems)
  const ofOtherKind = kind ? model.nodes.filter((node) => node.kind === kind && !isEntryNode(node)) : []
  const pool = unique([
    ...(ofOtherKind.length > 0 ? ofOtherKind : model.entries),
    // Someone who looks for a skill or for trouble also wants to hear of what does not load.
    ...(problems || search ? model.unloaded : []),
    ...(problems ? model.nodes.filter(hasProblem) : []),
  ])
  const passing = pool.filter(
    (node) =>
      (!kind || node.kind === kind) &&
      (!plugin || groupOf(node) === plugin) &&
      (!tag || model.graph.outgoing(node.key).some(({ to }) => to === tag)) &&
      (!edge || model.linksOf(node.key, edge).length > 0) &&
      (!problems || hasProblem(node)),
  )
  const gravity = ({ key }: GraphNode): number => ALARMS.indexOf(model.alarmOf(key) ?? 'warning')
  if (problems) passing.sort((a, b) => gravity(a) - gravity(b))
  return { ...searched(passing, search), total: pool.length }
}
