import type { Files, Stamped } from '../base/files.ts'
import { digestOf } from '../base/hash.ts'
import { canonicalPath } from '../base/paths.ts'
import { gitRootOf } from '../base/repo.ts'
import type { Place } from '../claude/place.ts'
import type { Card } from '../index/card.ts'
import type { HookName } from '../index/format.ts'

/** The files of the state folder. */

export const SETTINGS_FILE = 'skill-graph.json'

export const userSettingsFile = (place: Place): string => `${place.state}/${SETTINGS_FILE}`
export const projectSettingsFile = (place: Place): string => `${place.settingsFolder}/${SETTINGS_FILE}`

/** Holds sets of indexes, each named for its content and shared by every project that has that content. */
export const indexesFolder = (place: Place): string => `${place.state}/indexes`
export const setFolder = (place: Place, set: string): string => `${indexesFolder(place)}/${set}`
export const indexFile = (folder: string, hook: HookName): string => `${folder}/${hook}.idx`
export const mapFile = (folder: string): string => `${folder}/map.json`

/** Holds a small folder for each launch folder, which names its set of indexes and what that was made from. */
export const projectsFolder = (place: Place): string => `${place.state}/projects`
export const projectFolder = (place: Place): string =>
  `${projectsFolder(place)}/${digestOf(canonicalPath(place.project) + (place.guests ?? ''))}`
/** As `projectFolder`, for what all projects share. Its indexes serve a project that has none yet. */
export const userFolder = (place: Place): string => `${projectsFolder(place)}/user`
export const pointerFile = (folder: string): string => `${folder}/current.json`
/** A line for each list of entries that session start has shown the user, the latest last. */
export const noticesFile = (folder: string): string => `${folder}/notices.log`
export const sourcesFile = (folder: string): string => `${folder}/sources.json`
export const censusFile = (folder: string): string => `${folder}/census.json`

/** What the host has said of itself, such as its built-in skills. */
export const hostFactsFile = (place: Place): string => `${place.state}/host.json`
/** A project has one more folder for each list of guests: the entries that a session has and the disk does not show. */
export const guestsFile = (place: Place): string => `${projectFolder(place)}/guests.json`
/** Maps the name of each such list to the time at which a session last had it. */
export const recentGuestsFile = (place: Place): string =>
  `${projectFolder({ ...place, guests: undefined })}/recent.json`
/** Holds the ids that the scripts found in each session's listings, and what each way of launching left out. */
export const rostersFolder = (place: Place): string => `${place.state}/rosters`
export const sessionFile = (place: Place, session: string): string => `${rostersFolder(place)}/session-${session}.json`
export const launchFile = (place: Place, launch: string): string =>
  `${rostersFolder(place)}/launch-${digestOf(canonicalPath(place.project) + launch)}.json`

/** What a hook needs to know of a launch folder. */
export interface Pointer {
  /** Left out by a project that adds nothing to the user-wide set. */
  set?: string
  /** The sources most likely to change: few enough to check at every session start. */
  watched: Stamped[]
  /** The files of the project's own entries, by key. */
  own: Record<string, Card['file']>
}

export const readingsFolder = (place: Place): string => `${place.state}/readings`
export const logsFolder = (place: Place): string => `${place.state}/logs`
export const logFile = (place: Place, session: string): string => `${logsFolder(place)}/${session}.jsonl`
export const hashKeyFile = (place: Place): string => `${place.state}/key`
export const usageFolder = (place: Place): string => `${place.state}/usage`
export const PAGE_NAME = 'skill-graph.html'
export const pageFile = (place: Place): string => `${place.state}/${PAGE_NAME}`
/** Held while the user-wide indexes are built. No project's files are read under it. */
export const refreshLockFile = (place: Place): string => `${place.state}/refresh.lock`
export const codeCacheFile = (place: Place, hook: string, nodeVersion: string): string =>
  `${place.state}/code/${hook}-${nodeVersion}.bin`

/** The place with the root and the settings folder that the disk gives it. */
export function located(files: Files, place: Place): Place {
  return inRepo(place, gitRootOf(files, place.project), Boolean(files.stat(`${place.project}/${SETTINGS_FILE}`)))
}

/** A repo of dotfiles in the home folder does not make all folders below it one project. */
export function inRepo(place: Place, gitRoot: string | undefined, hasOwnSettings: boolean): Place {
  const root = gitRoot && gitRoot !== canonicalPath(place.home) ? gitRoot : place.project
  return { ...place, root, settingsFolder: hasOwnSettings ? place.project : root }
}
