import { join, resolve } from 'pathe'
import { UserError } from '../../base/errors.ts'
import { isAmongFilesOf, isInside, lineage } from '../../base/paths.ts'
import { nodeFiles, readText, realPathOf } from '../../base/read.ts'
import { gitRootOf } from '../../base/repo.ts'
import type { Place } from '../../claude/place.ts'
import { LARGEST_DOCUMENT } from '../../entry/reading-cache.ts'
import type { Graph } from '../../graph/graph.ts'
import { type GraphNode, nodeKey } from '../../graph/map.ts'
import { userSettingsFile } from '../../state/files.ts'
import { settingsIn } from './settings.ts'

export const projectRoot = (place: Place): string => gitRootOf(nodeFiles, place.project) ?? place.project

/** The folders whose `.claude` is the project's: the launch folder, and its parents inside the git repo. */
export function holdersOf(place: Place): string[] {
  const root = projectRoot(place)
  return lineage(place.project).filter((folder) => isInside(root, folder))
}

/** The folder whose `.claude` holds a project's entry. */
export function holderOf(path: string, place: Place): string {
  return lineage(place.project).find((folder) => path.startsWith(join(folder, '.claude'))) ?? place.project
}

/**
 * Where an entry's files may lie once links are resolved. The config folder as a whole is left out, as it holds
 * credentials, and only the user's own settings can add a root: a cloned repo must not widen its own reach.
 */
export function trustedRoots(
  entry: Pick<GraphNode, 'scope' | 'plugin' | 'path'>,
  place: Place,
  graph?: Graph,
): string[] {
  const added = (settingsIn(place, 'user').config.trustedRoots ?? []).map((root) =>
    resolve(place.home, root.replace(/^~(?=$|[/\\])/, '.')),
  )
  if (entry.scope === 'local') return [place.local]
  if (entry.scope === 'project')
    return [gitRootOf(nodeFiles, place.project) ?? holderOf(entry.path ?? '', place), ...added]
  if (entry.plugin) return [graph?.node(nodeKey('plugin', entry.plugin))?.path ?? [], added].flat()
  // The `skills` installer keeps skills in ~/.agents and links to them.
  const own = ['skills', 'commands', 'agents'].map((folder) => join(place.config, folder))
  return [...own, join(place.home, '.agents', 'skills'), ...added]
}

/** The real path, which need not exist yet. With `place`, the refusal says how to trust another folder. */
export function requireInside(roots: string[], path: string, place?: Place): string {
  const real = realPathOf(path)
  if (roots.some((root) => isAmongFilesOf(realPathOf(root), real))) return real
  const trust = place ? `, or add its target's folder to "trustedRoots" in ${userSettingsFile(place)}` : ''
  throw new UserError(`${path} leads outside the trusted folders (${roots.join(', ')}). Replace the link${trust}.`)
}

/** An entry's file as it is now. Empty for a built-in, which has none. */
export function readEntry(graph: Graph, entry: GraphNode, place: Place): string {
  if (!entry.path) return ''
  const text = readText(requireInside(trustedRoots(entry, place, graph), entry.path, place), LARGEST_DOCUMENT)
  if (text === undefined) throw new UserError(`${entry.path} has just been removed. Try again.`)
  return text
}
