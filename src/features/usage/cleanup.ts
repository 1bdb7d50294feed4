import { dirname } from 'pathe'
import type { Files } from '../../base/files.ts'
import { DRAFT_NAME, namesAt } from '../../base/files.ts'
import { DAY_MS } from '../../base/time.ts'
import type { Place } from '../../claude/place.ts'
import { HOOK_NAMES } from '../../index/format.ts'
import {
  codeCacheFile,
  indexesFolder,
  logsFolder,
  projectsFolder,
  readingsFolder,
  usageFolder,
} from '../../state/files.ts'
import { expiredFolders, ourFoldersIn } from '../../workspace/freshness.ts'
import { archiveFolder } from './files.ts'

/** No write takes this long, so an older draft was left by a killed process. */
const LONGEST_WRITE_MS = 10 * 60_000
/** Readings, and the hooks' bytecode for each version of Node, are made again when they are missing. */
const LONGEST_CACHE_MS = 30 * DAY_MS
const CODE_CACHE = new RegExp(`^(?:cli|${HOOK_NAMES.join('|')})-v\\d.*\\.bin(?:\\.\\d+)?$`)
const READINGS = /^[0-9a-z]{1,7}-[0-9a-z]{1,7}\.idx$/

/** Unused indexes, what killed writes left behind, and old caches. */
export function litterIn(files: Files, place: Place, now: number): string[] {
  const litter = expiredFolders(files, place, now)
  const isOlder = (path: string, ms: number): boolean => now - (files.stat(path)?.mtimeMs ?? now) > ms
  const sweep = (folder: string, pattern: RegExp, ms: number): void => {
    for (const name of namesAt(files, folder))
      if (pattern.test(name) && isOlder(`${folder}/${name}`, ms)) litter.push(`${folder}/${name}`)
  }
  const indexes = [indexesFolder(place), projectsFolder(place)].flatMap((folder) => ourFoldersIn(files, folder))
  sweep(readingsFolder(place), READINGS, LONGEST_CACHE_MS)
  for (const folder of [
    place.state,
    logsFolder(place),
    usageFolder(place),
    archiveFolder(place),
    readingsFolder(place),
    ...indexes,
  ])
    sweep(folder, DRAFT_NAME, LONGEST_WRITE_MS)
  sweep(dirname(codeCacheFile(place, '', '')), CODE_CACHE, LONGEST_CACHE_MS)
  return litter
}
