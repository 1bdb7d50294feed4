import { lstatSync } from 'node:fs'
import { resolve } from 'pathe'
import { UserError } from '../../base/errors.ts'
import { MEGABYTE } from '../../base/files.ts'
import { isAmongFilesOf, isInside, lineage } from '../../base/paths.ts'
import { isTaken, readBytes, realPathOf, statOf } from '../../base/read.ts'
import { OUTPUT_MARK } from '../../base/version.ts'
import { writeFile } from '../../base/write.ts'

/** Pages and indexes of 6,000 entries stay under a tenth of this. */
const LARGEST_OWN_FILE = 256 * MEGABYTE
const SIGNED_LENGTH = 4096
/** What a merge conflict puts into a committed file. */
const CONFLICT_LINE = /^(?:[<>|]{7}(?: .*)?|={7})\r?$\n?/gm
const OUTPUT_START = new RegExp(
  `^(?:(?:<!doctype html>|digraph "skill-graph" \\{)\\s*)?(?:<!--|//) ${OUTPUT_MARK}(?: -->)?\\r?\\n`,
)

/** A path in `root` that is safe to write: a cloned repo may hold links to anywhere, also to files that do not exist. */
export function confined(root: string, name: string): string {
  const path = resolve(root, name)
  const hasBrokenLink = lineage(path).some((part) => !statOf(part) && isTaken(part))
  if (!hasBrokenLink && isAmongFilesOf(realPathOf(root), realPathOf(path))) return path
  throw new UserError(
    `${path} leads outside the files of ${root}, so it is left alone. Use a real file or folder there, not a link.`,
  )
}

/**
 * Reads a file that we are about to replace, and throws unless it is missing, empty, or starts as our own files of
 * that kind do. The signature is matched byte by byte, as Latin-1.
 */
export function readOwnFile(path: string, signature: RegExp, advice = 'Move it away.'): Buffer | undefined {
  const bytes = readBytes(path, LARGEST_OWN_FILE)
  const start = (bytes?.toString('latin1', 0, SIGNED_LENGTH) ?? '')
    .replace(/^\xEF\xBB\xBF/, '')
    .replace(CONFLICT_LINE, '')
  const isEmpty = start.trim() === '' && (bytes?.length ?? 0) < SIGNED_LENGTH
  if (isEmpty || signature.test(start.trimStart())) return bytes
  throw new UserError(`${path} was not written by skill-graph, so it is left alone. ${advice}`)
}

/** Writes a page or an export, unless a link that came with one of the `clones` would send it elsewhere. */
export function writeOutput(name: string, text: string, clones: string[]): string {
  const path = resolve(name)
  if (lstatSync(path, { throwIfNoEntry: false })?.isFile() === false)
    throw new UserError(`${path} is a link, a folder or a device, so it is left alone. Name a file with --out <file>.`)
  readOwnFile(path, OUTPUT_START, 'Delete it, or name another file with --out <file>.')
  for (const root of clones) if (isInside(resolve(root), path)) confined(root, path)
  writeFile(path, text, { durable: false })
  return path
}
