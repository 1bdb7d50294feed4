import { rmSync } from 'node:fs'
import { statOf } from '../base/read.ts'
import { indexesFolder, logsFolder, type Place, usageFolder } from '../state/place.ts'
import { readSources } from '../workspace/freshness.ts'
import { archiveFolder } from './files.ts'
import { namesIn } from './logs.ts'

/** No write or rebuild takes this long, so what is older was killed. */
const LONGEST_WRITE_MS = 10 * 60_000
/** A file is written under its name and a number, then renamed. A backup of the settings may look the same. */
const UNFINISHED_FILE = /^(?!skill-graph\.)(?:key|.+\.(?:jsonl?|idx))\.\d+$/
const INDEX_FOLDER = /^(?:user|[0-9a-z]{1,7}-[0-9a-z]{1,7})$/

export function indexFolders(place: Place): string[] {
  return namesIn(indexesFolder(place))
    .filter((name) => INDEX_FOLDER.test(name))
    .map((name) => `${indexesFolder(place)}/${name}`)
}

export function remove(path: string): void {
  rmSync(path, { recursive: true, force: true })
}

/** Removes the indexes of projects that are gone, and what killed writes left behind. */
export function cleanUp(place: Place, now: number): void {
  const isAbandoned = (path: string): boolean => now - (statOf(path)?.mtimeMs ?? now) > LONGEST_WRITE_MS
  const indexes = indexFolders(place)
  for (const folder of indexes) {
    const sources = readSources(folder)
    if (sources ? sources.project && !statOf(sources.project) : isAbandoned(folder)) remove(folder)
  }
  for (const folder of [place.state, logsFolder(place), usageFolder(place), archiveFolder(place), ...indexes])
    for (const name of namesIn(folder))
      if (UNFINISHED_FILE.test(name) && isAbandoned(`${folder}/${name}`)) remove(`${folder}/${name}`)
}
