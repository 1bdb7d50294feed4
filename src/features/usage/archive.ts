import { rmSync } from 'node:fs'
import { unique } from '../../base/collections.ts'
import { UserError } from '../../base/errors.ts'
import { sum } from '../../base/numbers.ts'
import { isTaken, nodeFiles } from '../../base/read.ts'
import { inTimeOrder } from '../../base/time.ts'
import { draftOf, rename, writeFile } from '../../base/write.ts'
import { logsFolder } from '../../state/files.ts'
import { logLine, parseLog } from '../../state/log.ts'
import type { Caller } from '../../workspace/workspace.ts'
import type { SessionLog } from './cohorts.ts'
import { readLogs, selected, unknownCohort } from './cohorts.ts'
import { readMined } from './counts.ts'
import { digestsText, readDigests } from './digests.ts'
import { archiveFolder, loggedFile, makeWayFor, withUsageLock } from './files.ts'
import { isOwnLog, logPath, logText } from './logs.ts'
import { upkeep } from './upkeep.ts'

export interface Moved {
  name: string
  sessions: number
  records: number
}

/** Takes a cohort's or a session's records out of every figure, and out of the reach of retention. */
export function archive(caller: Caller, name: string): Promise<Moved> {
  const { place, command } = caller
  return move(caller, name, { from: logsFolder(place), to: archiveFolder(place) }, (logs) => {
    const moving = selected(logs, [name])
    // An archived log, even an empty one, also hides what was mined from its session.
    if (moving.length === 0 && readMined(nodeFiles, place).has(name)) moving.push({ session: name, records: [] })
    if (moving.length === 0) throw unknownCohort(name, logs, command('usage', 'cohorts'))
    return moving
  })
}

export function restore(caller: Caller, name: string): Promise<Moved> {
  const { place, command } = caller
  return move(caller, name, { from: archiveFolder(place), to: logsFolder(place) }, (logs) => {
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
  caller: Caller,
  name: string,
  { from, to }: { from: string; to: string },
  choose: (logs: SessionLog[]) => SessionLog[],
): Promise<Moved> {
  const { system, place } = caller
  const isArchiving = to === archiveFolder(place)
  const logs = await withUsageLock(system, place, async () => {
    const moving = choose(readLogs(nodeFiles, from))
    const digests = readDigests(nodeFiles, loggedFile(place))
    for (const { session, records } of moving) {
      const digest = digests.get(session) ?? { session, stamp: '', uses: [] }
      const times = new Set(records.map(({ at }) => at))
      const change = isArchiving
        ? { uses: digest.uses.filter(({ at }) => !times.has(at)), ignored: [] }
        : { restoredAt: Date.now() }
      digests.set(session, { ...digest, ...change, stamp: '' })
    }
    await makeWayFor(system, loggedFile(place))
    replaceTogether([
      ...moving.filter(({ records }) => isArchiving || records.length > 0).map((log) => withRecords(to, log)),
      { path: loggedFile(place), text: digestsText(digests) },
      ...moving.flatMap((log) => withoutRecords(from, log)),
    ])
    return moving
  })
  await upkeep(caller, { exact: true })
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

/**
 * Writes every new text before it replaces any file, so a full disk changes nothing. A file with no text is deleted.
 */
function replaceTogether(files: { path: string; text?: string }[]): void {
  const changes = files.map((file) => ({ ...file, draft: draftOf(file.path) }))
  try {
    for (const { draft, text } of changes) if (text !== undefined) writeFile(draft, text)
    for (const { path, draft, text } of changes)
      if (text === undefined) rmSync(path, { force: true })
      else rename(draft, path)
  } finally {
    for (const { draft } of changes) rmSync(draft, { force: true })
  }
}
