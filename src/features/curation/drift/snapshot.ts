import { isUtf8 } from 'node:buffer'
import { readdirSync, rmSync } from 'node:fs'
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff'
import { dirname, join } from 'pathe'
import type { Checkout } from '../../../base/checkout.ts'
import { sortedBy, unique } from '../../../base/collections.ts'
import { UserError } from '../../../base/errors.ts'
import { MEGABYTE } from '../../../base/files.ts'
import { readBytes, readText } from '../../../base/read.ts'
import { sha256 } from '../../../base/sha256.ts'
import { type Fields, isFields, jsonText, listOf, objectsIn, parseFields } from '../../../base/values.ts'
import { writeFile } from '../../../base/write.ts'
import { parseDocument } from '../../../entry/frontmatter.ts'
import { DECLARATION_KEY } from '../../../graph/declaration.ts'
import { confined, readOwnFile } from '../own-files.ts'

/** The largest real skills, with fonts and schemas, hold about 100 files and 6 MB. */
const MOST_FILES = 2000
const LARGEST_SKILL = 32 * MEGABYTE
const UNREAD_FOLDERS = ['.git', 'node_modules', '.skill-graph']

/** A skill's regular files, by path from its folder. Links are left out: they could lead to any file of the user's. */
export type SkillFiles = Map<string, Buffer>

export function isRead(name: string): boolean {
  return !name.split('/').some((part) => UNREAD_FOLDERS.includes(part))
}

export function checkSize(count: number, bytes: number): void {
  if (count > MOST_FILES || bytes > LARGEST_SKILL)
    throw new UserError(
      `It holds over ${MOST_FILES} files or ${LARGEST_SKILL / MEGABYTE} MB. Name the folder of the one skill.`,
    )
}

export function readFolder(root: string): SkillFiles {
  const files: SkillFiles = new Map()
  const folders = ['']
  let size = 0
  for (const folder of folders)
    for (const child of readdirSync(join(root, folder), { withFileTypes: true })) {
      const name = `${folder}${child.name}`
      if (!isRead(child.name)) continue
      if (child.isDirectory()) folders.push(`${name}/`)
      const bytes = child.isFile() ? readBytes(join(root, name), LARGEST_SKILL) : undefined
      if (bytes) files.set(name, bytes)
      size += bytes?.length ?? 0
      checkSize(files.size + folders.length, size)
    }
  return files
}

export function sharedAmong(files: SkillFiles, folder: string, { isShared }: Checkout): SkillFiles {
  return new Map([...files].filter(([name]) => isShared(join(folder, name))))
}

/** What tools leave in a skill's folder, and metadata.json, which the `skills` CLI does not install. */
const NOT_COMPARED = /(?:^|\/)(?:__pycache__\/|__pypackages__\/|\.DS_Store$)|^(?:metadata|skill-graph)\.json$/

/**
 * A skill as it is compared: sorted, and each file as text with all that we ignore taken out.
 * Ledgers hold digests of this, so its form cannot change.
 */
export type Snapshot = [name: string, text: string][]

export function snapshotOf(files: SkillFiles): Snapshot {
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

/** Our own declarations, and what `gh skill` notes about the source when it installs a skill. */
function isBookkeeping(key: string): boolean {
  return key === DECLARATION_KEY || key === 'local-path' || key.startsWith('github-')
}

/** Gives nothing where a YAML anchor refers to itself, since such a value cannot be written out. */
function fieldLines({ metadata, ...others }: Fields): string[] | undefined {
  const theirs = isFields(metadata) ? sortedEntries(metadata).filter(([key]) => !isBookkeeping(key)) : undefined
  const kept = theirs ? (theirs.length > 0 ? Object.fromEntries(theirs) : undefined) : metadata
  try {
    return sortedEntries({ ...others, metadata: kept ?? undefined }).flatMap(([key, value]) =>
      value === undefined ? [] : [`${key}: ${JSON.stringify(plain(value))}\n`],
    )
  } catch {
    return undefined
  }
}

/** Takes out quoting, folding and key order, which change no meaning. */
function plain(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(plain)
  if (isFields(value)) return Object.fromEntries(sortedEntries(value).map(([key, inner]) => [key, plain(inner)]))
  return String(value).replace(/\s+/g, ' ').trim()
}

function sortedEntries(fields: Fields): [string, unknown][] {
  return sortedBy(Object.entries(fields), ([key]) => key)
}

/** A diff's time grows with the square of the changed lines, and nobody reviews more than this many. */
const MOST_CHANGED_LINES = 4000

export function changedFiles(before: Snapshot, after: Snapshot): string[] {
  const [old, now] = [new Map(before), new Map(after)]
  return unique([...old.keys(), ...now.keys()])
    .filter((name) => old.get(name) !== now.get(name))
    .sort()
}

/** `from` is the label of `before` in the diff's headers. `after` is always the upstream. */
export function diffOf(from: string, before: Snapshot, after: Snapshot): string {
  const [old, now] = [new Map(before), new Map(after)]
  const options = { maxEditLength: MOST_CHANGED_LINES, headerOptions: FILE_HEADERS_ONLY }
  return changedFiles(before, after)
    .map((name) => {
      const oldName = old.has(name) ? `${from}/${name}` : '/dev/null'
      const newName = now.has(name) ? `upstream/${name}` : '/dev/null'
      return (
        createTwoFilesPatch(
          oldName,
          newName,
          old.get(name) ?? '',
          now.get(name) ?? '',
          undefined,
          undefined,
          options,
        ) ?? `--- ${oldName}\n+++ ${newName}\n(over ${MOST_CHANGED_LINES} lines changed)\n`
      )
    })
    .join('')
}

export const BASELINES_FOLDER = '.skill-graph/baselines'
const BASELINE_VERSION = 1
const BASELINE_START = /^\{\s*"version":\s*\d+,\s*"files":/
/** Quotes and indentation make the file larger than the skill. */
const LARGEST_BASELINE = 8 * LARGEST_SKILL

/** Beside the ledger, to be committed with it. As JSON, so that nothing takes it for a skill or changes its line ends. */
export function baselineFile(ledger: string, digest: string): string {
  return confined(dirname(ledger), `${BASELINES_FOLDER}/${digest}.json`)
}

export function saveBaseline(ledger: string, snapshot: Snapshot): string {
  const digest = digestOf(snapshot)
  const files = snapshot.map(([name, text]) => ({ name, lines: text.split('\n') }))
  const path = baselineFile(ledger, digest)
  readOwnFile(path, BASELINE_START)
  writeFile(path, jsonText({ version: BASELINE_VERSION, files }))
  return digest
}

/** Nothing where the file is missing, or is not what its digest says. */
export function readBaseline(ledger: string, digest: string): Snapshot | undefined {
  const { files } = parseFields(readText(baselineFile(ledger, digest), LARGEST_BASELINE))
  const snapshot: Snapshot = objectsIn(files).map(({ name, lines }) => [String(name), listOf(lines).join('\n')])
  if (digestOf(snapshot) !== digest) return undefined
  // A baseline of release 0.1.0 still holds the notes of `gh skill`.
  const hasNotes = /^metadata: .*"(?:github-|local-path)/m
  return snapshot.map(([name, text]) => [name, hasNotes.test(text) ? comparedText(name, Buffer.from(text)) : text])
}

/** A file that is not what its name says was edited, or never ours, and stays. */
export function removeBaseline(ledger: string, digest: string): void {
  if (readBaseline(ledger, digest)) rmSync(baselineFile(ledger, digest))
}
