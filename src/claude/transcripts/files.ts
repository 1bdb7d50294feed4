import { basename } from 'pathe'
import { groupBy, sortedBy } from '../../base/collections.ts'
import { type Stat, stampOf } from '../../base/files.ts'
import { sum } from '../../base/numbers.ts'
import { namesIn, statOf } from '../../base/read.ts'
import type { Place } from '../place.ts'
import { transcriptsFolder } from '../place.ts'

const EXTENSION = '.jsonl'

/** One session's transcripts: its own and its subagents'. */
export interface Transcripts {
  session: string
  paths: string[]
  bytes: number
  /** Changes when any of the files does. */
  stamp: string
}

/** Of every project on this machine. */
export function findTranscripts(place: Place): Transcripts[] {
  const folder = transcriptsFolder(place)
  const files = namesIn(folder).flatMap((project) =>
    namesIn(`${folder}/${project}`).flatMap((name) => filesAt(`${folder}/${project}`, name)),
  )
  const sorted = sortedBy(files, ({ path }) => path)
  return [...groupBy(sorted, ({ session }) => session)].map(([session, own]) => {
    const size = sum(own.map((file) => file.size))
    const mtimeMs = own.reduce((latest, file) => Math.max(latest, file.mtimeMs), 0)
    return {
      session,
      paths: own.map(({ path }) => path),
      bytes: size,
      stamp: stampOf({ isFolder: false, size, mtimeMs }),
    }
  })
}

/** `name` is a session's own transcript, or the folder of that name that holds its subagents'. */
function filesAt(project: string, name: string): (Stat & { path: string; session: string })[] {
  const subagents = `${project}/${name}/subagents`
  const paths = name.endsWith(EXTENSION)
    ? [`${project}/${name}`]
    : namesIn(subagents, { recursive: true }).map((inner) => `${subagents}/${inner}`)
  return paths.flatMap((path) => {
    const stat = path.endsWith(EXTENSION) && statOf(path)
    return stat && stat.size > 0 && !stat.isFolder ? [{ path, session: basename(name, EXTENSION), ...stat }] : []
  })
}
