import { relative } from 'pathe'
import { UserError } from '../../base/errors.ts'
import { unknownChoice } from '../../base/nearest.ts'
import { isInside } from '../../base/paths.ts'
import { statOf } from '../../base/read.ts'
import type { Graph } from '../../graph/graph.ts'
import type { Guide } from '../../workspace/workspace.ts'
import { findSkill, resolverFor } from '../contracts/skills.ts'
import { traverse } from '../contracts/traverse.ts'
import type { LinkType } from './format.ts'
import { baseOf, referencedPath } from './references.ts'
import type { Runbook } from './runbook.ts'

export interface Link {
  type: LinkType
  target: string
}

/** The runbook's targets of that type, with the new one spelled as it will still be understood on another machine. */
export function withLink(graph: Graph, runbook: Runbook, { type, target }: Link, guide: Guide): string[] {
  const targets = runbook.content.links[type] ?? []
  if (type === 'references') {
    const path = referencedPath(target, {}, runbook.shelf.place)
    if (path && !statOf(path))
      throw new UserError(`${path} does not exist. Give a path from the project's folder, or a URL.`)
    return [...targets, portable(runbook, target)]
  }
  if (type === 'depends-on' && target.startsWith('mcp:')) return [...targets, target]

  const { node } = runbook
  const other = findSkill(graph, target, guide)
  if (other === node) throw new UserError(`${node.id} cannot link to itself. Name another skill.`)
  if ((node.scope === 'local') !== (other.scope === 'local'))
    throw new UserError(
      `Local and shared skills cannot refer to each other. Keep ${node.id} and ${other.id} in the same place.`,
    )
  const closesCycle =
    type === 'depends-on' &&
    traverse(graph, other, 'dependencies').some(({ id, inferred }) => id === node.id && !inferred)
  if (closesCycle)
    throw new UserError(`${other.id} depends on ${node.id} already, so this would be a cycle. Use related-to.`)
  return [...targets, other.key]
}

/** A broken link can be removed too, by its own spelling. */
export function withoutLink(graph: Graph, runbook: Runbook, { type, target }: Link): string[] {
  const targets = runbook.content.links[type] ?? []
  const spellings = [target, type === 'references' ? portable(runbook, target) : resolverFor(graph)(target)?.key]
  const kept = targets.filter((one) => !spellings.includes(one))
  if (kept.length === targets.length) throw new UserError(unknownChoice(`${type} link`, target, targets))
  return kept
}

function portable({ node, shelf: { place } }: Runbook, reference: string): string {
  const path = referencedPath(reference, {}, place)
  const base = baseOf(node, place)
  if (!path || !isInside(base, path)) return reference
  return (relative(base, path) || '.') + (/#[^#/]*$/.exec(reference)?.[0] ?? '')
}
