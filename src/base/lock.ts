import { lstatSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { codeOf, UserError } from './errors.ts'
import { makeFolder } from './write.ts'

const POLL_MS = 20
/** Covers a reused process id. No work under a lock takes this long. */
const LONGEST_HOLD_MS = 120_000
/** The holder writes its id right after it creates the file. */
const LONGEST_EMPTY_MS = 1000

/**
 * Runs `work` in one process at a time. The lock names its holder, so a killed holder frees it at once;
 * lock libraries rely on a heartbeat, which our synchronous work would starve.
 */
export async function withLock<T>(path: string, work: () => T | Promise<T>): Promise<T> {
  makeFolder(dirname(path))
  while (!take(path)) {
    if (isAbandoned(path)) rmSync(path, { force: true })
    else await sleep(POLL_MS)
  }
  try {
    return await work()
  } finally {
    rmSync(path, { force: true })
  }
}

function take(path: string): boolean {
  try {
    writeFileSync(path, String(process.pid), { flag: 'wx', mode: 0o600 })
    return true
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false
    throw error
  }
}

function isAbandoned(path: string): boolean {
  const stats = lstatSync(path, { throwIfNoEntry: false })
  if (!stats) return false
  if (!stats.isFile()) throw new UserError(`${path} is in the way of a lock file. Remove it and try again.`)
  const age = Math.abs(Date.now() - stats.mtimeMs)
  try {
    const holder = Number(readFileSync(path, 'utf8'))
    if (!(holder > 0)) return age > LONGEST_EMPTY_MS
    process.kill(holder, 0)
  } catch (error) {
    if (codeOf(error) === 'ESRCH') return true
  }
  return age > LONGEST_HOLD_MS
}
