import { uniqueBy } from '../../base/collections.ts'
import { UserError } from '../../base/errors.ts'
import { MEGABYTE, readText } from '../../base/read.ts'
import { stampOf } from '../../base/stamp.ts'
import { inTimeOrder } from '../../base/time.ts'
import { fieldsOf, parseFields } from '../../base/values.ts'
import { writeFile } from '../../base/write.ts'
import { type LogFile, recordsIn } from './logs.ts'
import { countsTowardsQuiet, outcomesOf } from './suggestions.ts'

const DIGESTS_VERSION = 1
/** Years of heavy use, in a file of under 10 MB. */
const MOST_SESSIONS = 20_000
const MOST_USES = 100_000
const LARGEST_DIGESTS_FILE = 64 * MEGABYTE

export interface EntryAtTime {
  /** The entry's key in the map. */
  key: string
  /** In ms since 1970. */
  at: number
}

export interface Use extends EntryAtTime {
  via: 'tool' | 'typed' | 'manual'
  /** The same in every copy of the record that it came from. */
  id: string
  /** We had named the entry earlier in the session. */
  suggested?: true
}

/** What one session's log, or its transcripts, came to. */
export interface SessionDigest {
  session: string
  /** Of what was read. Empty once a log is gone. */
  stamp: string
  uses: Use[]
  /** Logs only: prompt and failure suggestions that no use followed. */
  ignored?: EntryAtTime[]
  /** Logs only: the time of the oldest record. */
  since?: number
  /** Logs only: when it came back from the archive, which starts its retention anew. */
  restoredAt?: number
}

/** By session. */
export type Digests = Map<string, SessionDigest>

/** A damaged file counts as empty, since logs and transcripts can be read again. */
export function readDigests(path: string): Digests {
  const { version, sessions } = parseFields(readText(path, LARGEST_DIGESTS_FILE))
  if (typeof version === 'number' && version > DIGESTS_VERSION)
    throw new UserError(`${path} was written by a newer skill-graph. Update this one, or erase the usage data.`)
  const digests = Array.isArray(sessions) ? sessions.filter(isDigest) : []
  return new Map(digests.map((digest) => [digest.session, digest]))
}

function isDigest(value: unknown): value is SessionDigest {
  const { session, stamp, uses, ignored = [] } = fieldsOf(value)
  return (
    typeof session === 'string' && typeof stamp === 'string' && areEntriesAtTimes(uses) && areEntriesAtTimes(ignored)
  )
}

function areEntriesAtTimes(value: unknown): boolean {
  return Array.isArray(value) && value.every((item) => typeof item?.key === 'string' && typeof item.at === 'number')
}

/** Past the bounds, the sessions used longest ago lose their uses, and then their place. */
export function writeDigests(path: string, digests: Digests): void {
  const lastUse = (digest: SessionDigest): number => digest.uses.at(-1)?.at ?? digest.since ?? 0
  let room = MOST_USES
  const sessions = [...digests.values()]
    .sort((a, b) => lastUse(b) - lastUse(a))
    .slice(0, MOST_SESSIONS)
    .map((digest) => {
      const uses = digest.uses.slice(Math.max(0, digest.uses.length - room))
      room -= uses.length
      return { ...digest, uses }
    })
  writeFile(path, JSON.stringify({ version: DIGESTS_VERSION, sessions }))
}

/** Reads the logs that changed into `digests`. Uses only ever add up, so they outlive the log that held them. */
export function foldLogs(digests: Digests, logs: LogFile[]): void {
  for (const log of logs) {
    const known = digests.get(log.session)
    if (known?.stamp !== stampOf(log)) digests.set(log.session, digestOf(log, known))
  }
}

function digestOf(log: LogFile, known: SessionDigest | undefined): SessionDigest {
  const records = recordsIn(log.path)
  const { suggestions, uses } = outcomesOf(records)
  const found = uses.map(({ key, at, via, id, suggested }) => ({ key, at, via, id, suggested }))
  return {
    session: log.session,
    stamp: stampOf(log),
    uses: inTimeOrder(uniqueBy([...(known?.uses ?? []), ...found], ({ key, at, id }) => `${key} ${at} ${id}`)),
    ignored: suggestions.filter(countsTowardsQuiet).map(({ key, at }) => ({ key, at })),
    since: records[0]?.at,
    restoredAt: known?.restoredAt,
  }
}
