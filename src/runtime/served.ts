import type { Place } from '../claude/place.ts'
import type { HookName, Index } from '../index/format.ts'
import { IndexError } from '../index/format.ts'
import type { Pointer } from '../state/files.ts'
import {
  indexFile,
  pointerFile,
  projectFolder,
  refreshLockFile,
  setFolder,
  sourcesFile,
  userFolder,
} from '../state/files.ts'
import type { Platform } from './platform.ts'

/** Finds the index that serves a project, and waits for the very first build. */

/** Leaves the hook time to answer within the 3 s that a first session may wait. */
const FIRST_BUILD_WAIT_MS = 2800

export interface Served {
  index: Index
  /** Missing while the user-wide index stands in for the project's. */
  pointer?: Pointer
}

export function refreshArguments(place: Place): string[] {
  return ['refresh', '--project', place.project]
}

export async function serve(hook: HookName, platform: Platform, place: Place): Promise<Served> {
  const served = await findIndex(hook, platform, place)
  if (served) return served
  const isFirstBuild = !(await platform.stat(sourcesFile(userFolder(place))))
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

/** A refresh removes a set as soon as it has pointed to the next. So when one is `gone`, the pointers are read again. */
export async function findIndex(
  hook: HookName,
  platform: Platform,
  place: Place,
  gone?: string,
): Promise<Served | undefined> {
  const [pointer, shared] = await Promise.all([
    pointerIn(projectFolder(place), platform),
    pointerIn(userFolder(place), platform),
  ])
  const set = pointer?.set ?? shared?.set
  if (set === undefined || set === gone) return undefined
  const index = await platform.openIndex(indexFile(setFolder(place, set), hook))
  return index ? { index, pointer } : findIndex(hook, platform, place, set)
}

async function pointerIn(folder: string, platform: Platform): Promise<Pointer | undefined> {
  const text = await platform.readText(pointerFile(folder))
  try {
    return text === undefined ? undefined : JSON.parse(text)
  } catch {
    throw new IndexError('index-corrupt')
  }
}
