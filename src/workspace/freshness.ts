import type { Files, Stamped } from '../base/files.ts'
import { MEGABYTE, namesAt, stampOf, stampsHoldIn, timeOf } from '../base/files.ts'
import { storedAt } from '../base/pieces.ts'
import { gitRootOf } from '../base/repo.ts'
import { DAY_MS } from '../base/time.ts'
import { PRODUCT_VERSION } from '../base/version.ts'
import { serversInHostState } from '../claude/host-state.ts'
import type { Place } from '../claude/place.ts'
import { installedPluginsFile, projectHostSettingsFiles, userHostSettingsFile } from '../claude/policy.ts'
import type { Inventory } from '../entry/entry.ts'
import { VERSION } from '../index/format.ts'
import type { Pointer } from '../state/files.ts'
import {
  indexesFolder,
  pointerFile,
  projectFolder,
  projectsFolder,
  rostersFolder,
  setFolder,
  sourcesFile,
  userFolder,
} from '../state/files.ts'

/** Whether a project's indexes still match what is installed, and which stored files nothing uses any more. */

const LARGEST_RECORD = 256 * MEGABYTE
/** Each costs a session start about 20 µs. The background refresh checks all the rest. */
const MOST_WATCHED_ENTRIES = 12
/** A launch folder that is opened again after this long waits only for one refresh. */
const LONGEST_UNUSED_MS = 30 * DAY_MS
/** No build takes this long, so an unfinished folder that is older was left by a killed one. */
const LONGEST_BUILD_MS = 10 * 60_000
const OUR_FOLDER = /^(?:user|[0-9a-z]{1,7}-[0-9a-z]{1,7})$/
/** With the ending that a write under way has. */
const OUR_FILE =
  /^(?:[a-z-]+\.idx|(?:map|sources|current|contents|probe|census|guests|recent)\.json|notices\.log)(?:(?:\.skill-graph)?\.\d+)?$/
const ROSTER_FILE = /^(?:session|launch)-.+\.json(?:\.\d+)?$/
/** After this long, what the host said of a session is heard again if it is needed. */
export const LONGEST_ROSTER_MS = 7 * DAY_MS

/** One project's view of the machine, or with no project the user-wide one. */
export interface Target {
  folder: string
  project?: string
}

/** Written last by a refresh, so a killed one is simply done again. */
export interface SourcesRecord {
  project?: string
  builtAt: number
  entries: number
  /** The folder of its indexes, and the file of its map. */
  indexes: string
  map: string
  /** What the indexes depend on besides files. A project's includes when the user-wide record was made. */
  setting: string
  /** Every path that was looked at or written, missing ones too. A project's leaves out the user-wide record's. */
  stamps: Stamped[]
}

export const projectTarget = (place: Place): Target => ({ folder: projectFolder(place), project: place.project })
export const userTarget = (place: Place): Target => ({ folder: userFolder(place) })
export const setLockFile = (folder: string): string => `${folder}.lock`
/** Written last into a set of indexes. */
export const contentsFile = (folder: string): string => `${folder}/contents.json`

export function settingOf(files: Files, place: Place, { project }: Target, base?: SourcesRecord): string {
  return JSON.stringify([
    PRODUCT_VERSION,
    VERSION,
    place.state,
    place.config,
    place.plugins,
    place.local,
    project,
    project && gitRootOf(files, project),
    serversInHostState(files, place, project),
    base?.builtAt,
  ])
}

/** One of our own JSON files. Nothing where it is missing or damaged. */
export function recordAt<T>(files: Files, path: string): T | undefined {
  try {
    return JSON.parse(new TextDecoder().decode(storedAt(files, path, LARGEST_RECORD))) ?? undefined
  } catch {
    return undefined
  }
}

export function readSources(files: Files, { folder }: Target): SourcesRecord | undefined {
  const record = recordAt<SourcesRecord>(files, sourcesFile(folder))
  return Array.isArray(record?.stamps) ? record : undefined
}

/** The record of a target's last build, if nothing has changed since. A project's needs the fresh user-wide `base`. */
export function freshSources(
  files: Files,
  place: Place,
  target: Target,
  base?: SourcesRecord,
): SourcesRecord | undefined {
  const record = readSources(files, target)
  const isFresh = record?.setting === settingOf(files, place, target, base) && stampsHoldIn(files, record.stamps)
  return isFresh && recordAt<Pointer>(files, pointerFile(target.folder)) ? record : undefined
}

export function isProjectFresh(files: Files, place: Place): boolean {
  const base = freshSources(files, place, userTarget(place))
  return Boolean(base && freshSources(files, place, projectTarget(place), base))
}

/** Every stamp that a project's indexes rest on. */
export function stampsBehind(files: Files, place: Place): Stamped[] {
  return [userTarget(place), projectTarget(place)].flatMap((target): Stamped[] => [
    [sourcesFile(target.folder), stampOf(files.stat(sourcesFile(target.folder)))],
    ...(readSources(files, target)?.stamps ?? []),
  ])
}

/** The host's settings, the user's own skill folders, and the files that were edited last. */
export function watchedOf(
  place: Place,
  { project }: Target,
  { roots, entries }: Inventory,
  stamps: Map<string, string>,
): Stamped[] {
  const editedLast = entries
    .filter((entry) => entry.path && !entry.plugin)
    .sort((a, b) => timeOf(b.stamp) - timeOf(a.stamp))
    .slice(0, MOST_WATCHED_ENTRIES)
  const paths = [
    userHostSettingsFile(place),
    installedPluginsFile(place),
    ...(project ? projectHostSettingsFiles(project, undefined) : []),
    ...[...roots.filter((root) => !root.plugin), ...editedLast].map(({ path }) => path),
  ]
  return paths.flatMap((path) => {
    const stamp = stamps.get(path)
    return stamp === undefined ? [] : [[path, stamp]]
  })
}

/** The folders that we made in one of the state folder's own. */
export function ourFoldersIn(files: Files, folder: string): string[] {
  const names = files.stat(folder)?.isFolder ? files.list(folder) : []
  return names
    .filter((name) => OUR_FOLDER.test(name))
    .map((name) => `${folder}/${name}`)
    .filter((path) => {
      const inside = files.stat(path)?.isFolder ? files.list(path) : []
      return inside.length > 0 && inside.every((name) => OUR_FILE.test(name))
    })
}

/** The records of launch folders that are gone or long unused, and the sets of indexes that no other one names. */
export function expiredFolders(files: Files, place: Place, now: number): string[] {
  const isOlder = (path: string, ms: number): boolean => now - (files.stat(path)?.mtimeMs ?? now) > ms
  const sets = ourFoldersIn(files, indexesFolder(place)).filter(
    (folder) => !files.stat(setLockFile(folder)) || isOlder(setLockFile(folder), LONGEST_BUILD_MS),
  )
  const named = new Set<string>()
  const projects = ourFoldersIn(files, projectsFolder(place)).filter((folder) => {
    const sources = folder === userFolder(place) ? undefined : readSources(files, { folder })
    const pointer = recordAt<Pointer>(files, pointerFile(folder))
    const isExpired = pointer
      ? sources?.project && (!files.stat(sources.project) || isOlder(pointerFile(folder), LONGEST_UNUSED_MS))
      : isOlder(folder, LONGEST_BUILD_MS)
    if (!isExpired && pointer?.set) named.add(setFolder(place, pointer.set))
    return isExpired
  })
  const rosters = namesAt(files, rostersFolder(place))
    .filter((name) => ROSTER_FILE.test(name))
    .map((name) => `${rostersFolder(place)}/${name}`)
    .filter((path) => isOlder(path, LONGEST_ROSTER_MS))
  return [...rosters, ...projects, ...sets.filter((folder) => !named.has(folder))]
}
