import type { Files } from '../../base/files.ts'
import { MEGABYTE, textAt } from '../../base/files.ts'
import { DAY_MS } from '../../base/time.ts'
import type { Place } from '../../claude/place.ts'
import { byteLength } from '../../claude/wording.ts'
import { LARGEST_SETTINGS, parseSettings } from '../../settings/reader.ts'
import { userSettingsFile } from '../../state/files.ts'
import { logLine } from '../../state/log.ts'
import type { Store } from '../../workspace/refresh.ts'
import type { Digests } from './digests.ts'
import { type LogFile, recordsIn } from './logs.ts'
import { QUIET_MS } from './suggestions.ts'

const DEFAULT_RETENTION_DAYS = 90
/** Each hook reads its session's whole log. A longer one is cut to half of this size. */
const LARGEST_LOG = 2 * MEGABYTE
const LARGEST_TOTAL = 50 * MEGABYTE
const MOST_LOGS = 5000

/** Records before this time have expired. If the settings cannot be read, nothing expires, since deleting is final. */
export function cutoffAt(files: Files, place: Place, now: number): number {
  try {
    const path = userSettingsFile(place)
    const days = Number(
      parseSettings(path, textAt(files, path, LARGEST_SETTINGS)).retentionDays ?? DEFAULT_RETENTION_DAYS,
    )
    return days >= 1 ? now - days * DAY_MS : 0
  } catch {
    return 0
  }
}

/** Cuts or deletes the logs that are too old, too long or too many. `logs` are newest first. True if any was. */
export async function pruneLogs(store: Store, logs: LogFile[], digests: Digests, cutoff: number): Promise<boolean> {
  let total = 0
  let isPruned = false
  for (const [rank, log] of logs.entries()) {
    const { since = log.mtimeMs, restoredAt = 0 } = digests.get(log.session) ?? {}
    const oldest = restoredAt > cutoff ? 0 : cutoff
    total += Math.min(log.size, LARGEST_LOG)
    if (log.mtimeMs < oldest || rank >= MOST_LOGS || total > LARGEST_TOTAL) await store.remove(log.path)
    else if (since < oldest || log.size > LARGEST_LOG) await cut(store, log, oldest)
    else continue
    isPruned = true
  }
  return isPruned
}

async function cut(store: Store, { path, size }: LogFile, oldest: number): Promise<void> {
  const records = (await store.look((files) => recordsIn(files, path))).filter(({ at }) => at >= oldest)
  // The start record holds the repo's stacks, which a session that is still running needs.
  const start = records.findLast(({ type }) => type === 'start')
  let room = size > LARGEST_LOG ? LARGEST_LOG / 2 : Number.POSITIVE_INFINITY
  const lines = records.reverse().flatMap((record) => {
    const line = logLine(record)
    room -= byteLength(line)
    return room > 0 || record === start ? [line] : []
  })
  if (lines.length > 0) await store.write(path, lines.reverse().join(''), { durable: true })
  else await store.remove(path)
}

/**
 * Where a session's log is gone, keeps only its uses and the ignored suggestions that can still make an entry quiet.
 */
export function forgetGone(digests: Digests, logs: LogFile[], now: number): void {
  const present = new Set(logs.map(({ session }) => session))
  for (const { session, uses, ignored = [] } of digests.values()) {
    if (present.has(session)) continue
    const recent = ignored.filter(({ at }) => now - at < QUIET_MS)
    if (uses.length + recent.length === 0) digests.delete(session)
    else digests.set(session, { session, stamp: '', uses, ignored: recent })
  }
}
