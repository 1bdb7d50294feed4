import { OLDEST_NODE } from '../src/base/run.ts'
import { PREFIX } from '../src/claude/wording.ts'
import type { HookName } from '../src/index/format.ts'
import { STARTING_TOOLS } from '../src/runtime/moments/post-skill.ts'
import { SHELL_TOOLS } from '../src/runtime/moments/tool-failure.ts'

const TIMEOUT_SECONDS = 10

/**
 * A hook is over before compiled code could pay off or garbage has to be collected, and each of the other flags skips
 * a part of Node's start. The largest is giving V8's built-in tables a new hash seed.
 */
const LEAN_START =
  '--jitless --no-rehash-snapshot --min-semi-space-size=4 --v8-pool-size=1 --no-warnings --no-global-search-paths --preserve-symlinks-main'

const NO_RUNTIME = JSON.stringify({
  systemMessage: `${PREFIX} Off: Claude Code does not run its module here, and PATH has no Node ${OLDEST_NODE} or later. Install Node to get suggestions.`,
})

interface Script {
  /** What follows `node`, given the plugin's dist folder. */
  args(dist: string): string
  /** The in-process module sets SKILL_GRAPH_SERVED to its session's id while it answers an event. */
  yieldsToModule?: boolean
  /** Our scripts always exit 0, so a failure means that there is no Node to run them. It is told once. */
  tellsOfNoNode?: boolean
  isSilent?: boolean
}

/**
 * Copilot's CLI runs the hooks but gives their hints to no model. Extra certificates triple Node's start, and a hook
 * uses no network.
 */
function forSh({ args, yieldsToModule, tellsOfNoNode, isSilent }: Script): string {
  const told = '"$CLAUDE_PLUGIN_DATA/told-no-node"'
  const tell = ` || { [ -d "$CLAUDE_PLUGIN_DATA" ] && [ ! -e ${told} ] && true >${told} && echo '${NO_RUNTIME}'; } 2>/dev/null`
  return [
    yieldsToModule && '[ -n "$SKILL_GRAPH_SERVED" ] && [ "$SKILL_GRAPH_SERVED" = "$CLAUDE_CODE_SESSION_ID" ] && exit 0',
    '[ -n "$COPILOT_PLUGIN_ROOT" ] && exit 0',
    'unset NODE_EXTRA_CA_CERTS NODE_OPTIONS',
    `node ${args(`\${CLAUDE_PLUGIN_ROOT}/dist`)}${isSilent ? ' >/dev/null' : ''} 2>/dev/null${tellsOfNoNode ? tell : ''}`,
    'exit 0',
  ]
    .filter(Boolean)
    .join('; ')
}

/** The same steps, in the syntax of Windows PowerShell 5.1. */
function forPowerShell({ args, yieldsToModule, tellsOfNoNode, isSilent }: Script): string {
  const tell = `$null = New-Item -ErrorAction Stop -ItemType File "$env:CLAUDE_PLUGIN_DATA/told-no-node"; '${NO_RUNTIME}'`
  return [
    yieldsToModule &&
      'if ($env:SKILL_GRAPH_SERVED -and $env:SKILL_GRAPH_SERVED -eq $env:CLAUDE_CODE_SESSION_ID) { exit 0 }',
    'if ($env:COPILOT_PLUGIN_ROOT) { exit 0 }',
    '$env:NODE_EXTRA_CA_CERTS = $env:NODE_OPTIONS = $null',
    `try { node ${args('$env:CLAUDE_PLUGIN_ROOT/dist')}${isSilent ? ' >$null' : ''} 2>$null } catch {}`,
    tellsOfNoNode && `if ($LASTEXITCODE -ne 0 -and $env:CLAUDE_PLUGIN_DATA) { try { ${tell} } catch {} }`,
    'exit 0',
  ]
    .filter(Boolean)
    .join('; ')
}

/**
 * On Windows without Git Bash, hooks run in PowerShell. A carriage return ends a comment there and not in sh, so only
 * PowerShell sees the `<#` that hides the second line. sh exits on that line, before it parses the next.
 */
const inBothShells = (script: Script): string => `#\r<#\n${forSh(script)}\n#> ${forPowerShell(script)}`

const script = (hook: HookName): object => ({
  type: 'command',
  command: inBothShells({
    args: (dist) => `${LEAN_START} "${dist}/${hook}.cjs"`,
    yieldsToModule: true,
    tellsOfNoNode: hook === 'session-start',
  }),
  timeout: TIMEOUT_SECONDS,
})

const REFRESH = inBothShells({ args: (dist) => `"${dist}/cli.cjs" refresh`, isSilent: true })

export const hooksJson = {
  description: 'Suggests one skill at four moments, or stays silent.',
  modules: ['../dist/module.js'],
  hooks: {
    SessionStart: [
      {
        hooks: [script('session-start'), { type: 'command', command: REFRESH, async: true }],
      },
    ],
    UserPromptSubmit: [{ hooks: [script('prompt-submit')] }],
    // At these two the scripts catch up with what the host has listed. Neither is async: an async hook that is still
    // running at exit makes Claude Code 2.1.207 skip every plugin's SessionEnd hooks.
    Stop: [{ hooks: [script('prompt-submit')] }],
    SessionEnd: [{ hooks: [script('prompt-submit')] }],
    UserPromptExpansion: [{ hooks: [script('post-skill')] }],
    PostToolUse: [{ matcher: STARTING_TOOLS.join('|'), hooks: [script('post-skill')] }],
    PostToolUseFailure: [{ matcher: Object.keys(SHELL_TOOLS).join('|'), hooks: [script('tool-failure')] }],
  },
}
