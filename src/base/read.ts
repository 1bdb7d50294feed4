import {
  closeSync,
  constants,
  fstatSync,
  lstatSync,
  openSync,
  readdirSync,
  readlinkSync,
  readSync,
  realpathSync,
  statSync,
} from 'node:fs'
import { basename, dirname, join, normalize, resolve } from 'pathe'
import { codeOf, UserError } from './errors.ts'
import type { Files } from './files.ts'
import { MEGABYTE, type Stat, stampOf, textAt } from './files.ts'

/** Ends a loop of links. */
const MOST_LINKS = 8

export const nodeFiles: Files = {
  stat: statOf,
  list: (folder) => readdirSync(folder),
  children: (folder) =>
    readdirSync(folder, { withFileTypes: true }).map((child) => ({
      name: child.name,
      isFolder: child.isDirectory(),
      isLink: child.isSymbolicLink(),
    })),
  isTaken,
  linkTarget: (link) => readlinkSync(link),
  opening: readOpening,
  read: readBytes,
  realPath: realPathOf,
}

/** Follows links. Nothing where the path leads nowhere or cannot be reached. */
export function statOf(path: string): Stat | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false })
    return stats && { isFolder: stats.isDirectory(), size: stats.size, mtimeMs: stats.mtimeMs }
  } catch {
    return undefined
  }
}

export function stampAt(path: string): string {
  return stampOf(statOf(path))
}

/** Opens without waiting, which a FIFO with no writer would make us do for ever. */
export function openWithoutWaiting(path: string): number {
  return openSync(path, constants.O_RDONLY | constants.O_NONBLOCK)
}

/** Nothing where there is no such file. Throws `UserError` for a special, oversized or unreadable one. */
export function readBytes(path: string, limit: number): Buffer | undefined {
  let descriptor: number
  try {
    descriptor = openWithoutWaiting(path)
  } catch (error) {
    const code = codeOf(error)
    if (code === 'ENOENT' || code === 'ENOTDIR') return undefined
    throw new UserError(`${path} cannot be read (${code}). Check its permissions and any link that leads to it.`)
  }
  try {
    const stats = fstatSync(descriptor)
    if (!stats.isFile()) throw new UserError(`${path} is not a regular file. Replace it with one.`)
    if (stats.size > limit) throw new UserError(`${path} is over the limit of ${limit / MEGABYTE} MB. Make it smaller.`)
    // Not `readFileSync`, which a hook would have to compile first.
    const bytes = Buffer.allocUnsafeSlow(stats.size)
    return bytes.subarray(0, readSync(descriptor, bytes, 0, bytes.length, 0))
  } finally {
    closeSync(descriptor)
  }
}

function readOpening(path: string, length: number): Buffer | undefined {
  let descriptor: number | undefined
  try {
    descriptor = openWithoutWaiting(path)
    const bytes = Buffer.allocUnsafe(length)
    return bytes.subarray(0, readSync(descriptor, bytes, 0, length, 0))
  } catch {
    return undefined
  } finally {
    if (descriptor !== undefined) closeSync(descriptor)
  }
}

/** As `readBytes`, as UTF-8 text without its byte order mark. */
export function readText(path: string, limit: number): string | undefined {
  return textAt({ read: readBytes }, path, limit)
}

/** Empty where there is no folder that can be read. */
export function namesIn(folder: string, { recursive = false } = {}): string[] {
  try {
    return readdirSync(folder, { recursive, encoding: 'utf8' })
  } catch {
    return []
  }
}

/** Where a path leads once links are followed, also those to a file that does not exist yet. */
export function realPathOf(path: string): string {
  return followed(resolve(path), MOST_LINKS)
}

function followed(path: string, linksLeft: number): string {
  try {
    return normalize(realpathSync.native(path))
  } catch {
    // It does not exist, or not all of it does.
  }
  if (dirname(path) === path) return path
  const folder = followed(dirname(path), linksLeft)
  const own = join(folder, basename(path))
  const isLink = linksLeft > 0 && isTaken(own) && lstatSync(own).isSymbolicLink()
  return isLink ? followed(resolve(folder, readlinkSync(own)), linksLeft - 1) : own
}

/** True for a broken link too. */
export function isTaken(path: string): boolean {
  try {
    return Boolean(lstatSync(path))
  } catch {
    return false
  }
}
