import { spawnSync } from 'node:child_process'
import { delimiter, join } from 'pathe'
import { codeOf, UserError } from '../../base/errors.ts'
import { MEGABYTE } from '../../base/files.ts'
import { findProgram } from '../../base/programs.ts'
import { nodeFiles } from '../../base/read.ts'
import { oneLine, shorten } from '../../base/text.ts'
import { isTrustedProject } from '../host-state.ts'
import type { Place } from '../place.ts'
import { type HostAnswer, parseAnswer } from './answer.ts'

/** A session starts in under a second, or in several with thousands of skills. */
const TIMEOUT_SECONDS = 60
export const LARGEST_ANSWER = 64 * MEGABYTE

/** No hook or MCP server starts and no transcript is kept: none of them changes what is registered. */
const FLAGS = [
  ...['-p', '--verbose', '--input-format', 'stream-json', '--output-format', 'stream-json'],
  ...['--settings', '{"disableAllHooks":true}', '--strict-mcp-config', '--no-session-persistence'],
]
const REQUESTS = [{ subtype: 'initialize' }, { subtype: 'get_context_usage', detail: 'summary' }]
/** The host answers these commands without the model, and sends its `init` record before the answer. */
const LOCAL_COMMANDS = ['usage', 'context']
export const RECORD_COMMAND = 'claude -p /usage --output-format stream-json --verbose > init.jsonl'

export function findHost(place: Place, env: NodeJS.ProcessEnv): string {
  const installers = [join(place.home, '.local', 'bin'), join(place.config, 'local')]
  const binary = findProgram('claude', [env.PATH, ...installers].join(delimiter))
  if (binary) return binary
  throw new UserError(
    'There is no `claude` on PATH, so Claude Code cannot be asked. Put it on PATH, or run ' +
      `\`${RECORD_COMMAND}\` where it is and pass that file with --init-record. Plain \`doctor\` needs neither.`,
  )
}

/**
 * In a project that the user does not trust, the host is started in the home folder with the user's settings alone,
 * so its answer holds nothing of the project. `ownNames` are the user's skills and commands: one of them could take
 * the place of the command that we send, and call the model.
 */
export function askHost(binary: string, place: Place, env: NodeJS.ProcessEnv, ownNames: string[]): HostAnswer {
  const command = LOCAL_COMMANDS.find((name) => !ownNames.includes(name))
  if (!command)
    throw new UserError('Your own /usage and /context hide the commands that the probe needs. Rename one of them.')
  const lines = [
    ...REQUESTS.map((request) => ({ type: 'control_request', request_id: request.subtype, request })),
    { type: 'user', message: { role: 'user', content: `/${command}` } },
  ]
  const isTrusted = isTrustedProject(nodeFiles, place)
  const { stdout, stderr, error } = spawnSync(binary, isTrusted ? FLAGS : [...FLAGS, '--setting-sources', 'user'], {
    cwd: isTrusted ? place.project : place.home,
    // Older hosts refuse to start inside a session, which is where the plugin's own skill runs this.
    env: { ...env, CLAUDECODE: undefined },
    input: lines.map((line) => `${JSON.stringify(line)}\n`).join(''),
    encoding: 'utf8',
    timeout: TIMEOUT_SECONDS * 1000,
    maxBuffer: LARGEST_ANSWER,
  })
  const answer = parseAnswer(stdout ?? '')
  if (answer) return answer
  const said = shorten(oneLine(stderr || stdout || error?.message || 'no output'), 300)
  const cause = codeOf(error) === 'ETIMEDOUT' ? `no answer within ${TIMEOUT_SECONDS} s` : said
  throw new UserError(
    `${binary} did not say what it registered (${cause}). Check that \`claude\` starts in this folder.`,
  )
}
