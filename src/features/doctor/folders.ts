import { readdirSync } from 'node:fs'
import { join } from 'pathe'
import { sortedBy } from '../../base/collections.ts'
import { isInside } from '../../base/paths.ts'
import { realPathOf, statOf } from '../../base/read.ts'

export interface Child {
  name: string
  path: string
  /** Of what a link leads to. */
  type: 'folder' | 'file' | 'broken-link'
  isLink: boolean
}

/** Far deeper than anyone files a skill, and it bounds a walk through someone else's tree. */
const DEEPEST = 6
const NEVER_WALKED = ['.git', 'node_modules', '.venv']

/** Nothing where the folder is missing or unreadable, which discovery reports. */
export function childrenOf(folder: string): Child[] {
  try {
    return sortedBy(readdirSync(folder, { withFileTypes: true }), ({ name }) => name).map((child) => {
      const path = join(folder, child.name)
      const isLink = child.isSymbolicLink()
      const isFolder = isLink ? statOf(path)?.isFolder : child.isDirectory()
      const type = isFolder === undefined ? 'broken-link' : isFolder ? 'folder' : 'file'
      return { name: child.name, path, type, isLink }
    })
  } catch {
    return []
  }
}

/** Everything under a folder, going into the subfolders that `enters` accepts, and into each of them once. */
export function descendantsOf(root: string, enters: (folder: Child) => boolean = () => true): Child[] {
  const visited = new Set<string>()
  const walk = (folder: string, depth: number): Child[] => {
    const real = realPathOf(folder)
    const leadsBack = depth > 0 && isInside(real, realPathOf(root))
    if (depth > DEEPEST || leadsBack || visited.has(real)) return []
    visited.add(real)
    return childrenOf(folder).flatMap((child) =>
      child.type === 'folder' && !NEVER_WALKED.includes(child.name) && enters(child)
        ? [child, ...walk(child.path, depth + 1)]
        : [child],
    )
  }
  return walk(root, 0)
}
