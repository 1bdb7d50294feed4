import { globSync } from 'tinyglobby'
import { groupBy, sortedBy } from '../base/collections.ts'
import { statOf } from '../base/read.ts'
import { stampOf } from '../base/stamp.ts'
import type { Place } from '../state/place.ts'

/** One session's transcripts: its own and its subagents'. */
export interface Transcripts {
  session: string
  paths: string[]
  bytes: number
  /** Changes when any of the files does. */
  stamp: string
}

export const transcriptsFolder = (place: Place): string => `${place.config}/projects`

/** Of every project on this machine. */
export function findTranscripts(place: Place): Transcripts[] {
  const folder = transcriptsFolder(place)
  const names = globSync(['*/*.jsonl', '*/*/subagents/**/*.jsonl'], { cwd: folder, dot: true })
  const files = names.flatMap((name) => {
    const path = `${folder}/${name}`
    const stat = statOf(path)
    return stat ? [{ path, session: (name.split('/')[1] ?? '').replace(/\.jsonl$/, ''), ...stat }] : []
  })
  const sorted = sortedBy(files, ({ path }) => path)
  return [...groupBy(sorted, ({ session }) => session)].map(([session, own]) => {
    const size = own.reduce((total, file) => total + file.size, 0)
    const mtimeMs = own.reduce((latest, file) => Math.max(latest, file.mtimeMs), 0)
    return {
      session,
      paths: own.map(({ path }) => path),
      bytes: size,
      stamp: stampOf({ isFolder: false, size, mtimeMs }),
    }
  })
}
