import { join } from 'pathe'
import { checkoutOf } from '../../base/checkout.ts'
import { UserError } from '../../base/errors.ts'
import { once } from '../../base/once.ts'
import { isTaken, statOf } from '../../base/read.ts'
import { andMore } from '../../base/terminal.ts'
import { oneLine, plural } from '../../base/text.ts'
import { parseFields } from '../../base/values.ts'
import { writeFile } from '../../base/write.ts'
import type { Problem } from '../../entry/entry.ts'
import type { Compiled } from '../../graph/compile.ts'
import { indexBytes, indexInputOf } from '../../index/build/indexes.ts'
import { HOOK_NAMES, MAGIC } from '../../index/format.ts'
import { indexFile, mapFile } from '../../state/files.ts'
import { wordTables } from '../../workspace/word-tables.ts'
import { compileLibrary, hasErrors, problemLine } from './library.ts'
import { changesBetween, committedMap, isSameMap, type MapChange, MERGE_RULE, mapText } from './map-file.ts'
import { confined, readOwnFile } from './own-files.ts'

export const BUILD_FOLDER = 'indexes'
export const MAP_FILE = mapFile(BUILD_FOLDER)
/** A formatter may have changed the white space. */
const MAP_START = /^\{\s*"version":\s*\d+,\s*"nodes":\s*\[\s*\{\s*"key":.*\s*"id":.*\s*"kind":/
const INDEX_START = new RegExp(`^${Buffer.from(Uint32Array.of(MAGIC).buffer).toString('latin1')}`)

/** A library need not commit its map, and only one that it does commit can be stale. */
export function keepsMap(library: string): boolean {
  const map = join(library, MAP_FILE)
  return statOf(map) !== undefined && !checkoutOf(library).isIgnored(map)
}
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
  changes: MapChange[]
  /** Index files that are there, and were not asked for. */
  leftovers?: string[]
}

interface BuildOptions {
  /** Only compares. */
  check?: boolean
  /** Also the hooks' indexes, which are binary and change with every edit. */
  indexes?: boolean
  /** What will not load. It fails a check, but does not keep the rest of a library from being built. */
  unloaded?: Problem[]
}

/** Brings a library's `indexes/` up to date. With errors it writes and compares nothing. */
export function build(
  library: string,
  compiled: Compiled,
  { check, indexes, unloaded = [] }: BuildOptions = {},
): Build {
  const map = committedMap(compiled.graph)
  const problems = [
    ...compiled.problems,
    ...unloaded.map((one): Problem => (check ? one : { ...one, severity: 'warning' })),
  ]
  const counts = { entries: compiled.inventory.entries.length, edges: map.edges.length, problems }
  if (hasErrors(problems)) return { library, status: 'failed', ...counts, files: [], changes: [] }

  const stale = Object.entries(filesOf(compiled, indexes)).flatMap(([name, wanted]) => {
    const { path, found } = builtFileAt(library, name)
    const isCurrent = found && (name === MAP_FILE ? isSameMap(found, wanted) : found.equals(wanted))
    return isCurrent ? [] : [{ name, path, found, wanted }]
  })
  const oldMap = stale.find(({ name }) => name === MAP_FILE)?.found
  if (!check) {
    for (const { path, wanted } of stale) writeFile(path, wanted, { durable: false })
    const attributes = join(library, BUILD_FOLDER, '.gitattributes')
    if (!isTaken(attributes)) writeFile(attributes, MERGE_RULE, { durable: false })
  }

  return {
    library,
    status: stale.length === 0 ? 'current' : check ? 'stale' : 'written',
    ...counts,
    files: stale.map(({ name }) => name),
    changes: oldMap ? changesBetween(parseFields(oldMap.toString()), map) : [],
    leftovers: HOOK_NAMES.map((hook) => indexFile(BUILD_FOLDER, hook)).filter(
      (name) => !indexes && isTaken(join(library, name)),
    ),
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

function filesOf(compiled: Compiled, hasIndexes = false): BuiltFiles {
  const input = once(() => indexInputOf(compiled))
  return {
    [MAP_FILE]: Buffer.from(mapText(committedMap(compiled.graph))),
    ...Object.fromEntries(
      (hasIndexes ? HOOK_NAMES : []).map((hook) => [
        indexFile(BUILD_FOLDER, hook),
        Buffer.from(indexBytes(hook, input(), wordTables(), { isAttached: false })),
      ]),
    ),
  }
}

/** What `build --indexes` would write for a folder. Throws where `build` would fail. */
export function libraryFiles(folder: string): BuiltFiles {
  const compiled = compileLibrary(folder)
  if (hasErrors(compiled.problems)) throw new UserError(compiled.problems.map(problemLine).join('\n'))
  return filesOf(compiled, true)
}

/** `rebuild` is the command line that brings the files up to date. */
export function buildReport(build: Build, rebuild: string): string {
  const unused = build.leftovers?.length
    ? [`Nothing reads ${BUILD_FOLDER}/*.idx. Delete them, or keep them up to date with --indexes.`]
    : []
  return [...build.problems.map(problemLine), ...outcome(build, rebuild), ...unused].join('\n')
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

function changeLines(changes: MapChange[]): string[] {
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
