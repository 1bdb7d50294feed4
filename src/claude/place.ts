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
  /** Where Claude Code keeps plugins and their install records. */
  plugins: string
  /** Where an organisation puts its settings and skills for this machine. */
  managed: string
  /** Claude Code's `.claude.json`. */
  hostState: string
  /** Our state folder. */
  state: string
  /** The local-only overlay. */
  local: string
  /** `XDG_STATE_HOME`, where it is set. */
  xdgState?: string
  /** Names the entries that one session has besides those on disk, where the indexes for that session are meant. */
  guests?: string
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
    plugins: pluginsFolderOf(env.CLAUDE_CODE_PLUGIN_CACHE_DIR, home) ?? `${config}/plugins`,
    managed: managedFolderOf(home),
    hostState: `${env.CLAUDE_CONFIG_DIR || home}/.claude.json`,
    state,
    local: env.SKILL_GRAPH_LOCAL_DIR || `${state}/local`,
    xdgState: env.XDG_STATE_HOME,
  }
}

/** From the value of `CLAUDE_CODE_PLUGIN_CACHE_DIR`. */
export function pluginsFolderOf(value: string | undefined, home: string): string | undefined {
  return value?.startsWith('~/') ? home + value.slice(1) : value || undefined
}

/** The module has no `process`, so there the home folder tells the system. */
function managedFolderOf(home: string): string {
  const system = globalThis.process?.platform ?? (home[1] === ':' ? 'win32' : home.startsWith('/Users/') && 'darwin')
  if (system === 'win32') return 'C:/Program Files/ClaudeCode'
  return system === 'darwin' ? '/Library/Application Support/ClaudeCode' : '/etc/claude-code'
}

export const transcriptsFolder = (place: Place): string => `${place.config}/projects`
