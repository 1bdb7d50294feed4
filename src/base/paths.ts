import { isAbsolute, relative, sep } from 'node:path'

/** By spelling alone: resolve links first where they matter. A folder is inside itself. */
export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path)
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way)
}

/** With forward slashes on every platform. */
export function portableRelative(folder: string, path: string): string {
  return relative(folder, path).replaceAll(sep, '/')
}
