import { UserError } from '../../base/errors.ts'
import { MEGABYTE, readText } from '../../base/read.ts'
import { fieldsOf, parseFields } from '../../base/values.ts'
import { writeFile } from '../../base/write.ts'

const LEDGER_VERSION = 1
/** Years of heavy use, in a file of under 10 MB. */
const MOST_SESSIONS = 20_000
const MOST_USES = 100_000
const LARGEST_LEDGER = 64 * MEGABYTE

export interface Moment {
  /** The entry's key in the map. */
  key: string
  /** In ms since 1970. */
  at: number
}

export interface Use extends Moment {
  via: 'tool' | 'typed' | 'manual'
  /** The same in every copy of the record that it came from. */
  id: string
  /** We had named the entry earlier in the session. */
  suggested?: true
}

/** What one session's log, or its transcripts, came to. */
export interface Digest {
  session: string
  /** Of what was read. Empty once a log is gone. */
  stamp: string
  uses: Use[]
  /** Logs only: prompt and failure suggestions that no use followed. */
  ignored?: Moment[]
  /** Logs only: the time of the oldest record. */
  since?: number
  /** Logs only: when it came back from the archive, which starts its retention anew. */
  restoredAt?: number
}

/** By session. */
export type Ledger = Map<string, Digest>

/** A damaged file counts as empty, since logs and transcripts can be read again. */
export function readLedger(path: string): Ledger {
  const { version, sessions } = parseFields(readText(path, LARGEST_LEDGER))
  if (typeof version === 'number' && version > LEDGER_VERSION)
    throw new UserError(`${path} was written by a newer skill-graph. Update this one, or erase the usage data.`)
  const digests = Array.isArray(sessions) ? sessions.filter(isDigest) : []
  return new Map(digests.map((digest) => [digest.session, digest]))
}

function isDigest(value: unknown): value is Digest {
  const { session, stamp, uses, ignored = [] } = fieldsOf(value)
  return typeof session === 'string' && typeof stamp === 'string' && areMoments(uses) && areMoments(ignored)
}

function areMoments(value: unknown): boolean {
  return Array.isArray(value) && value.every((item) => typeof item?.key === 'string' && typeof item.at === 'number')
}

/** Past the bounds, the sessions used longest ago lose their uses, and then their place. */
export function writeLedger(path: string, ledger: Ledger): void {
  const lastUse = (digest: Digest): number => digest.uses.at(-1)?.at ?? digest.since ?? 0
  let room = MOST_USES
  const sessions = [...ledger.values()]
    .sort((a, b) => lastUse(b) - lastUse(a))
    .slice(0, MOST_SESSIONS)
    .map((digest) => {
      const uses = digest.uses.slice(Math.max(0, digest.uses.length - room))
      room -= uses.length
      return { ...digest, uses }
    })
  writeFile(path, JSON.stringify({ version: LEDGER_VERSION, sessions }))
}
