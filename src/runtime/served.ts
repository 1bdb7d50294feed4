import type { Place } from '../claude/place.ts'
import type { HookName } from '../index/format.ts'
import { type Index, IndexError } from '../index/reader.ts'
import { indexFile, projectIndexFolder, refreshLockFile, sourcesFile, userIndexFolder } from '../state/files.ts'
import type { Platform } from './platform.ts'

/** Leaves the hook time to answer within the 3 s that a first session may wait. */
const FIRST_BUILD_WAIT_MS = 2800

export interface Served {
  index: Index
  /** False while the user-wide index stands in for the project's. */
  isOwn: boolean
}

export function refreshArguments(place: Place): string[] {
  return ['refresh', '--project', place.project]
}

export async function serve(hook: HookName, platform: Platform, place: Place): Promise<Served> {
  const served = await findIndex(hook, platform, place)
  if (served) return served
  const isFirstBuild = !(await platform.stat(sourcesFile(userIndexFolder(place))))
  const isAwaited = hook === 'session-start' || (hook === 'prompt-submit' && (await isStartingUp(platform, place)))
  if (isFirstBuild && isAwaited) await platform.start(refreshArguments(place), FIRST_BUILD_WAIT_MS)
  const built = await findIndex(hook, platform, place)
  if (!built) throw new IndexError('index-missing')
  return built
}

/** A prompt can overtake session start, and then waits for the same build, but not once that wait is over. */
async function isStartingUp(platform: Platform, place: Place): Promise<boolean> {
  const lock = await platform.stat(refreshLockFile(place))
  return lock !== undefined && Date.now() - lock.mtimeMs < FIRST_BUILD_WAIT_MS / 2
}

export async function findIndex(hook: HookName, platform: Platform, place: Place): Promise<Served | undefined> {
  const own = await platform.openIndex(indexFile(projectIndexFolder(place), hook))
  if (own) return { index: own, isOwn: true }
  // A project that has been indexed may switch things off that the user-wide index knows nothing about.
  if (await platform.stat(sourcesFile(projectIndexFolder(place)))) throw new IndexError('index-missing')
  const shared = await platform.openIndex(indexFile(userIndexFolder(place), hook))
  return shared && { index: shared, isOwn: false }
}
