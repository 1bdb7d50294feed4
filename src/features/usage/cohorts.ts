import { groupBy, unique } from '../../base/collections.ts'
import { UserError } from '../../base/errors.ts'
import type { Files } from '../../base/files.ts'
import { didYouMean } from '../../base/nearest.ts'
import type { LogRecord } from '../../state/log.ts'
import { logsIn, recordsIn } from './logs.ts'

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

export function readLogs(files: Files, folder: string): SessionLog[] {
  return logsIn(files, folder).map(({ session, path }) => ({ session, records: recordsIn(files, path) }))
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
