import { randomUUID } from 'node:crypto'
import { groupBy } from '../../base/collections.ts'
import { MEGABYTE, namesIn, readText, statOf } from '../../base/read.ts'
import type { Stat } from '../../base/stamp.ts'
import { inTimeOrder } from '../../base/time.ts'
import type { Environment, Place } from '../../claude/place.ts'
import type { HookName } from '../../index/format.ts'
import { openJournal } from '../../runtime/journal.ts'
import { nodePlatform } from '../../runtime/node/platform.ts'
import type { LogEvent } from '../../state/log.ts'
import { type LogRecord, parseLog } from '../../state/log.ts'

const EXTENSION = '.jsonl'
/** Far above what upkeep lets a log grow to. */
const LARGEST_LOG = 256 * MEGABYTE

export interface LogFile extends Stat {
  session: string
  path: string
}

/** The session logs in a folder, the one written last first. */
export function logsIn(folder: string): LogFile[] {
  const logs: LogFile[] = []
  for (const name of namesIn(folder)) {
    const path = `${folder}/${name}`
    const stat = name.endsWith(EXTENSION) && statOf(path)
    if (stat && !stat.isFolder) logs.push({ session: name.slice(0, -EXTENSION.length), path, ...stat })
  }
  return logs.sort((a, b) => b.mtimeMs - a.mtimeMs)
}

/** Empty where there is no such file. */
export function logText(path: string): string {
  return readText(path, LARGEST_LOG) ?? ''
}

/** As for the hooks, a log that cannot be read is not there: it must not hide all the others. */
export function recordsIn(path: string): LogRecord[] {
  try {
    return parseLog(logText(path))
  } catch {
    return []
  }
}

export function logPath(folder: string, session: string): string {
  return `${folder}/${session}${EXTENSION}`
}

/** Outside Claude Code, one process counts as one session. */
const OWN_SESSION = `direct-${randomUUID()}`

/** Adds a record to the log of the session that this process serves. */
export async function logEvent({ place, env }: { place: Place; env: Environment }, event: LogEvent): Promise<void> {
  const session = /^[\w-]{1,128}$/.exec(env.CLAUDE_CODE_SESSION_ID ?? '')?.[0] ?? OWN_SESSION
  await openJournal(nodePlatform, place, session).write(event)
}

export interface LoggedError {
  hook: HookName
  code: string
  /** A log holds each code of a hook once. */
  sessions: number
  lastAt: number
}

export function hookErrorsIn(records: LogRecord[]): LoggedError[] {
  const errors = records.filter((record) => record.type === 'error')
  return [...groupBy(errors, ({ hook, code }) => `${hook} ${code}`).values()].flatMap((same) =>
    inTimeOrder(same)
      .slice(-1)
      .map(({ hook, code, at }) => ({ hook, code, sessions: same.length, lastAt: at })),
  )
}
