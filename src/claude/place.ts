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
  /** `XDG_STATE_HOME`, where it is set. */
  xdgState?: string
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
    xdgState: env.XDG_STATE_HOME,
  }
}
