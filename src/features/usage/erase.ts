import { rmdirSync, rmSync } from 'node:fs'
import { DRAFT_NAME } from '../../base/files.ts'
import { withLock } from '../../base/lock.ts'
import { namesIn, nodeFiles } from '../../base/read.ts'
import type { Place } from '../../claude/place.ts'
import {
  indexesFolder,
  logsFolder,
  mapFile,
  pageFile,
  projectsFolder,
  refreshLockFile,
  usageFolder,
} from '../../state/files.ts'
import { ourFoldersIn } from '../../workspace/freshness.ts'
import { nodeSystem, refresh } from '../../workspace/node-system.ts'
import { archiveFolder, isOwnUsageFile, withUsageLock } from './files.ts'
import { isOwnLog, logsIn } from './logs.ts'

export interface Erased {
  logs: number
  archivedLogs: number
  /** What those folders hold that we did not write, and so did not erase. */
  left?: string[]
}

/** Settings, local-only skills and the host's transcripts are not usage data, and stay. */
export async function erase(place: Place): Promise<Erased> {
  const erased = await withUsageLock(nodeSystem, place, async () => eraseOwnFiles(place))
  // Every project's map may hold mined edges. Each is rebuilt when its project is next opened.
  await withLock(refreshLockFile(place), async () => {
    for (const folder of ourFoldersIn(nodeFiles, indexesFolder(place))) await nodeSystem.remove(folder)
    for (const folder of ourFoldersIn(nodeFiles, projectsFolder(place))) await nodeSystem.remove(mapFile(folder))
  })
  // The viewer's page shows uses too.
  await nodeSystem.remove(pageFile(place))
  await refresh(place)
  return erased
}

function eraseOwnFiles(place: Place): Erased {
  const counts = {
    logs: logsIn(nodeFiles, logsFolder(place)).length,
    archivedLogs: logsIn(nodeFiles, archiveFolder(place)).length,
  }
  const left: string[] = []
  for (const folder of [logsFolder(place), archiveFolder(place), usageFolder(place)]) {
    for (const name of namesIn(folder)) {
      const path = `${folder}/${name}`
      // A numbered copy of one of our files, which a killed write can leave, holds usage data too.
      const original = name.replace(/\.\d+$/, '')
      const isOurs =
        folder === usageFolder(place)
          ? isOwnUsageFile(nodeFiles, path, original)
          : original.endsWith('.jsonl') && isOwnLog(nodeFiles, path)
      if (isOurs || DRAFT_NAME.test(name)) rmSync(path, { force: true })
      else if (path !== archiveFolder(place)) left.push(path)
    }
    try {
      rmdirSync(folder)
    } catch {
      // It still holds something, or it is a link that the user made.
    }
  }
  return { ...counts, left: left.length > 0 ? left : undefined }
}
