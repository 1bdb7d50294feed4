import { readFileSync } from 'node:fs'
import { messageOf } from '../../base/errors.ts'
import { stampsHold, statOf } from '../../base/read.ts'
import { DAY_MS } from '../../base/time.ts'
import type { Place } from '../../claude/place.ts'
import { upkeepFile } from './files.ts'

/** Learns from new log lines and tidies the state folder. Never rejects: a refresh matters more. */
export async function upkeep(place: Place): Promise<void> {
  if (isKeptUp(place)) return
  try {
    const { tend, withUsageLock } = await import('./tend.ts')
    // Sessions that start together all come here, and the first does the work.
    await withUsageLock(place, () => isKeptUp(place) || tend(place))
  } catch (error) {
    process.stderr.write(`warning: usage data was not updated: ${messageOf(error)}\n`)
  }
}

/** Time alone expires records, and an old session's log can grow unwatched, so the answer lasts a day at most. */
function isKeptUp(place: Place): boolean {
  const path = upkeepFile(place)
  if (Math.abs(Date.now() - (statOf(path)?.mtimeMs ?? 0)) > DAY_MS) return false
  try {
    return stampsHold(JSON.parse(readFileSync(path, 'utf8')))
  } catch {
    return false
  }
}
