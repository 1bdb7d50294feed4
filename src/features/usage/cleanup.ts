import { rmSync } from 'node:fs'
import { dirname } from 'pathe'
import { namesIn, statOf } from '../../base/read.ts'
import { DAY_MS } from '../../base/time.ts'
import { DRAFT_NAME } from '../../base/write.ts'
import type { Place } from '../../claude/place.ts'
import { HOOK_NAMES } from '../../index/format.ts'
import { codeCacheFile, indexesFolder, logsFolder, usageFolder } from '../../state/files.ts'
import { readSources } from '../../workspace/freshness.ts'
import { archiveFolder } from './files.ts'

/** No write or rebuild takes this long, so what is older was killed. */
const LONGEST_WRITE_MS = 10 * 60_000
/** The hooks' bytecode is kept for each version of Node, and made again when it is missing. */
const LONGEST_CODE_CACHE_MS = 30 * DAY_MS
const CODE_CACHE = new RegExp(`^(?:${HOOK_NAMES.join('|')})-v\\d.*\\.bin(?:\\.\\d+)?$`)
const INDEX_FOLDER = /^(?:user|[0-9a-z]{1,7}-[0-9a-z]{1,7})$/

export function indexFolders(place: Place): string[] {
  return namesIn(indexesFolder(place))
    .filter((name) => INDEX_FOLDER.test(name))
    .map((name) => `${indexesFolder(place)}/${name}`)
}

export function remove(path: string): void {
  rmSync(path, { recursive: true, force: true })
}

/** Removes the indexes of projects that are gone, what killed writes left behind, and old bytecode. */
export function cleanUp(place: Place, now: number): void {
  const isOlder = (path: string, ms: number): boolean => now - (statOf(path)?.mtimeMs ?? now) > ms
  const sweep = (folder: string, pattern: RegExp, ms: number): void => {
    for (const name of namesIn(folder))
      if (pattern.test(name) && isOlder(`${folder}/${name}`, ms)) remove(`${folder}/${name}`)
  }
  const indexes = indexFolders(place)
  for (const folder of indexes) {
    const sources = readSources(folder)
    if (sources ? sources.project && !statOf(sources.project) : isOlder(folder, LONGEST_WRITE_MS)) remove(folder)
  }
  for (const folder of [place.state, logsFolder(place), usageFolder(place), archiveFolder(place), ...indexes])
    sweep(folder, DRAFT_NAME, LONGEST_WRITE_MS)
  sweep(dirname(codeCacheFile(place, '', '')), CODE_CACHE, LONGEST_CODE_CACHE_MS)
}
