import { relative, resolve } from 'pathe'
import picomatch from 'picomatch'
import { UserError } from '../../base/errors.ts'
import { unknownChoice } from '../../base/nearest.ts'
import { oncePerObject } from '../../base/once.ts'
import { isInside } from '../../base/paths.ts'
import { statOf } from '../../base/read.ts'
import { shorten } from '../../base/text.ts'
import type { Place } from '../../claude/place.ts'
import type { Graph } from '../../graph/graph.ts'
import type { GraphNode } from '../../graph/map.ts'
import type { Guide } from '../../workspace/workspace.ts'
import { findSkill, resolverFor } from '../contracts/skills.ts'
import { traverse } from '../contracts/traverse.ts'
import { holderOf } from '../contracts/trust.ts'
import type { LinkType } from './format.ts'
import type { Runbook } from './runbook.ts'
import { runbooksIn } from './runbook.ts'

interface RunbookLink {
  type: LinkType
  target: string
}

/** The runbook's targets of that type, with the new one spelled as it will still be understood on another machine. */
export function withLink(graph: Graph, runbook: Runbook, { type, target }: RunbookLink, guide: Guide): string[] {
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
export function withoutLink(graph: Graph, runbook: Runbook, { type, target }: RunbookLink): string[] {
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

/** A glob becomes a regular expression that backtracks at each star, and a cloned repo chooses the glob. */
export const PATTERN_LIMITS = { characters: 200, stars: 3, braces: 2 }
const PLAIN_GLOBS = { dot: true, noextglob: true, nonegate: true }

type SkillHome = Pick<GraphNode, 'scope' | 'path'>

export const isUrl = (reference: string): boolean => reference.includes('://')
const withoutAnchor = (reference: string): string => reference.replace(/#[^#/]*$/, '')

/** What a skill's relative paths start from: the folder that holds its `.claude`, or else the project. */
function baseOf({ scope, path }: SkillHome, place: Place): string {
  return scope === 'project' && path ? holderOf(path, place) : place.project
}

/** The file or folder that a `references` link names. Nothing for a URL. */
function referencedPath(reference: string, owner: SkillHome, place: Place): string | undefined {
  return isUrl(reference) ? undefined : resolve(baseOf(owner, place), withoutAnchor(reference).replaceAll('\\', '/'))
}

/** Parentheses stand for themselves, as in `app/(auth)/**`, so a pattern that means them as a group is refused. */
export function isUsablePattern(pattern: string): boolean {
  const { characters, stars, braces } = PATTERN_LIMITS
  const count = (part: RegExp): number => pattern.match(part)?.length ?? 0
  return (
    pattern.length <= characters &&
    count(/\||[!@?*+]\(|[\]}]\+/g) === 0 &&
    count(/\*+/g) <= stars &&
    count(/\{/g) <= braces
  )
}

/**
 * Says which hand-written patterns are not matched, since a list that left their runbooks out in silence would be
 * wrong.
 */
export function unusablePatterns(graph: Graph): string[] {
  return [...runbooksIn(graph)].flatMap(([{ id }, { files }]) =>
    files
      .filter((pattern) => !isUsablePattern(pattern))
      .map(
        (pattern) =>
          `${id} may concern it too: its pattern ${shorten(pattern, PATTERN_LIMITS.characters)} is too intricate to match.`,
      ),
  )
}

const matchersOf = oncePerObject((graph: Graph) =>
  [...runbooksIn(graph)].flatMap(([node, { files }]) =>
    files.filter(isUsablePattern).map((pattern) => ({
      node,
      pattern,
      // As in .gitignore, a pattern with no slash matches at any depth.
      matches: picomatch(pattern.replaceAll('\\', '/').replace(/[()+]/g, '\\$&'), {
        ...PLAIN_GLOBS,
        basename: !/[\\/]/.test(pattern),
      }),
    })),
  ),
)

const referencesOf = oncePerObject((graph: Graph) =>
  graph.edges.flatMap(({ type, from, to }) => {
    const [node, reference] = type === 'references' ? [graph.node(from), graph.node(to)?.id] : []
    return node && reference ? [{ node, reference }] : []
  }),
)

/**
 * The skills that reference a file, a folder above it or a URL, or whose file patterns match it; each with the reason.
 */
export function skillsConcerning(graph: Graph, target: string, place: Place): Map<GraphNode, string> {
  const path = referencedPath(target, {}, place)
  const found = new Map<GraphNode, string>()
  for (const { node, pattern, matches } of path ? matchersOf(graph) : []) {
    const base = baseOf(node, place)
    if (path && isInside(base, path) && matches(relative(base, path))) found.set(node, `matches ${pattern}`)
  }
  for (const { node, reference } of referencesOf(graph)) {
    const named = referencedPath(reference, node, place)
    const isAbout = named && path ? isInside(named, path) : withoutAnchor(reference) === withoutAnchor(target)
    if (isAbout) found.set(node, `references ${reference}`)
  }
  return found
}
