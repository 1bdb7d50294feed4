import { rmSync } from 'node:fs'
import { basename } from 'pathe'
import { UserError } from '../../base/errors.ts'
import { MEGABYTE } from '../../base/files.ts'
import { withLock } from '../../base/lock.ts'
import { isTaken, nodeFiles, readText } from '../../base/read.ts'
import { parseJson } from '../../base/values.ts'
import { draftOf, rename, writeFile } from '../../base/write.ts'
import type { Place } from '../../claude/place.ts'
import { usageFolder } from '../../state/files.ts'
import { fileOpening } from './logs.ts'

/** What our own logs say, by session. */
export const loggedFile = (place: Place): string => `${usageFolder(place)}/logged.json`
/** What the transcripts say, by session. */
export const minedFile = (place: Place): string => `${usageFolder(place)}/mined.json`
export const archiveFolder = (place: Place): string => `${usageFolder(place)}/archive`

export const LARGEST_USAGE_FILE = 64 * MEGABYTE
const DIGESTS_OPENING = /^\{"version":\d+,"sessions":\[(?:\]|\{"session":)/
/** The state folder may be one that holds other things, so our files are known by how they start, not by name alone. */
const OPENINGS = new Map([
  ['logged.json', DIGESTS_OPENING],
  ['mined.json', DIGESTS_OPENING],
  ['learned.json', /^\{"version":\d+,"edges":\[(?:\]|\{"type":"(?:follows|usage-cooccurs)")/],
  ['quiet.json', /^\{(?:\}$|"[^"]+":\d{13}\b)/],
  ['used.json', /^\{"used":\[/],
  ['upkeep.json', /^\[\["[^"]*\/logs","/],
])

/** Whatever changes the usage folder holds this lock. It lies outside that folder, so that the folder can be erased. */
export function withUsageLock<T>(place: Place, work: () => T): Promise<T> {
  return withLock(`${place.state}/usage.lock`, work)
}

/** True also for one that was cut short or emptied. `name` is for a copy that goes by another name. */
export function isOwnUsageFile(path: string, name = basename(path)): boolean {
  const pattern = OPENINGS.get(name)
  const opening = pattern && fileOpening(nodeFiles, path)?.replace(/\s/g, '')
  return opening !== undefined && (opening === '' || pattern?.test(opening) === true)
}

/**
 * Call this before replacing a file of the usage folder. Another program's JSON is refused. What is neither JSON nor
 * recognisably ours is most likely damage, which must not stop us for good, so it is kept under another name.
 */
export function makeWayFor(path: string): void {
  if (!isTaken(path) || isOwnUsageFile(path)) return
  const text = readText(path, LARGEST_USAGE_FILE) ?? ''
  try {
    parseJson(text)
  } catch {
    rename(path, `${path}.unreadable-${Date.now()}`)
    return
  }
  throw new UserError(
    `${path} was not written by skill-graph, so it is left alone. Move it, or set SKILL_GRAPH_HOME to another folder.`,
  )
}

export function writeUsageFile(path: string, text: string, options?: { durable: boolean }): void {
  makeWayFor(path)
  writeFile(path, text, options)
}

/**
 * Writes every new text before it replaces any file, so a full disk changes nothing. A file with no text is deleted.
 */
export function replaceTogether(files: { path: string; text?: string }[]): void {
  const changes = files.map((file) => ({ ...file, draft: draftOf(file.path) }))
  try {
    for (const { draft, text } of changes) if (text !== undefined) writeFile(draft, text)
    for (const { path, draft, text } of changes)
      if (text === undefined) rmSync(path, { force: true })
      else rename(draft, path)
  } finally {
    for (const { draft } of changes) rmSync(draft, { force: true })
  }
}
