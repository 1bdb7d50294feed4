import siphash from 'siphash'
import type { Place } from '../claude/place.ts'
import { hashKeyFile, logFile } from '../state/files.ts'
import { LOG_VERSION, type LogEvent, type LogRecord, logLine, parseLog } from '../state/log.ts'
import type { Platform } from './platform.ts'

const LONGEST_COHORT = 64

/** One session's log, which is also all the state that the session has. */
export interface Journal {
  read(): Promise<LogRecord[]>
  hash(text: string): Promise<string>
  write(event: LogEvent): Promise<string>
  /** Writes, and tells whether this line counts: false when a twin of the hook got there first. */
  claim(event: LogEvent): Promise<boolean>
}

export function openJournal(platform: Platform, place: Place, session: string, agent?: string): Journal {
  const path = logFile(place, session)
  const cohort = platform.env.SKILL_GRAPH_COHORT?.slice(0, LONGEST_COHORT) || undefined
  let key: string | undefined

  const read: Journal['read'] = async () => parseLog(await platform.readLog(path))
  const write: Journal['write'] = async (event) => {
    const nonce = (Math.random() * 2 ** 30).toFixed()
    await platform.append(path, logLine({ v: LOG_VERSION, at: Date.now(), ...event, agent, cohort, nonce }))
    return nonce
  }
  return {
    read,
    write,
    async hash(text) {
      key ??= await platform.readText(hashKeyFile(place))
      return key ? keyedHash(key, text) : ''
    },
    async claim(event) {
      const nonce = await write(event)
      return (await read()).some((record) => record.nonce === nonce)
    },
  }
}

/** Enough to tell events apart, and it keeps a 1 MB prompt cheap. */
const HASHED_CHARACTERS = 56
const KEY_CHARACTERS = 16

/**
 * Without the key, which never leaves the state folder, a hash cannot be matched against guessed text.
 * SipHash, cut to 53 bits: `node:crypto` takes a hook's whole budget to load, and BLAKE2 in JavaScript a tenth.
 */
function keyedHash(key: string, text: string): string {
  const secret = siphash.string16_to_key(key.padEnd(KEY_CHARACTERS).slice(0, KEY_CHARACTERS))
  return siphash.hash_uint(secret, `${text.length} ${text.slice(-HASHED_CHARACTERS)}`).toString(36)
}
