import { withLock } from '../../base/lock.ts'
import type { Place } from '../../claude/place.ts'
import { logsFolder, refreshLockFile, usageFolder } from '../../state/files.ts'
import { readSources } from '../../workspace/freshness.ts'
import { learnedFile } from '../../workspace/learned.ts'
import { refresh } from '../../workspace/refresh.ts'
import { indexFolders, remove } from './cleanup.ts'
import { archiveFolder } from './files.ts'
import { logsIn } from './logs.ts'
import { withUsageLock } from './tend.ts'

export interface Erased {
  logs: number
  archivedLogs: number
}

/** Settings, local-only skills and the host's transcripts are not usage data, and stay. */
export async function erase(place: Place): Promise<Erased> {
  const erased = await withUsageLock(place, () => {
    const counts = { logs: logsIn(logsFolder(place)).length, archivedLogs: logsIn(archiveFolder(place)).length }
    remove(logsFolder(place))
    remove(usageFolder(place))
    return counts
  })
  // The maps of other projects hold mined edges too. Each is rebuilt when its project is next opened.
  const holdsEdges = (folder: string): boolean =>
    readSources(folder)?.stamps.some(([path, stamp]) => path === learnedFile(place) && stamp !== '') ?? true
  await withLock(refreshLockFile(place), () => {
    for (const folder of indexFolders(place).filter(holdsEdges)) remove(folder)
  })
  await refresh(place)
  return erased
}
