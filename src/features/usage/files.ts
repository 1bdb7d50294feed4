import { basename } from 'pathe'
import { UserError } from '../../base/errors.ts'
import type { Files } from '../../base/files.ts'
import { MEGABYTE } from '../../base/files.ts'
import { LONGEST_LIST, PIECE_NAME, piecesOf } from '../../base/pieces.ts'
import { parseJson } from '../../base/values.ts'
import type { Place } from '../../claude/place.ts'
import { usageFolder } from '../../state/files.ts'
import type { Store } from '../../workspace/refresh.ts'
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
export function withUsageLock<T>(store: Store, place: Place, work: () => Promise<T>): Promise<T> {
  return store.withLock(`${place.state}/usage.lock`, work)
}

/** True also for one that was cut short or emptied. `name` is for a copy that goes by another name. */
export function isOwnUsageFile(files: Files, path: string, name = basename(path)): boolean {
  const pattern = OPENINGS.get(name)
  if (pattern && PIECE_NAME.test(path)) return true
  const list = pattern && files.opening(path, LONGEST_LIST)
  if (list && piecesOf(path, list)) return true
  const opening = pattern && fileOpening(files, path)?.replace(/\s/g, '')
  return opening !== undefined && (opening === '' || pattern?.test(opening) === true)
}

/**
 * Call this before replacing a file of the usage folder. Another program's JSON is refused. What is neither JSON nor
 * recognisably ours is most likely damage, which must not stop us for good, so it is kept under another name.
 */
export async function makeWayFor(store: Store, path: string): Promise<void> {
  const bytes = await store.look((files) =>
    !files.isTaken(path) || isOwnUsageFile(files, path)
      ? undefined
      : (files.read(path, LARGEST_USAGE_FILE) ?? new Uint8Array()),
  )
  if (!bytes) return
  try {
    parseJson(new TextDecoder().decode(bytes))
  } catch {
    await store.write(`${path}.unreadable-${Date.now()}`, bytes, { durable: true })
    return store.remove(path)
  }
  throw new UserError(
    `${path} was not written by skill-graph, so it is left alone. Move it, or set SKILL_GRAPH_HOME to another folder.`,
  )
}

export async function writeUsageFile(store: Store, path: string, text: string, { durable = true } = {}): Promise<void> {
  await makeWayFor(store, path)
  await store.write(path, text, { durable })
}
