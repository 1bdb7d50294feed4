import type { HookName } from '../src/index/format.ts'
import { STARTING_TOOLS } from '../src/runtime/moments/post-skill.ts'
import { SHELL_TOOLS } from '../src/runtime/moments/tool-failure.ts'

const TIMEOUT_SECONDS = 10
/** The in-process module sets the variable to its session's id while it answers an event. */
const STAND_DOWN = '[ -n "$SKILL_GRAPH_SERVED" ] && [ "$SKILL_GRAPH_SERVED" = "$CLAUDE_CODE_SESSION_ID" ] && exit 0'

/** A hook is over before compiled code could pay off, and each of the others skips a part of Node's start. */
const LEAN_START = ' --jitless --no-warnings --no-global-search-paths --preserve-symlinks-main --v8-pool-size=1'

/** Extra certificates triple Node's start, and a hook uses no network. A missing Node must stay unseen. */
const node = (file: string, { flags = '', rest = '' }): string =>
  `unset NODE_EXTRA_CA_CERTS NODE_OPTIONS; node${flags} "\${CLAUDE_PLUGIN_ROOT}/dist/${file}"${rest} 2>/dev/null; exit 0`

const script = (hook: HookName): object => ({
  type: 'command',
  command: `${STAND_DOWN}; ${node(`${hook}.cjs`, { flags: LEAN_START })}`,
  timeout: TIMEOUT_SECONDS,
})

export const hooksJson = {
  description: 'Suggests one skill at four moments, or stays silent.',
  modules: ['../dist/module.js'],
  hooks: {
    SessionStart: [
      {
        hooks: [
          script('session-start'),
          { type: 'command', command: node('cli.cjs', { rest: ' refresh >/dev/null' }), async: true },
        ],
      },
    ],
    UserPromptSubmit: [{ hooks: [script('prompt-submit')] }],
    // At these two the scripts catch up with what the host has listed.
    Stop: [{ hooks: [{ ...script('prompt-submit'), async: true }] }],
    SessionEnd: [{ hooks: [script('prompt-submit')] }],
    UserPromptExpansion: [{ hooks: [script('post-skill')] }],
    PostToolUse: [{ matcher: STARTING_TOOLS.join('|'), hooks: [script('post-skill')] }],
    PostToolUseFailure: [{ matcher: Object.keys(SHELL_TOOLS).join('|'), hooks: [script('tool-failure')] }],
  },
}
