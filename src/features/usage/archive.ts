import { rmSync } from 'node:fs'
import { unique } from '../../base/collections.ts'
import { sum } from '../../base/numbers.ts'
import { inTimeOrder } from '../../base/time.ts'
import { writeFile } from '../../base/write.ts'
import type { Place } from '../../claude/place.ts'
import { logsFolder } from '../../state/files.ts'
import { logLine, parseLog } from '../../state/log.ts'
import type { Caller } from '../../workspace/workspace.ts'
import { readLogs, type SessionLog, selected, unknownCohort } from './cohorts.ts'
import { archiveFolder, loggedFile } from './files.ts'
import { type Digest, readLedger, writeLedger } from './ledger.ts'
import { logPath, logText } from './logs.ts'
import { readMined } from './sessions.ts'
import { tend, withUsageLock } from './tend.ts'

export interface Moved {
  name: string
  sessions: number
  records: number
}

/** Takes a cohort's or a session's records out of every figure, and out of the reach of retention. */
export function archive({ place, command }: Caller, name: string): Promise<Moved> {
  return withUsageLock(place, () => {
    const logs = readLogs(logsFolder(place))
    const moving = selected(logs, [name])
    // An archived log, even an empty one, also hides what was mined from its session.
    if (moving.length === 0 && readMined(place).has(name)) moving.push({ session: name, records: [] })
    if (moving.length === 0) throw unknownCohort(name, logs, command('usage', 'cohorts'))
    amend(place, moving, ({ uses }, { records }) => {
      const times = new Set(records.map(({ at }) => at))
      return { uses: uses.filter(({ at }) => !times.has(at)), ignored: [] }
    })
    return move(place, name, moving, { from: logsFolder(place), to: archiveFolder(place) })
  })
}

export function restore({ place, command }: Caller, name: string): Promise<Moved> {
  return withUsageLock(place, () => {
    const logs = readLogs(archiveFolder(place))
    const whole = logs.filter(({ session }) => session === name)
    const moving = whole.length > 0 ? whole : selected(logs, [name])
    if (moving.length === 0) throw unknownCohort(name, logs, command('usage', 'cohorts', '--archived'))
    amend(place, moving, () => ({ restoredAt: Date.now() }))
    return move(place, name, moving, { from: archiveFolder(place), to: logsFolder(place) })
  })
}

/** Changes the sessions' digests, and has their logs read again. */
function amend(place: Place, logs: SessionLog[], change: (digest: Digest, log: SessionLog) => Partial<Digest>): void {
  const ledger = readLedger(loggedFile(place))
  for (const log of logs) {
    const digest = ledger.get(log.session) ?? { session: log.session, stamp: '', uses: [] }
    ledger.set(log.session, { ...digest, ...change(digest, log), stamp: '' })
  }
  writeLedger(loggedFile(place), ledger)
}

/** Copies before it deletes, so a kill leaves records in both places, which running it again mends. */
function move(place: Place, name: string, logs: SessionLog[], folders: { from: string; to: string }): Moved {
  for (const { session, records } of logs) {
    const [from, to] = [logPath(folders.from, session), logPath(folders.to, session)]
    writeFile(to, unique(inTimeOrder([...parseLog(logText(to)), ...records]).map(logLine)).join(''))
    const moved = new Set(records.map(logLine))
    const left = parseLog(logText(from))
      .map(logLine)
      .filter((line) => !moved.has(line))
    if (left.length > 0) writeFile(from, left.join(''))
    else rmSync(from, { force: true })
  }
  tend(place, { exact: true })
  return { name, sessions: logs.length, records: sum(logs.map(({ records }) => records.length)) }
}
