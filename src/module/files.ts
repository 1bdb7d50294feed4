import { basename, dirname, join, normalize, resolve } from 'pathe'
import { messageOf, UserError } from '../base/errors.ts'
import { type Files, MEGABYTE, type Stat, stampOf } from '../base/files.ts'
import { openReadingCache } from '../entry/reading-cache.ts'
import type { Bridge } from '../runtime/module/bridge.ts'
import type { EngineChild, EngineStat } from '../runtime/module/engine.ts'
import type { Store } from '../workspace/refresh.ts'

/**
 * Synchronous file access over the host's asynchronous one. The work runs in passes. What a pass asks for and has not
 * been fetched reads as missing, and is fetched for the next. Only a pass that missed nothing gives the result.
 */

/** More calls at once are no faster, and those of an event would queue up behind them. */
const CALLS_AT_ONCE = 16

/** Or the code with which the host refused, such as ENOENT. */
type OrRefusal<T> = T | string

/**
 * For one job: what it has learned of other people's folders and documents serves its later looks too.
 * The files in our `state` folder change during a job, and one of them may spare us reading many others.
 */
export function openLook(host: Bridge, state: string): Store['look'] {
  const stats = new Map<string, OrRefusal<EngineStat>>()
  const folders = new Map<string, OrRefusal<EngineChild[]>>()
  const isOurs = (path: string): boolean => path.startsWith(state)

  return async (work) => {
    for (const known of [stats, folders])
      for (const path of known.keys()) if (isOurs(path) || path.endsWith('.json')) known.delete(path)
    const known: Known = { stats, folders, contents: new Map(), openings: new Map() }
    for (;;) {
      const pass = openPass(host, known)
      try {
        const result = work(pass.files)
        if (pass.isComplete()) return result
      } catch (error) {
        if (pass.isComplete()) throw error
      }
      const own = [...pass.reads].filter(([path]) => isOurs(path))
      // Reading a file starts with a look at it, a pass earlier.
      const isOwnPending = own.length > 0 || [...pass.lookups.keys()].some((call) => call.startsWith(`stat ${state}`))
      const reads = isOwnPending ? own : pass.reads
      await inParallel(host, [...pass.lookups.values(), ...Array.from(reads, ([, fetch]) => fetch)])
      await host.giveWay()
    }
  }
}

interface Known {
  stats: Map<string, OrRefusal<EngineStat>>
  folders: Map<string, OrRefusal<EngineChild[]>>
  contents: Map<string, OrRefusal<Uint8Array>>
  openings: Map<string, OrRefusal<Uint8Array>>
}

type Fetch = () => Promise<unknown>

interface FetchPass {
  files: Files
  /** What it missed. */
  lookups: Map<string, Fetch>
  reads: Map<string, Fetch>
  isComplete(): boolean
}

function openPass(host: Bridge, { stats, folders, contents, openings }: Known): FetchPass {
  const lookups = new Map<string, Fetch>()
  const reads = new Map<string, Fetch>()

  const fetchInto =
    <T>(known: Map<string, OrRefusal<T>>, path: string, call: () => Promise<T>): Fetch =>
    async () =>
      known.set(path, await call().catch(codeIn))

  function statOf(path: string): EngineStat | undefined {
    const found = stats.get(path)
    if (found === undefined)
      lookups.set(
        `stat ${path}`,
        fetchInto(stats, path, () => host.stat(path)),
      )
    return typeof found === 'object' ? found : undefined
  }

  function stat(path: string): Stat | undefined {
    const found = statOf(path)
    // The host describes a broken link itself.
    return found?.realPath ? { isFolder: found.kind === 'dir', size: found.size, mtimeMs: found.mtimeMs } : undefined
  }

  function childrenOf(folder: string): EngineChild[] {
    const found = folders.get(folder)
    if (found === undefined)
      lookups.set(
        `list ${folder}`,
        fetchInto(folders, folder, () => host.list(folder)),
      )
    if (typeof found === 'string') throw Object.assign(new Error(`${found}: ${folder}`), { code: found })
    return found ?? []
  }

  function read(path: string, limit: number): Uint8Array | undefined {
    const found = statOf(path)
    const refusal = found ? contents.get(path) : stats.get(path)
    if (refusal === 'ENOENT' || refusal === 'ENOTDIR' || (found && !found.realPath)) return undefined
    if (typeof refusal === 'string')
      throw new UserError(`${path} cannot be read (${refusal}). Check its permissions and any link that leads to it.`)
    if (!found) return undefined
    if (found.kind !== 'file') throw new UserError(`${path} is not a regular file. Replace it with one.`)
    if (found.size > limit) throw new UserError(`${path} is over the limit of ${limit / MEGABYTE} MB. Make it smaller.`)
    const bytes = contents.get(path)
    if (!bytes)
      reads.set(
        path,
        fetchInto(contents, path, () => host.read(path).then((fetched) => parsedAhead(path, found, fetched))),
      )
    return typeof bytes === 'object' ? bytes : undefined
  }

  function opening(path: string, length: number): Uint8Array | undefined {
    const found = openings.get(path)
    if (found === undefined)
      lookups.set(
        `open ${path}`,
        fetchInto(openings, path, () => host.opening(path, length)),
      )
    return typeof found === 'object' ? found : undefined
  }

  function realPath(path: string): string {
    const real = statOf(path)?.realPath
    if (real) return normalize(real)
    const whole = resolve(path)
    return dirname(whole) === whole || !stats.has(path) ? whole : join(realPath(dirname(whole)), basename(whole))
  }

  return {
    lookups,
    reads,
    isComplete: () => lookups.size + reads.size === 0,
    files: {
      stat,
      read,
      opening,
      realPath,
      list: (folder) => childrenOf(folder).map(({ name }) => name),
      children: (folder) =>
        childrenOf(folder).map(({ name, kind, isLink }) => ({ name, isFolder: kind === 'dir', isLink })),
      isTaken: (path) => statOf(path) !== undefined,
      linkTarget: () => undefined,
      expect: (paths) => paths.forEach(statOf),
    },
  }
}

/** Each document is parsed as it arrives, into the cache of readings. A pass would parse thousands without a pause. */
function parsedAhead(path: string, { size, mtimeMs }: EngineStat, bytes: Uint8Array): Uint8Array {
  if (path.endsWith('.md'))
    openReadingCache({ read: () => bytes }).read(path, stampOf({ isFolder: false, size, mtimeMs }))
  return bytes
}

/** The host gives a system error's code only at the end of its message. */
function codeIn(error: unknown): string {
  return / failed: ([A-Z]+)$/.exec(messageOf(error))?.[1] ?? 'refused by Claude Code'
}

async function inParallel({ giveWay }: Bridge, fetches: Fetch[]): Promise<void> {
  const queue = fetches.values()
  const drain = async (): Promise<void> => {
    for (const fetch of queue) {
      await giveWay()
      await fetch()
    }
  }
  await Promise.all(Array.from({ length: CALLS_AT_ONCE }, drain))
}
