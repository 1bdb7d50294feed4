import { unique } from '../../base/collections.ts'
import { UserError } from '../../base/errors.ts'
import { andMore } from '../../base/terminal.ts'
import { oneLine, plural } from '../../base/text.ts'
import { type Fields, objectsIn, parseFields } from '../../base/values.ts'
import { writeFile } from '../../base/write.ts'
import type { Problem } from '../../entry/entry.ts'
import type { Compiled } from '../../graph/compile.ts'
import type { GraphMap } from '../../graph/map.ts'
import { indexBytes, indexInputOf } from '../../index/build/indexes.ts'
import { HOOK_NAMES, MAGIC } from '../../index/format.ts'
import { indexFile, mapFile } from '../../state/files.ts'
import { wordTables } from '../../workspace/word-tables.ts'
import { compileLibrary, hasErrors, problemLine } from './library.ts'
import { confined, readOwnFile } from './own-files.ts'

export const BUILD_FOLDER = 'indexes'
const MAP_FILE = mapFile(BUILD_FOLDER)
/** A formatter may have changed the white space. */
const MAP_START = /^\{\s*"version":\s*\d+,\s*"nodes":\s*\[\s*\{\s*"key":.*\s*"id":.*\s*"kind":/
const INDEX_START = new RegExp(`^${Buffer.from(Uint32Array.of(MAGIC).buffer).toString('latin1')}`)
const MOST_CHANGES_SHOWN = 20

export interface Build {
  library: string
  status: 'failed' | 'current' | 'stale' | 'written'
  entries: number
  edges: number
  problems: Problem[]
  /** The files that were missing or out of date. */
  files: string[]
  /** How the new map differs from the one that was there. Empty if there was none. */
  changes: Change[]
}

/** Brings a library's `indexes/` up to date, or with `check` only compares. With errors it does neither. */
export function build(library: string, compiled: Compiled, { check = false } = {}): Build {
  const { graph, inventory, problems } = compiled
  const counts = { entries: inventory.entries.length, edges: graph.edges.length, problems }
  if (hasErrors(problems)) return { library, status: 'failed', ...counts, files: [], changes: [] }

  const stale = Object.entries(filesOf(compiled)).flatMap(([name, wanted]) => {
    const { path, found } = builtFileAt(library, name)
    // Git may check the map out with CRLF.
    const isCurrent =
      name === MAP_FILE ? found?.toString().replaceAll('\r\n', '\n') === wanted.toString() : found?.equals(wanted)
    return isCurrent ? [] : [{ name, path, found, wanted }]
  })
  const oldMap = stale.find(({ name }) => name === MAP_FILE)?.found
  if (!check) for (const { path, wanted } of stale) writeFile(path, wanted, { durable: false })

  return {
    library,
    status: stale.length === 0 ? 'current' : check ? 'stale' : 'written',
    ...counts,
    files: stale.map(({ name }) => name),
    changes: oldMap ? changesBetween(parseFields(oldMap.toString()), graph) : [],
  }
}

/** Where one of the built files goes, and what is there now. Throws if that is not ours to replace. */
export function builtFileAt(library: string, name: string): { path: string; found?: Buffer } {
  const path = confined(library, name)
  const signature = name === MAP_FILE ? MAP_START : INDEX_START
  return { path, found: readOwnFile(path, signature, 'Move it, since build writes there.') }
}

/** The content of each file, by its path from the library's root. */
type BuiltFiles = Record<string, Buffer>

function filesOf(compiled: Compiled): BuiltFiles {
  const input = indexInputOf(compiled)
  return {
    [MAP_FILE]: Buffer.from(mapText(compiled.graph)),
    ...Object.fromEntries(
      HOOK_NAMES.map((hook) => [
        indexFile(BUILD_FOLDER, hook),
        Buffer.from(indexBytes(hook, input, wordTables(), { isAttached: false })),
      ]),
    ),
  }
}

/** What `build` would write for a folder. Throws where `build` would fail. */
export function libraryFiles(folder: string): BuiltFiles {
  const compiled = compileLibrary(folder)
  if (hasErrors(compiled.problems)) throw new UserError(compiled.problems.map(problemLine).join('\n'))
  return filesOf(compiled)
}

/** One node or edge a line, so that a pull request shows just the ones that changed. */
function mapText({ version, nodes, edges }: GraphMap): string {
  const lines = (items: object[]): string => items.map((item) => `\n${JSON.stringify(item)}`).join(',')
  return `{"version":${version},\n"nodes":[${lines(nodes)}\n],\n"edges":[${lines(edges)}\n]}\n`
}

interface Change {
  change: 'added' | 'removed' | 'changed'
  /** A node as `<kind> <id>`, or an edge as `<from> <type> <to>`. */
  subject: string
  fields?: string[]
}

/** `before` is a committed map as it was found, in whatever state. */
function changesBetween(before: Fields, after: GraphMap): Change[] {
  return [
    ...compare(before.nodes, after.nodes, ({ kind, id }) => `${kind} ${id}`),
    ...compare(before.edges, after.edges, ({ from, type, to }) => `${from} ${type} ${to}`),
  ]
}

function compare(before: unknown, after: Fields[], subjectOf: (item: Fields) => string): Change[] {
  const bySubject = (items: Fields[]): Map<string, Fields> => new Map(items.map((item) => [subjectOf(item), item]))
  const old = bySubject(objectsIn(before))
  const now = bySubject(after)
  return unique([...now.keys(), ...old.keys()]).flatMap((subject): Change[] => {
    const [was, is] = [old.get(subject), now.get(subject)]
    if (!was || !is) return [{ change: is ? 'added' : 'removed', subject }]
    const fields = Object.keys({ ...was, ...is }).filter((key) => JSON.stringify(was[key]) !== JSON.stringify(is[key]))
    return fields.length > 0 ? [{ change: 'changed', subject, fields }] : []
  })
}

/** `rebuild` is the command line that brings the files up to date. */
export function buildReport(build: Build, rebuild: string): string {
  return [...build.problems.map(problemLine), ...outcome(build, rebuild)].join('\n')
}

function outcome({ status, entries, edges, problems, files, changes }: Build, rebuild: string): string[] {
  const size = `${plural(entries, 'entry', 'entries')}, ${plural(edges, 'edge')}`
  const errors = plural(problems.filter(({ severity }) => severity === 'error').length, 'error')
  return {
    failed: [`${errors}; nothing was written. Correct the above and run: ${rebuild}`],
    current: [`${BUILD_FOLDER}/ is up to date: ${size}.`],
    written: [`Built ${BUILD_FOLDER}/: ${size}.`, ...changeLines(changes)],
    stale: [`Missing or out of date: ${files.join(', ')}`, ...changeLines(changes), `Run this and commit: ${rebuild}`],
  }[status]
}

function changeLines(changes: Change[]): string[] {
  return [
    ...changes
      .slice(0, MOST_CHANGES_SHOWN)
      .map(
        ({ change, subject, fields }) =>
          `  ${oneLine(`${change} ${subject}${fields ? ` (${fields.join(', ')})` : ''}`)}`,
      ),
    ...andMore(changes.length - MOST_CHANGES_SHOWN),
  ]
}
