import { setImmediate as nextTurn } from 'node:timers/promises'
import { stamped } from '../base/freshness.ts'
import { type Place, sourcesFile } from '../state/place.ts'
import { freshSources, projectTarget, readSources } from './freshness.ts'
import { refresh } from './refresh.ts'
import { type Watch, watchStamps } from './watch.ts'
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
  const target = projectTarget(place)
  let held: { workspace: Workspace; watch: Watch; checkedAt: number } | undefined

  const drop = (): void => {
    held?.watch.close()
    held = undefined
  }

  const reload: LiveWorkspace['reload'] = async ({ force } = {}) => {
    drop()
    await refresh(place, { force, projectOnly: true })
    const watch = watchStamps([...stamped([sourcesFile(target.folder)]), ...(readSources(target.folder)?.stamps ?? [])])
    const workspace = openWorkspace({ place })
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
        setImmediate(() => freshSources(place, target) ?? drop())
      }
      return held.workspace
    },
  }
}
