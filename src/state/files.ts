import { canonicalPath } from '../base/paths.ts'
import type { Place } from '../claude/place.ts'
import type { HookName } from '../index/format.ts'
import { hashKey } from '../index/format.ts'

/** The files of the state folder. */
export const SETTINGS_FILE = 'skill-graph.json'

export const indexesFolder = (place: Place): string => `${place.state}/indexes`
/** Holds no project's entries, so it can serve a project that has no indexes yet. */
export const userIndexFolder = (place: Place): string => `${indexesFolder(place)}/user`
export const projectIndexFolder = (place: Place): string =>
  `${indexesFolder(place)}/${hashKey(canonicalPath(place.project))
    .map((hash) => hash.toString(36))
    .join('-')}`
export const logsFolder = (place: Place): string => `${place.state}/logs`
export const logFile = (place: Place, session: string): string => `${logsFolder(place)}/${session}.jsonl`
export const hashKeyFile = (place: Place): string => `${place.state}/key`
export const usageFolder = (place: Place): string => `${place.state}/usage`
export const userSettingsFile = (place: Place): string => `${place.state}/${SETTINGS_FILE}`
export const projectSettingsFile = (place: Place): string => `${place.settingsFolder}/${SETTINGS_FILE}`
export const indexFile = (folder: string, hook: HookName): string => `${folder}/${hook}.idx`
export const mapFile = (folder: string): string => `${folder}/map.json`
/** Written last by a refresh: what the indexes beside it were made from. */
export const sourcesFile = (folder: string): string => `${folder}/sources.json`
export const refreshLockFile = (place: Place): string => `${place.state}/refresh.lock`
export const codeCacheFile = (place: Place, hook: string, nodeVersion: string): string =>
  `${place.state}/code/${hook}-${nodeVersion}.bin`
