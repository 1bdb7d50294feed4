import { dirname } from 'pathe'
import { groupBy } from '../../base/collections.ts'
import type { Files, Stat } from '../../base/files.ts'
import { MEGABYTE, namesAt, textAt } from '../../base/files.ts'
import { once } from '../../base/once.ts'
import { inTimeOrder } from '../../base/time.ts'
import { parseFields } from '../../base/values.ts'
import type { HookName } from '../../index/format.ts'
import { openJournal } from '../../runtime/journal.ts'
import type { LogEvent } from '../../state/log.ts'
import { type LogRecord, parseLog } from '../../state/log.ts'
import type { Caller } from '../../workspace/workspace.ts'

/** Room for the first record of a log, which lists up to 50 keys. */
const OPENING_BYTES = 8192
const EXTENSION = '.jsonl'
/** Far above what upkeep lets a log grow to. */
const LARGEST_LOG = 256 * MEGABYTE
const UUID_LOG = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\.jsonl$/
const RECORD_TYPES = ['start', 'suggestion', 'use', 'error', 'call']
/** Only our logs start with a line break, so this marks one whose first record a full disk cut short. */
const CUT_RECORD = /^\n\{"v":1,"at":/

export interface LogFile extends Stat {
  session: string
  path: string
}

/**
 * Our session logs in a folder, the one written last first. The folder may hold other programs' files, so each file is
 * opened to tell, unless `isKnown` vouches for it.
 */
export function logsIn(files: Files, folder: string, isKnown?: (log: LogFile) => boolean): LogFile[] {
  const logs: LogFile[] = []
  for (const name of namesAt(files, folder)) {
    const path = `${folder}/${name}`
    const stat = name.endsWith(EXTENSION) && files.stat(path)
    const log = stat && { session: name.slice(0, -EXTENSION.length), path, ...stat }
    if (log && (isKnown?.(log) || isOwnLog(files, path))) logs.push(log)
  }
  return logs.sort((a, b) => b.mtimeMs - a.mtimeMs)
}

/** The first part of a file, less the zeros that a power cut can leave. Nothing where it cannot be read. */
export function fileOpening(files: Files, path: string): string | undefined {
  const bytes = files.opening(path, OPENING_BYTES)
  return bytes && new TextDecoder().decode(bytes).replaceAll('\0', '')
}

/** Decided by the first whole line of JSON in the file. */
export function isOwnLog(files: Files, path: string): boolean {
  const opening = fileOpening(files, path)
  if (opening === undefined) return false
  // A hook leaves an empty log on a full disk, and an empty one in the archive stands for a session that was only mined.
  if (opening === '') return UUID_LOG.test(path) || dirname(path).endsWith('/usage/archive')
  for (const line of opening.split('\n')) {
    const fields = parseFields(line)
    if (Object.keys(fields).length === 0) continue
    const { v, at, type, nonce } = fields
    const isOfOurKind = RECORD_TYPES.includes(String(type)) || typeof nonce === 'string'
    return typeof v === 'number' && typeof at === 'number' && isOfOurKind
  }
  return CUT_RECORD.test(opening)
}

/** Empty where there is no such file. */
export function logText(files: Files, path: string): string {
  return textAt(files, path, LARGEST_LOG) ?? ''
}

/** A log that cannot be read counts as empty, so that one bad file does not hide all the others. */
export function recordsIn(files: Files, path: string): LogRecord[] {
  try {
    return parseLog(logText(files, path))
  } catch {
    return []
  }
}

export function logPath(folder: string, session: string): string {
  return `${folder}/${session}${EXTENSION}`
}

/** Outside Claude Code, one process counts as one session. */
const ownSession = once(() => `direct-${crypto.randomUUID()}`)

/** Adds a record to the log of the session that this process serves. */
export async function logEvent({ place, env, system }: Caller, event: LogEvent): Promise<void> {
  const session = /^[\w-]{1,128}$/.exec(env.CLAUDE_CODE_SESSION_ID ?? '')?.[0] ?? ownSession()
  await openJournal(system.platform, place, session).write(event)
}

export interface LoggedError {
  hook: HookName
  code: string
  /** A session logs each error code of a hook once, so this is also the number of records. */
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
