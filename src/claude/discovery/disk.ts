import { compareText } from '../../base/collections.ts'
import { codeOf, messageOf } from '../../base/errors.ts'
import type { Files, Stat } from '../../base/files.ts'
import { MEGABYTE, stampOf, textAt } from '../../base/files.ts'
import type { Fields } from '../../base/values.ts'
import { fieldsOf, parseJson } from '../../base/values.ts'
import type { Problem } from '../../entry/entry.ts'
import type { Reading } from '../../entry/reading.ts'
import type { CacheLocation, ReadingCache } from '../../entry/reading-cache.ts'
import { LARGEST_DOCUMENT, openReadingCache } from '../../entry/reading-cache.ts'
import type { Found } from './settle.ts'

const LARGEST_JSON = 16 * MEGABYTE

/** Reads files for discovery, and remembers what it looked at and what it had to skip. */
export interface Disk {
  files: Files
  /** The stamp of every path looked at, missing ones too. While these hold, discovery gives the same result. */
  stamps: Map<string, string>
  problems: Problem[]
  readings: ReadingCache
  /** What each installed plugin holds, by how it is installed. */
  plugins: Map<string, Found>
  stat(path: string): Stat | undefined
  /** Sorted, so that the result does not depend on the file system. */
  list(folder: string): string[]
  json(path: string): Fields | undefined
  text(path: string): string | undefined
  reading(path: string): Reading | undefined
}

/** It takes the plugins as they were found `earlier`, without the problems that came of reading them. */
export function openDisk(files: Files, cache?: CacheLocation, earlier?: Pick<Disk, 'stamps' | 'plugins'>): Disk {
  const stamps = new Map(earlier?.stamps)
  const problems: Problem[] = []
  const readings = openReadingCache(files, cache)

  function stat(path: string): Stat | undefined {
    const found = files.stat(path)
    if (!stamps.has(path)) stamps.set(path, stampOf(found))
    return found
  }

  function orSkip<T>(path: string, read: () => T): T | undefined {
    try {
      return read()
    } catch (error) {
      const isJson = error instanceof SyntaxError
      const cause = codeOf(error)
        ? `${path} cannot be read (${codeOf(error)}). Check its permissions.`
        : messageOf(error)
      const message = isJson ? `Not valid JSON in UTF-8, so it is ignored: ${cause}` : cause
      if (!problems.some((problem) => problem.path === path))
        problems.push({ rule: isJson ? 'invalid-json' : 'unreadable-file', severity: 'error', path, message })
      return undefined
    }
  }

  return {
    files,
    stamps,
    problems,
    readings,
    plugins: new Map(earlier?.plugins),
    stat,
    list: (folder) => (stat(folder)?.isFolder && orSkip(folder, () => files.list(folder).toSorted(compareText))) || [],
    json: (path) =>
      stat(path) && orSkip(path, () => fieldsOf(parseJson(textAt(files, path, LARGEST_JSON)?.trim() || '{}'))),
    text: (path) => orSkip(path, () => textAt(files, path, LARGEST_DOCUMENT)),
    reading(path) {
      const stamp = stampOf(stat(path))
      return stamp ? orSkip(path, () => readings.read(path, stamp)) : undefined
    },
  }
}
