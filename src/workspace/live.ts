import { type FSWatcher, realpathSync, watch } from 'node:fs'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { dirname } from 'pathe'
import { groupBy } from '../base/collections.ts'
import type { Stamped } from '../base/files.ts'
import { nodeFiles, stampAt, statOf } from '../base/read.ts'
import type { Place } from '../claude/place.ts'
import { isProjectFresh, stampsBehind } from './freshness.ts'
import { nodeSystem, refresh } from './node-system.ts'
import { openWorkspace, type Workspace } from './workspace.ts'

/** Network and container mounts may send no events, so every stamp is checked this often while calls come in. */
const FULL_CHECK_MS = 10_000

/** For a process that outlives changes on disk. Callers take turns: `current` must not overlap itself. */
export interface LiveWorkspace {
  /** The same workspace, with all that it has loaded, until one of its sources changes. */
  current(): Promise<Workspace>
  /** Starts afresh, and with `force` rebuilds the indexes. */
  reload(options?: { force?: boolean }): Promise<Workspace>
}

export function openLiveWorkspace(place: Place): LiveWorkspace {
  let held: { workspace: Workspace; watch: Watch; checkedAt: number } | undefined

  const drop = (): void => {
    held?.watch.close()
    held = undefined
  }

  const reload: LiveWorkspace['reload'] = async ({ force } = {}) => {
    drop()
    await refresh(place, { force })
    const watch = watchStamps(stampsBehind(nodeFiles, place))
    const workspace = openWorkspace({ place, system: nodeSystem })
    held = { workspace, watch, checkedAt: Date.now() }
    if (watch.hasChanged()) drop()
    return workspace
  }

  return {
    reload,
    async current() {
      // Events that came with this request are delivered first.
      await nextTurn()
      if (!held || held.watch.hasChanged()) return reload()
      if (Date.now() - held.checkedAt > FULL_CHECK_MS) {
        held.checkedAt = Date.now()
        // After the answer has gone out.
        setImmediate(() => isProjectFresh(nodeFiles, place) || drop())
      }
      return held.workspace
    },
  }
}

interface Watch {
  /** Costs one look at each path in the folders where something happened. */
  hasChanged(): boolean
  close(): void
}

/**
 * A watch event can be spurious, so the files in its folder are compared with their stamps. A folder that cannot be
 * watched is compared every time.
 */
function watchStamps(stamps: Stamped[]): Watch {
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
