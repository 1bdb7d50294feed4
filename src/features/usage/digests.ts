import { parse as parseTolerantly } from 'jsonc-parser'
import { uniqueBy } from '../../base/collections.ts'
import { UserError } from '../../base/errors.ts'
import type { Files } from '../../base/files.ts'
import { stampOf } from '../../base/files.ts'
import { storedAt } from '../../base/pieces.ts'
import { inTimeOrder } from '../../base/time.ts'
import { fieldsOf, parseFields } from '../../base/values.ts'
import { isOwnUsageFile, LARGEST_USAGE_FILE } from './files.ts'
import { type LogFile, recordsIn } from './logs.ts'
import { countsTowardsQuiet, outcomesOf } from './suggestions.ts'

const DIGESTS_VERSION = 1
/** These limits hold years of heavy use in a file of under 10 MB. */
const MOST_SESSIONS = 20_000
const MOST_USES = 100_000

export interface EntryAtTime {
  /** The entry's key in the map. */
  key: string
  /** In ms since 1970. */
  at: number
}

export interface Use extends EntryAtTime {
  via: 'tool' | 'typed' | 'manual'
  /** Identifies the record, so that a use that a fork replays counts once. */
  id: string
  /** We had named the entry earlier in the session. */
  suggested?: true
}

export interface UnusedSuggestion extends EntryAtTime {
  /** Nothing has been logged since, so the session may not have had the chance to act on it. */
  isLatest?: true
}

/** A summary of one session's log, or of its transcripts. */
export interface SessionDigest {
  session: string
  /** The time and size of the files that were read. Empty where they are gone, or must be read again. */
  stamp: string
  uses: Use[]
  /** Logs only: prompt and failure suggestions that no use followed. */
  ignored?: UnusedSuggestion[]
  /** Logs only: the time of the oldest record. */
  since?: number
  /** Logs only: when it came back from the archive, which starts its retention anew. */
  restoredAt?: number
}

/** By session. */
export type Digests = Map<string, SessionDigest>

/** Of a damaged file it keeps what can be read, since the logs and transcripts behind it may be gone. */
export function readDigests(files: Files, path: string): Digests {
  const bytes = storedAt(files, path, LARGEST_USAGE_FILE)
  const text = bytes && new TextDecoder().decode(bytes)
  const whole = parseFields(text)
  const isDamaged = text !== undefined && whole.version === undefined && isOwnUsageFile(files, path)
  const { version, sessions } = isDamaged ? fieldsOf(parseTolerantly(text)) : whole
  if (typeof version === 'number' && version > DIGESTS_VERSION)
    throw new UserError(`${path} was written by a newer skill-graph. Update this one, or erase the usage data.`)
  const digests = Array.isArray(sessions) ? sessions.filter(isDigest) : []
  return new Map(digests.map((digest) => [digest.session, isDamaged ? { ...digest, stamp: '' } : digest]))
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

/** Beyond the limits, the oldest uses and the sessions that were used longest ago are left out. */
export function digestsText(digests: Digests): string {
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
  return JSON.stringify({ version: DIGESTS_VERSION, sessions })
}

/** Reads the logs that changed into `digests`. Uses only ever add up, so they outlive the log that held them. */
export function foldLogs(files: Files, digests: Digests, logs: LogFile[]): void {
  for (const log of logs) {
    const known = digests.get(log.session)
    if (known?.stamp !== stampOf(log)) digests.set(log.session, digestOf(files, log, known))
  }
}

function digestOf(files: Files, log: LogFile, known: SessionDigest | undefined): SessionDigest {
  const records = recordsIn(files, log.path)
  const { suggestions, uses } = outcomesOf(records)
  const found = uses.map(({ key, at, via, id, suggested }) => ({ key, at, via, id, suggested }))
  return {
    session: log.session,
    stamp: stampOf(log),
    uses: inTimeOrder(uniqueBy([...(known?.uses ?? []), ...found], ({ key, at, id }) => `${key} ${at} ${id}`)),
    ignored: suggestions.filter(countsTowardsQuiet).map(({ key, at, isLatest }) => ({ key, at, isLatest })),
    since: records[0]?.at,
    restoredAt: known?.restoredAt,
  }
}
