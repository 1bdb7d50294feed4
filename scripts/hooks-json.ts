import { STARTING_TOOLS } from '../src/hooks/moments/post-skill.ts'
import type { HookName } from '../src/index/format.ts'

const TIMEOUT_SECONDS = 10

/** Extra certificates triple Node's start, and a hook uses no network. A missing Node must stay unseen. */
const node = (file: string, rest = ''): string =>
  `unset NODE_EXTRA_CA_CERTS NODE_OPTIONS; node "\${CLAUDE_PLUGIN_ROOT}/dist/${file}"${rest} 2>/dev/null; exit 0`

const script = (hook: HookName): object => ({ type: 'command', command: node(`${hook}.cjs`), timeout: TIMEOUT_SECONDS })

export const hooksJson = {
  description: 'Suggests one skill at four moments, or stays silent.',
  hooks: {
    SessionStart: [
      {
        hooks: [
          script('session-start'),
          { type: 'command', command: node('cli.cjs', ' refresh >/dev/null'), async: true },
        ],
      },
    ],
    UserPromptSubmit: [{ hooks: [script('prompt-submit')] }],
    UserPromptExpansion: [{ hooks: [script('post-skill')] }],
    PostToolUse: [{ matcher: STARTING_TOOLS.join('|'), hooks: [script('post-skill')] }],
    PostToolUseFailure: [{ matcher: 'Bash', hooks: [script('tool-failure')] }],
  },
}
