import { readFileSync } from 'node:fs'
import { messageOf } from '../../base/errors.ts'
import { stampsHold, statOf } from '../../base/read.ts'
import type { Place } from '../../claude/place.ts'
import { usageFolder } from '../../state/files.ts'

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
export async function upkeep(place: Place, { exact = false } = {}): Promise<void> {
  if (isKeptUp(place)) return
  try {
    const [{ tend }, { withUsageLock }] = await Promise.all([import('./tend.ts'), import('./files.ts')])
    // Sessions that start together all come here, and the first does the work.
    await withUsageLock(place, () => isKeptUp(place) || tend(place, { exact }))
  } catch (error) {
    process.stderr.write(`warning: usage data was not updated: ${messageOf(error)}\n`)
  }
}

function isKeptUp(place: Place): boolean {
  const path = upkeepFile(place)
  if (Math.abs(Date.now() - (statOf(path)?.mtimeMs ?? 0)) > LONGEST_PAUSE_MS) return false
  try {
    return stampsHold(JSON.parse(readFileSync(path, 'utf8')))
  } catch {
    return false
  }
}
