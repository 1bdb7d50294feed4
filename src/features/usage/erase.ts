import { rmdirSync, rmSync } from 'node:fs'
import { withLock } from '../../base/lock.ts'
import { namesIn } from '../../base/read.ts'
import { DRAFT_NAME } from '../../base/write.ts'
import type { Place } from '../../claude/place.ts'
import { logsFolder, refreshLockFile, usageFolder } from '../../state/files.ts'
import { readSources } from '../../workspace/freshness.ts'
import { learnedFile } from '../../workspace/learned.ts'
import { refresh } from '../../workspace/refresh.ts'
import { indexFolders, remove } from './cleanup.ts'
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
  const erased = await withUsageLock(place, () => eraseOwnFiles(place))
  // The maps of other projects hold mined edges too. Each is rebuilt when its project is next opened.
  const holdsEdges = (folder: string): boolean =>
    readSources(folder)?.stamps.some(([path, stamp]) => path === learnedFile(place) && stamp !== '') ?? true
  await withLock(refreshLockFile(place), () => {
    for (const folder of indexFolders(place).filter(holdsEdges)) remove(folder)
  })
  await refresh(place)
  return erased
}

function eraseOwnFiles(place: Place): Erased {
  const counts = { logs: logsIn(logsFolder(place)).length, archivedLogs: logsIn(archiveFolder(place)).length }
  const left: string[] = []
  for (const folder of [logsFolder(place), archiveFolder(place), usageFolder(place)]) {
    for (const name of namesIn(folder)) {
      const path = `${folder}/${name}`
      // A numbered copy, such as a killed write of version 0.1.0 left, holds usage data too.
      const original = name.replace(/\.\d+$/, '')
      const isOurs =
        folder === usageFolder(place) ? isOwnUsageFile(path, original) : original.endsWith('.jsonl') && isOwnLog(path)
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
