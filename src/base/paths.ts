import { lstatSync, realpathSync } from 'node:fs'
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import { statOf } from './read.ts'

/** By spelling alone: resolve links first where they matter. A folder is inside itself. */
export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path)
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way)
}

/** With forward slashes on every platform. */
export function portableRelative(folder: string, path: string): string {
  return relative(folder, path).replaceAll(sep, '/')
}

/** Where a path leads once links are followed, whether or not its last parts exist yet. */
export function realPathOf(path: string): string {
  const full = resolve(path)
  if (statOf(full)) return realpathSync.native(full)
  return dirname(full) === full ? full : join(realPathOf(dirname(full)), basename(full))
}

/** True for a broken link too. */
export function isTaken(path: string): boolean {
  try {
    return Boolean(lstatSync(path))
  } catch {
    return false
  }
}

/** As `isInside`, less the folder's `.git`, since git runs what is in there. */
export function isAmongFilesOf(folder: string, path: string): boolean {
  return isInside(folder, path) && !isInside(join(folder, '.git'), path)
}
