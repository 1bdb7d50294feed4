import { isUtf8 } from 'node:buffer'
import { sortedBy } from '../../../base/collections.ts'
import { sha256 } from '../../../base/sha256.ts'
import { type Fields, isFields } from '../../../base/values.ts'
import { parseDocument } from '../../../entry/frontmatter.ts'
import { DECLARATION_KEY } from '../../../graph/declaration.ts'
import type { Files } from './files.ts'

/** What tools leave in a skill's folder, and metadata.json, which the `skills` CLI does not install. */
const NOT_COMPARED = /(?:^|\/)(?:__pycache__\/|__pypackages__\/|\.DS_Store$)|^(?:metadata|skill-graph)\.json$/

/**
 * A skill as it is compared: sorted, and each file as text with all that we ignore taken out.
 * Ledgers hold digests of this, so its form cannot change.
 */
export type Snapshot = [name: string, text: string][]

export function snapshotOf(files: Files): Snapshot {
  const compared = [...files].filter(([name]) => !NOT_COMPARED.test(name))
  return sortedBy(
    compared.map(([name, bytes]) => [name.normalize(), comparedText(name, bytes)]),
    ([name]) => name,
  )
}

export function digestOf(snapshot: Snapshot): string {
  return sha256(JSON.stringify(snapshot))
}

function comparedText(name: string, bytes: Buffer): string {
  if (bytes.includes(0) || !isUtf8(bytes)) return `(binary, SHA-256 ${sha256(bytes)})\n`
  const text = new TextDecoder().decode(bytes).replaceAll('\r\n', '\n')
  return `${(name.endsWith('.md') ? withPlainFrontmatter(text) : text).trimEnd()}\n`
}

function withPlainFrontmatter(text: string): string {
  const { fields, body, fault } = parseDocument(text)
  const lines = fault ? undefined : fieldLines(fields)
  if (!lines) return text
  return `${lines.length > 0 ? `---\n${lines.join('')}---\n` : ''}${body.replace(/^\n+/, '')}`
}

/** Nothing where a YAML anchor holds itself. */
function fieldLines({ metadata, ...others }: Fields): string[] | undefined {
  const theirs = isFields(metadata) ? sortedEntries(metadata).filter(([key]) => key !== DECLARATION_KEY) : undefined
  const kept = theirs ? (theirs.length > 0 ? Object.fromEntries(theirs) : undefined) : metadata
  try {
    return sortedEntries({ ...others, metadata: kept ?? undefined }).flatMap(([key, value]) =>
      value === undefined ? [] : [`${key}: ${JSON.stringify(plain(value))}\n`],
    )
  } catch {
    return undefined
  }
}

/** Quoting, folding and key order are formatting. */
function plain(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(plain)
  if (isFields(value)) return Object.fromEntries(sortedEntries(value).map(([key, inner]) => [key, plain(inner)]))
  return String(value).replace(/\s+/g, ' ').trim()
}

function sortedEntries(fields: Fields): [string, unknown][] {
  return sortedBy(Object.entries(fields), ([key]) => key)
}
