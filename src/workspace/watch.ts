import { type FSWatcher, realpathSync, watch } from 'node:fs'
import { dirname } from 'node:path'
import { groupBy } from '../base/collections.ts'
import { stampAt, statOf } from '../base/read.ts'
import type { Stamped } from '../base/stamp.ts'

export interface Watch {
  /** Costs one look at each path in the folders where something happened. */
  hasChanged(): boolean
  close(): void
}

/** Events only say where to look; stamps decide. A folder that cannot be watched is looked at every time. */
export function watchStamps(stamps: Stamped[]): Watch {
  const folders = groupBy(stamps.flatMap(lookouts), ({ folder }) => folder)
  // Something may have changed between taking the stamps and watching.
  const stirred = new Set(folders.keys())
  const unwatched = new Set<string>()
  const watchers: FSWatcher[] = []
  for (const folder of folders.keys()) {
    try {
      const watcher = watch(folder, { persistent: false }, () => stirred.add(folder))
      watchers.push(watcher.on('error', () => unwatched.add(folder)))
    } catch {
      unwatched.add(folder)
    }
  }
  return {
    hasChanged() {
      const suspects = [...stirred, ...unwatched].flatMap((folder) => folders.get(folder) ?? [])
      stirred.clear()
      return suspects.some(({ path, stamp }) => stampAt(path) !== stamp)
    },
    close() {
      for (const watcher of watchers) watcher.close()
    },
  }
}

/** The folders whose events tell of a change to a path. A missing one is watched with its missing parents. */
function lookouts([path, stamp]: Stamped): { folder: string; path: string; stamp: string }[] {
  const parent = dirname(path)
  if (!stamp && parent !== path && !statOf(parent)) {
    const above = lookouts([parent, ''])
    return [...above, ...above.slice(0, 1).map(({ folder }) => ({ folder, path, stamp }))]
  }
  const stat = stamp ? statOf(path) : undefined
  const own = stat && (stat.isFolder ? path : dirname(realpathSync.native(path)))
  return (own && own !== parent ? [parent, own] : [parent]).map((folder) => ({ folder, path, stamp }))
}
