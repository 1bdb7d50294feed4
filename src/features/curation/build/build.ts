import { UserError } from '../../../base/errors.ts'
import { MEGABYTE, readBytes } from '../../../base/read.ts'
import { parseFields } from '../../../base/values.ts'
import { writeFile } from '../../../base/write.ts'
import type { Problem } from '../../../entry/entry.ts'
import type { Compiled } from '../../../graph/compile.ts'
import { confined } from '../boundary.ts'
import { hasErrors } from '../problems.ts'
import { type Change, changesBetween } from './changes.ts'
import { filesOf, MAP_FILE } from './files.ts'

/** The files of 6,000 entries stay under a tenth of this. */
const LARGEST_BUILT_FILE = 256 * MEGABYTE

export interface Build {
  library: string
  status: 'failed' | 'current' | 'stale' | 'written'
  entries: number
  edges: number
  problems: Problem[]
  /** The files that were missing or out of date. */
  files: string[]
  /** Against the map that was there, if there was one. */
  changes: Change[]
}

/** Brings a library's `indexes/` up to date, or with `check` only compares. With errors it does neither. */
export function build(library: string, compiled: Compiled, { check = false } = {}): Build {
  const { graph, inventory, problems } = compiled
  const counts = { entries: inventory.entries.length, edges: graph.edges.length, problems }
  if (hasErrors(problems)) return { library, status: 'failed', ...counts, files: [], changes: [] }

  const stale = Object.entries(filesOf(compiled)).flatMap(([name, wanted]) => {
    const path = confined(library, name)
    const found = readBytes(path, LARGEST_BUILT_FILE)
    // Git may check the map out with CRLF.
    const isCurrent =
      name === MAP_FILE ? found?.toString().replaceAll('\r\n', '\n') === wanted.toString() : found?.equals(wanted)
    return isCurrent ? [] : [{ name, path, found, wanted }]
  })
  const oldMap = stale.find(({ name }) => name === MAP_FILE)?.found
  const oldFields = parseFields(oldMap?.toString())
  // A map of ours that a merge has mangled has no fields at all.
  if (Object.keys(oldFields).length > 0 && !('nodes' in oldFields && 'edges' in oldFields))
    throw new UserError(
      `${confined(library, MAP_FILE)} was not written by skill-graph. Move it, since build writes there.`,
    )
  if (!check) for (const { path, wanted } of stale) writeFile(path, wanted, { durable: false })

  return {
    library,
    status: stale.length === 0 ? 'current' : check ? 'stale' : 'written',
    ...counts,
    files: stale.map(({ name }) => name),
    changes: oldMap ? changesBetween(oldFields, graph) : [],
  }
}
