import { groupBy, unique } from '../../base/collections.ts'
import { UserError } from '../../base/errors.ts'
import { didYouMean } from '../../base/nearest.ts'
import { sum } from '../../base/numbers.ts'
import { isTaken, nodeFiles } from '../../base/read.ts'
import { inTimeOrder } from '../../base/time.ts'
import type { Place } from '../../claude/place.ts'
import { logsFolder } from '../../state/files.ts'
import type { LogRecord } from '../../state/log.ts'
import { logLine, parseLog } from '../../state/log.ts'
import type { Caller } from '../../workspace/workspace.ts'
import { readMined } from './counts.ts'
import { digestsText, readDigests } from './digests.ts'
import { archiveFolder, loggedFile, makeWayFor, replaceTogether, withUsageLock } from './files.ts'
import { isOwnLog, logPath, logsIn, logText, recordsIn } from './logs.ts'
import { upkeep } from './upkeep.ts'

export interface SessionLog {
  session: string
  records: LogRecord[]
}

/** The records of one measurement run, or of one session where no run was named. */
interface Cohort {
  name: string
  isTagged: boolean
  logs: SessionLog[]
}

interface CohortSummary {
  name: string
  kind: 'cohort' | 'session'
  sessions: number
  records: number
  /** In ms since 1970. */
  firstAt: number
  lastAt: number
}

export function readLogs(folder: string): SessionLog[] {
  return logsIn(nodeFiles, folder).map(({ session, path }) => ({ session, records: recordsIn(nodeFiles, path) }))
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
  return move(place, name, { from: logsFolder(place), to: archiveFolder(place) }, (logs) => {
    const moving = selected(logs, [name])
    // An archived log, even an empty one, also hides what was mined from its session.
    if (moving.length === 0 && readMined(place).has(name)) moving.push({ session: name, records: [] })
    if (moving.length === 0) throw unknownCohort(name, logs, command('usage', 'cohorts'))
    return moving
  })
}

export function restore({ place, command }: Caller, name: string): Promise<Moved> {
  return move(place, name, { from: archiveFolder(place), to: logsFolder(place) }, (logs) => {
    const whole = logs.filter(({ session }) => session === name)
    const moving = whole.length > 0 ? whole : selected(logs, [name])
    if (moving.length === 0) throw unknownCohort(name, logs, command('usage', 'cohorts', '--archived'))
    return moving
  })
}

/**
 * Copies before it deletes, so a kill leaves records in both places, and running the command again finishes the move.
 */
async function move(
  place: Place,
  name: string,
  { from, to }: { from: string; to: string },
  choose: (logs: SessionLog[]) => SessionLog[],
): Promise<Moved> {
  const isArchiving = to === archiveFolder(place)
  const logs = await withUsageLock(place, () => {
    const moving = choose(readLogs(from))
    const digests = readDigests(loggedFile(place))
    for (const { session, records } of moving) {
      const digest = digests.get(session) ?? { session, stamp: '', uses: [] }
      const times = new Set(records.map(({ at }) => at))
      const change = isArchiving
        ? { uses: digest.uses.filter(({ at }) => !times.has(at)), ignored: [] }
        : { restoredAt: Date.now() }
      digests.set(session, { ...digest, ...change, stamp: '' })
    }
    makeWayFor(loggedFile(place))
    replaceTogether([
      ...moving.filter(({ records }) => isArchiving || records.length > 0).map((log) => withRecords(to, log)),
      { path: loggedFile(place), text: digestsText(digests) },
      ...moving.flatMap((log) => withoutRecords(from, log)),
    ])
    return moving
  })
  await upkeep(place, { exact: true })
  return { name, sessions: logs.length, records: sum(logs.map(({ records }) => records.length)) }
}

function withRecords(folder: string, { session, records }: SessionLog): { path: string; text: string } {
  const path = logPath(folder, session)
  if (isTaken(path) && !isOwnLog(nodeFiles, path))
    throw new UserError(`${path} is not a log of skill-graph's, so nothing was moved. Move that file and try again.`)
  return { path, text: unique(inTimeOrder([...parseLog(logText(nodeFiles, path)), ...records]).map(logLine)).join('') }
}

function withoutRecords(folder: string, { session, records }: SessionLog): { path: string; text?: string }[] {
  const path = logPath(folder, session)
  if (!isOwnLog(nodeFiles, path)) return []
  const moved = new Set(records.map(logLine))
  const left = parseLog(logText(nodeFiles, path))
    .map(logLine)
    .filter((line) => !moved.has(line))
  return [{ path, text: left.join('') || undefined }]
}
