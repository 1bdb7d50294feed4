import type { Files } from '../base/files.ts'
import { DAY_MS } from '../base/time.ts'
import type { Disk } from '../claude/discovery/disk.ts'
import type { Place } from '../claude/place.ts'
import { pointerFile, recentGuestsFile, refreshLockFile } from '../state/files.ts'
import type { SourcesRecord, Target } from './freshness.ts'
import { expiredFolders, freshSources, LONGEST_ROSTER_MS, projectTarget, recordAt, userTarget } from './freshness.ts'

/** What a refresh needs from the outside. It has no Node in it, so that it can also run inside the host. */
export interface Store {
  /** Runs `work`, which only reads. It may be run more than once, as a platform fetches the files that it asks for. */
  look<T>(work: (files: Files) => T): Promise<T>
  /** The plugin's own file of that name. */
  wordTables(): Promise<Uint8Array>
  /** Comes between the slices of a long computation, on a platform whose other work has to wait for it. */
  giveWay?(): Promise<void>
  /** Replaces a file in one step. A `durable` one outlasts a power cut, where the platform can see to that. */
  write(path: string, data: string | Uint8Array, options?: { durable: boolean }): Promise<void>
  /** Removes a file, or a folder with the files in it. */
  remove(path: string): Promise<void>
  /** Runs `work` in one process at a time. */
  withLock<T>(path: string, work: () => Promise<T>): Promise<T>
}

export interface Refreshed {
  changed: boolean
  entries: number
  /** The folder of the project's indexes, and the file of its map. */
  folder: string
  map: string
}

export interface RefreshOptions {
  /** Reads every file again, whatever its stamp. */
  force?: boolean
  progress?(message: string): void
}

/** Brings the user-wide indexes up to date, and then the project's. When they are, it loads no parser. */
export async function refreshIn(store: Store, place: Place, options: RefreshOptions = {}): Promise<Refreshed> {
  const [user, project] = [userTarget(place), projectTarget(place)]
  const fresh = async (target: Target, base?: SourcesRecord): Promise<SourcesRecord | undefined> =>
    options.force ? undefined : store.look((files) => freshSources(files, place, target, base))
  let lastDisk: Disk | undefined
  const rebuilt = async (target: Target, base?: SourcesRecord): Promise<SourcesRecord> => {
    const { rebuild } = await import('./rebuild.ts')
    const { record, disk } = await rebuild({ store, place, target, base, baseDisk: lastDisk, ...options })
    lastDisk = disk
    return record
  }

  // Sessions that start together all come here. The first does the work, and the others find it done.
  const base =
    (await fresh(user)) ??
    (await store.withLock(refreshLockFile(place), async () => (await fresh(user)) ?? rebuilt(user)))
  const { entries, indexes, map } = (await fresh(project, base)) ?? (await rebuilt(project, base))
  const changed = lastDisk !== undefined
  if (changed)
    // Where the disk's clock is far behind ours, even what was just written looks old.
    for (const folder of await store.look((files) => expiredFolders(files, place, Date.now()))) {
      // Another refresh may be removing the same one, and whatever stays is left to the next.
      if (![project.folder, indexes, base.indexes].includes(folder)) await store.remove(folder).catch(() => undefined)
    }
  else await markUsed(store, pointerFile(project.folder))
  return { changed, entries, folder: indexes, map }
}

/** As `refreshIn`, and then the same for the project's recent sessions that had entries of their own. */
export async function refreshForSessions(store: Store, place: Place, options: RefreshOptions = {}): Promise<Refreshed> {
  const refreshed = await refreshIn(store, place, options)
  const recent = await store.look((files) => recordAt<Record<string, number>>(files, recentGuestsFile(place)))
  for (const [guests, at] of Object.entries(recent ?? {}).reverse())
    if (Date.now() - at < LONGEST_ROSTER_MS) await refreshIn(store, { ...place, guests }, options)
  return refreshed
}

/** A launch folder's records expire by the time of its pointer, which is renewed once a day. */
async function markUsed(store: Store, path: string): Promise<void> {
  const bytes = await store.look((files) =>
    Date.now() - (files.stat(path)?.mtimeMs ?? 0) > DAY_MS ? files.read(path, Number.POSITIVE_INFINITY) : undefined,
  )
  if (bytes) await store.write(path, bytes).catch(() => undefined)
}
