import { rmSync } from 'node:fs'
import { groupBy, unique } from '../../base/collections.ts'
import { UserError } from '../../base/errors.ts'
import { didYouMean } from '../../base/nearest.ts'
import { sum } from '../../base/numbers.ts'
import { inTimeOrder } from '../../base/time.ts'
import { writeFile } from '../../base/write.ts'
import type { Place } from '../../claude/place.ts'
import { logsFolder } from '../../state/files.ts'
import type { LogRecord } from '../../state/log.ts'
import { logLine, parseLog } from '../../state/log.ts'
import type { Caller } from '../../workspace/workspace.ts'
import { readMined } from './counts.ts'
import { readDigests, type SessionDigest, writeDigests } from './digests.ts'
import { archiveFolder, loggedFile } from './files.ts'
import { logPath, logsIn, logText, recordsIn } from './logs.ts'
import { tend, withUsageLock } from './tend.ts'

export interface SessionLog {
  session: string
  records: LogRecord[]
}

/** The records of one measurement run, or of one session where no run was named. */
export interface Cohort {
  name: string
  isTagged: boolean
  logs: SessionLog[]
}

export interface CohortSummary {
  name: string
  kind: 'cohort' | 'session'
  sessions: number
  records: number
  /** In ms since 1970. */
  firstAt: number
  lastAt: number
}

export function readLogs(folder: string): SessionLog[] {
  return logsIn(folder).map(({ session, path }) => ({ session, records: recordsIn(path) }))
}

export function cohortsOf(logs: SessionLog[]): Cohort[] {
  const parts = logs.flatMap(({ session, records }) =>
    [...groupBy(records, (record) => String(record.cohort ?? session))].map(([name, own]) => ({
      name,
      log: { session, records: own },
    })),
  )
  return [...groupBy(parts, ({ name }) => name)].map(([name, group]) => ({
    name,
    isTagged: group.some(({ log }) => log.records[0]?.cohort !== undefined),
    logs: group.map(({ log }) => log),
  }))
}

export function summaryOf({ name, isTagged, logs }: Cohort): CohortSummary {
  const times = logs.flatMap(({ records }) => records.map(({ at }) => at))
  return {
    name,
    kind: isTagged ? 'cohort' : 'session',
    sessions: logs.length,
    records: times.length,
    firstAt: times.reduce((a, b) => Math.min(a, b)),
    lastAt: times.reduce((a, b) => Math.max(a, b)),
  }
}

/** The records that any of `names`, each a cohort or a session id, stands for. */
export function selected(logs: SessionLog[], names: string[]): SessionLog[] {
  return logs.flatMap(({ session, records }) => {
    const own = records.filter(({ cohort }) => names.some((name) => name === session || name === cohort))
    return own.length > 0 ? [{ session, records: own }] : []
  })
}

export function unknownCohort(name: string, logs: SessionLog[], listing: string): UserError {
  const known = unique([...cohortsOf(logs).map((cohort) => cohort.name), ...logs.map(({ session }) => session)])
  return new UserError(
    `No cohort or session here is called "${name}".${didYouMean(name, known)} To list them: ${listing}`,
  )
}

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
function amend(
  place: Place,
  logs: SessionLog[],
  change: (digest: SessionDigest, log: SessionLog) => Partial<SessionDigest>,
): void {
  const stored = readDigests(loggedFile(place))
  for (const log of logs) {
    const digest = stored.get(log.session) ?? { session: log.session, stamp: '', uses: [] }
    stored.set(log.session, { ...digest, ...change(digest, log), stamp: '' })
  }
  writeDigests(loggedFile(place), stored)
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
