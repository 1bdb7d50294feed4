import { messageOf } from '../../base/errors.ts'
import type { Files } from '../../base/files.ts'
import { MEGABYTE, stampsHoldIn, textAt } from '../../base/files.ts'
import type { Place } from '../../claude/place.ts'
import { usageFolder } from '../../state/files.ts'
import type { Caller } from '../../workspace/workspace.ts'

/**
 * Upkeep runs after this long even if no stamp changed, since records expire and suggestions count as ignored with
 * time.
 */
const LONGEST_PAUSE_MS = 60 * 60_000

/** Holds the stamps of the files that the last upkeep read and wrote. */
export const upkeepFile = (place: Place): string => `${usageFolder(place)}/upkeep.json`

/**
 * Learns from new log lines and tidies the state folder. It only warns of a failure, since the command that calls it
 * matters more and the next upkeep tries again. `exact` also writes small changes to the mined edges.
 */
export async function upkeep(
  { system, place, progress }: Pick<Caller, 'system' | 'place' | 'progress'>,
  { exact = false } = {},
): Promise<void> {
  const isDone = (): Promise<boolean> => system.look((files) => isKeptUp(files, place))
  if (await isDone()) return
  try {
    const [{ tend }, { withUsageLock }] = await Promise.all([import('./tend.ts'), import('./files.ts')])
    // Sessions that start together all come here, and the first does the work.
    await withUsageLock(system, place, async () => (await isDone()) || tend(system, place, { exact }))
  } catch (error) {
    progress(`warning: usage data was not updated: ${messageOf(error)}`)
  }
}

function isKeptUp(files: Files, place: Place): boolean {
  const path = upkeepFile(place)
  if (Math.abs(Date.now() - (files.stat(path)?.mtimeMs ?? 0)) > LONGEST_PAUSE_MS) return false
  try {
    return stampsHoldIn(files, JSON.parse(textAt(files, path, MEGABYTE) ?? ''))
  } catch {
    return false
  }
}
