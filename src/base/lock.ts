import { spawnSync } from 'node:child_process'
import { closeSync, lstatSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { dirname } from 'pathe'
import { codeOf, UserError } from './errors.ts'
import { LONGEST_HOLD_MS, LONGEST_SILENCE_MS, MODULE_HOLDER } from './lock-terms.ts'
import { makeFolder } from './write.ts'

const POLL_MS = 20
const SILENT_WAIT_MS = 2000
/** The holder writes its name right after it creates the file. */
const LONGEST_EMPTY_MS = 1000

/**
 * Runs `work` in one process at a time. The lock names its holder by process id and start time, so a killed holder
 * frees it at once, even if its id has been given out again. Lock libraries rely on a heartbeat, which our
 * synchronous work would starve.
 */
export async function withLock<T>(path: string, work: () => T | Promise<T>): Promise<T> {
  makeFolder(dirname(path))
  const name = nameOf(process.pid)
  for (let waited = 0; !take(path, name); waited += POLL_MS) {
    if (isAbandoned(path)) rmSync(path, { force: true })
    else await sleep(POLL_MS)
    if (waited === SILENT_WAIT_MS)
      process.stderr.write(`Waiting for another skill-graph process, which holds ${path}…\n`)
  }
  try {
    return await work()
  } finally {
    rmSync(path, { force: true })
  }
}

function nameOf(pid: number): string {
  return `${pid} ${startOf(pid)}`
}

/** Empty where the system has no quick way to tell. */
function startOf(pid: number): string {
  if (process.platform === 'win32') return ''
  if (process.platform !== 'linux')
    return spawnSync('ps', ['-o', 'lstart=', '-p', String(pid)], { env: { TZ: 'UTC' }, encoding: 'utf8' }).stdout ?? ''
  try {
    const [state, ...fields] = readFileSync(`/proc/${pid}/stat`, 'utf8')
      .replace(/^.*\) /s, '')
      .split(' ')
    return state === 'Z' ? 'ended' : (fields[18] ?? '')
  } catch {
    return ''
  }
}

function take(path: string, name: string): boolean {
  let descriptor: number
  try {
    descriptor = openSync(path, 'wx', 0o600)
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false
    throw error
  }
  try {
    writeFileSync(descriptor, name)
    return true
  } catch (error) {
    rmSync(path, { force: true })
    throw error
  } finally {
    closeSync(descriptor)
  }
}

function isAbandoned(path: string): boolean {
  const stats = lstatSync(path, { throwIfNoEntry: false })
  if (!stats) return false
  if (!stats.isFile()) throw new UserError(`${path} is in the way of a lock file. Remove it and try again.`)
  const age = Math.abs(Date.now() - stats.mtimeMs)
  let holder: string
  try {
    holder = readFileSync(path, 'utf8')
  } catch {
    return age > LONGEST_HOLD_MS
  }
  if (holder.startsWith(MODULE_HOLDER)) return age > LONGEST_SILENCE_MS
  const pid = Number.parseInt(holder, 10)
  if (!(pid > 0)) return age > LONGEST_EMPTY_MS
  if (isRunning(pid) && holder === nameOf(pid)) return age > LONGEST_HOLD_MS
  // The holder may have finished just now, and the next process taken the lock.
  return lstatSync(path, { throwIfNoEntry: false })?.ctimeMs === stats.ctimeMs
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return codeOf(error) === 'EPERM'
  }
}
