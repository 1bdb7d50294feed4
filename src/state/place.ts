import { type HookName, hashKey } from '../index/format.ts'

/** Where everything is. No Node import here: the in-process module uses it too. */
export interface Place {
  /** The folder that Claude Code was launched in. */
  project: string
  /** The root of its git repo, which all its folders share mutes and runbooks with. */
  root: string
  /** The folder whose skill-graph.json is the project's: its own, or else the root's. */
  settingsFolder: string
  home: string
  /** Claude Code's config folder. */
  config: string
  /** Claude Code's `.claude.json`. */
  hostState: string
  /** Our state folder. */
  state: string
  /** The local-only overlay. */
  local: string
}

export type Environment = Record<string, string | undefined>

export function placeOf(env: Environment, project: string): Place {
  const home = env.HOME || env.USERPROFILE || ''
  const config = env.CLAUDE_CONFIG_DIR || `${home}/.claude`
  const state = env.SKILL_GRAPH_HOME || `${config}/skill-graph`
  return {
    project,
    root: project,
    settingsFolder: project,
    home,
    config,
    hostState: `${env.CLAUDE_CONFIG_DIR || home}/.claude.json`,
    state,
    local: env.SKILL_GRAPH_LOCAL_DIR || `${state}/local`,
  }
}

/** A repo of dotfiles in the home folder does not make all folders below it one project. */
export function inRepo(place: Place, gitRoot: string | undefined, hasOwnSettings: boolean): Place {
  const root = gitRoot && gitRoot !== canonicalPath(place.home) ? gitRoot : place.project
  return { ...place, root, settingsFolder: hasOwnSettings ? place.project : root }
}

/** One spelling for a folder, whichever separators and drive letter case it came with. */
export function canonicalPath(path: string): string {
  const isWindows = path[1] === ':' || path.startsWith('\\\\')
  const slashed = isWindows ? path.charAt(0).toUpperCase().concat(path.slice(1)).replaceAll('\\', '/') : path
  return slashed.length > 1 && slashed.endsWith('/') ? slashed.slice(0, -1) : slashed
}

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
