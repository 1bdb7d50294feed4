import { basename, dirname, join, relative } from 'pathe'
import { sortedBy, uniqueBy } from '../../base/collections.ts'
import type { Files } from '../../base/files.ts'
import { once } from '../../base/once.ts'
import { isInside } from '../../base/paths.ts'
import { isSkillFile, SKILL_FILE } from '../../claude/discovery/entries.ts'
import { manifestFile } from '../../claude/discovery/plugin.ts'
import { RESERVED_SKILL } from '../../claude/policy.ts'
import type { Entry, Root } from '../../entry/entry.ts'
import type { Compiled } from '../../graph/compile.ts'

/** A skill file that the host passes over because of its depth, its spelling, or both. */
export interface Stray {
  root: Root
  file: string
  /** The name of its folder, which would be its id. */
  name: string
  isNested: boolean
  /** Its author seems to have meant it not to load. */
  isParked: boolean
}

export const PARKING_FOLDER =
  /^[._]|^(?:archived?|backups?|deprecated|disabled|drafts?|examples?|fixtures|old|templates?|unused)$/i

/** The folders that should hold one skill per subfolder. */
export function skillRootsOf(files: Files, { inventory, library }: Compiled): Root[] {
  const roots = inventory.roots.filter(({ kind }) => kind === 'skill')
  const isBareFolder =
    library && inventory.plugins.length === 0 && !inventory.roots.some(({ path }) => files.stat(path))
  if (isBareFolder) return [{ path: library, kind: 'skill', scope: 'project' }]
  // A manifest may name one skill where a folder of them is expected.
  return uniqueBy(
    roots.filter(({ path, plugin }) => !(plugin && holdsSkill(files, path))),
    ({ path }) => files.realPath(path),
  )
}

export function straysOf(files: Files, compiled: Compiled): Stray[] {
  const { entries, shadowed, roots } = compiled.inventory
  const paths = [...entries, ...shadowed.map(({ entry }) => entry)].map(({ path }) => path)
  const loaded = new Set(paths)
  const loadedByLink = once(() => new Set(paths.map(files.realPath)))
  const picksItsSkills = ({ plugin }: Root): boolean =>
    roots.some((root) => plugin && root.plugin === plugin && root.kind === 'skill' && basename(root.path) !== 'skills')

  const strays = skillRootsOf(files, compiled).flatMap((root) =>
    childrenOf(files, root.path)
      .filter((child) => child.type === 'folder' && !loaded.has(join(child.path, SKILL_FILE)))
      .filter((child) => !(!root.plugin && child.name === RESERVED_SKILL))
      .flatMap((child) => skillFilesUnder(files, child))
      .filter((file) => !loadedByLink().has(files.realPath(file)))
      .map((file) => {
        const folders = relative(root.path, dirname(file)).split('/')
        const isParked = folders.slice(0, -1).some((name) => PARKING_FOLDER.test(name)) || picksItsSkills(root)
        return { root, file, name: basename(dirname(file)), isNested: folders.length > 1, isParked }
      })
      .filter(({ file, isNested }) => isNested || !holdsSkill(files, dirname(file))),
  )
  return uniqueBy(strays, ({ file }) => files.realPath(file))
}

/** Skill files right under a loaded skill, or in its `skills` folder. Often they are its material, so nothing moves them. */
export function innerSkillsOf(files: Files, { inventory }: Compiled): { outer: Entry; file: string }[] {
  const pluginRoots = new Set(inventory.plugins.map(({ root }) => root))
  const inner = inventory.entries
    .filter(({ kind, path }) => kind === 'skill' && path && !pluginRoots.has(dirname(path)))
    .flatMap((outer) =>
      childrenOf(files, dirname(outer.path))
        .flatMap((child) => (child.name === 'skills' ? childrenOf(files, child.path) : [child]))
        .filter(({ name, path, type }) => type === 'folder' && !PARKING_FOLDER.test(name) && holdsSkill(files, path))
        .map(({ path }) => ({ outer, file: join(path, SKILL_FILE) })),
    )
  const loaded = once(() => new Set(inventory.entries.map(({ path }) => files.realPath(path))))
  return inner.filter(({ file }) => !loaded().has(files.realPath(file)))
}

/** What lies inside a skill is that skill's material, and what lies inside a plugin is the plugin's business. */
export function skillFilesUnder(files: Files, top: FolderItem): string[] {
  if (files.stat(manifestFile(top.path))) return []
  const own = skillFileIn(files, top.path)
  if (own) return [own]
  return descendantsOf(files, top.path, ({ path }) => !skillFileIn(files, path)).flatMap(
    ({ path, type }) => (type === 'folder' && skillFileIn(files, path)) || [],
  )
}

function skillFileIn(files: Files, folder: string): string | undefined {
  if (holdsSkill(files, folder)) return join(folder, SKILL_FILE)
  return childrenOf(files, folder).find(({ name, type }) => type === 'file' && isSkillFile(name))?.path
}

/** Where the file system ignores case, so does the host. */
function holdsSkill(files: Files, folder: string): boolean {
  return files.stat(join(folder, SKILL_FILE)) !== undefined
}

export interface FolderItem {
  name: string
  path: string
  /** For a link, this is the type of what it leads to. */
  type: 'folder' | 'file' | 'broken-link'
  isLink: boolean
}

/** This bounds a walk through someone else's tree, and is far deeper than anyone files a skill. */
const DEEPEST = 12
export const NEVER_WALKED = ['.git', 'node_modules', '.venv']

/** Nothing where the folder is missing or unreadable, which discovery reports. */
export function childrenOf(files: Files, folder: string): FolderItem[] {
  try {
    return sortedBy(files.children(folder), ({ name }) => name).map((child) => {
      const path = join(folder, child.name)
      const { isLink } = child
      const isFolder = isLink ? files.stat(path)?.isFolder : child.isFolder
      const type = isFolder === undefined ? 'broken-link' : isFolder ? 'folder' : 'file'
      return { name: child.name, path, type, isLink }
    })
  } catch {
    return []
  }
}

/** Everything under a folder, going into the subfolders that `enters` accepts, and into each of them once. */
export function descendantsOf(
  files: Files,
  root: string,
  enters: (folder: FolderItem) => boolean = () => true,
): FolderItem[] {
  const visited = new Set<string>()
  const walk = (folder: string, depth: number): FolderItem[] => {
    const real = files.realPath(folder)
    const leadsBack = depth > 0 && isInside(real, files.realPath(root))
    if (depth > DEEPEST || leadsBack || visited.has(real)) return []
    visited.add(real)
    return childrenOf(files, folder).flatMap((child) =>
      child.type === 'folder' && !NEVER_WALKED.includes(child.name) && enters(child)
        ? [child, ...walk(child.path, depth + 1)]
        : [child],
    )
  }
  return walk(root, 0)
}
