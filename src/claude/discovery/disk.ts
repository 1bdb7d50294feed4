import { readdirSync } from 'node:fs'
import { compareText } from '../../base/collections.ts'
import { codeOf, messageOf } from '../../base/errors.ts'
import { MEGABYTE, readText, statOf } from '../../base/read.ts'
import { type Stat, stampOf } from '../../base/stamp.ts'
import { type Fields, fieldsOf, parseJson } from '../../base/values.ts'
import type { Document, Problem } from '../../entry/entry.ts'
import { parseDocument } from '../../entry/frontmatter.ts'

/** The largest skills in real libraries are about a tenth of this. */
export const LARGEST_DOCUMENT = MEGABYTE
const LARGEST_JSON = 16 * MEGABYTE

/** Reads files for discovery, and remembers what it looked at and what it had to skip. */
export interface Disk {
  /** The stamp of every path looked at, missing ones too. While these hold, discovery gives the same result. */
  stamps: Map<string, string>
  problems: Problem[]
  stat(path: string): Stat | undefined
  /** Sorted, so that the result does not depend on the file system. */
  list(folder: string): string[]
  json(path: string): Fields | undefined
  text(path: string): string | undefined
  document(path: string): Document | undefined
}

const documents = new Map<string, { stamp: string; document: Document }>()

export function openDisk(): Disk {
  const stamps = new Map<string, string>()
  const problems: Problem[] = []

  function stat(path: string): Stat | undefined {
    const found = statOf(path)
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

  const text: Disk['text'] = (path) => orSkip(path, () => readText(path, LARGEST_DOCUMENT))

  return {
    stamps,
    text,
    problems,
    stat,
    list: (folder) => (stat(folder)?.isFolder && orSkip(folder, () => readdirSync(folder).sort(compareText))) || [],
    json: (path) => stat(path) && orSkip(path, () => fieldsOf(parseJson(readText(path, LARGEST_JSON)?.trim() || '{}'))),
    document(path) {
      const stamp = stampOf(stat(path))
      const known = documents.get(path)
      if (known?.stamp === stamp) return known.document
      const source = stamp ? text(path) : undefined
      if (source === undefined) return undefined
      const document = parseDocument(source)
      documents.set(path, { stamp, document })
      return document
    },
  }
}
