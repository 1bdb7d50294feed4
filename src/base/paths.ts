import { isAbsolute, join, relative } from 'pathe'

/** By spelling alone: resolve links first where they matter. A folder is inside itself. */
export function isInside(folder: string, path: string): boolean {
  // Discovery asks this of every entry, and nearly always with such a pair.
  if (path.startsWith(`${folder}/`) && !path.includes('..')) return true
  const way = relative(folder, path)
  return way !== '..' && !way.startsWith('../') && !isAbsolute(way)
}

/** As `isInside`, less the folder's `.git`, since git runs what is in there. */
export function isAmongFilesOf(folder: string, path: string): boolean {
  return isInside(folder, path) && !isInside(join(folder, '.git'), path)
}

/** One spelling for a folder, whichever separators and drive letter case it came with. */
export function canonicalPath(path: string): string {
  const isWindows = path[1] === ':' || path.startsWith('\\\\')
  const slashed = isWindows ? path.charAt(0).toUpperCase().concat(path.slice(1)).replaceAll('\\', '/') : path
  return slashed.length > 1 && slashed.endsWith('/') ? slashed.slice(0, -1) : slashed
}

/** A folder and its parents, nearest first. */
export function lineage(folder: string): string[] {
  const path = canonicalPath(folder)
  const parts = path === '/' ? [''] : path.split('/')
  // A network path starts at //server/share.
  const rootParts = path.startsWith('//') ? 4 : 1
  return parts.slice(rootParts - 1).map((_, dropped) => {
    const kept = parts.slice(0, parts.length - dropped)
    return kept.length > 1 ? kept.join('/') : `${kept[0]}/`
  })
}
