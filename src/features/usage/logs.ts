import { MEGABYTE, namesIn, readText, statOf } from '../../base/read.ts'
import type { Stat } from '../../base/stamp.ts'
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
