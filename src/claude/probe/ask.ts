import { join } from 'pathe'
import { UserError } from '../../base/errors.ts'
import type { Files } from '../../base/files.ts'
import { MEGABYTE } from '../../base/files.ts'
import type { Ran, Run } from '../../base/run.ts'
import { findProgram } from '../../base/run.ts'
import { oneLine, shorten } from '../../base/text.ts'
import { manifestFile } from '../discovery/plugin.ts'
import type { Environment, Place } from '../place.ts'
import { errorsInPluginList, errorsInValidation, type HostAnswer, type PluginError, parseAnswer } from './answer.ts'

/** A session starts in under a second, or in several with thousands of skills. */
const TIMEOUT_SECONDS = 60
export const LARGEST_ANSWER = 64 * MEGABYTE

/** No hook or MCP server starts and no transcript is kept: none of them changes what is registered. */
const FLAGS = [
  ...['-p', '--verbose', '--input-format', 'stream-json', '--output-format', 'stream-json'],
  ...['--settings', '{"disableAllHooks":true}', '--strict-mcp-config', '--no-session-persistence'],
]
const REQUESTS = [
  { subtype: 'initialize' },
  { subtype: 'get_context_usage', detail: 'summary' },
  { subtype: 'get_settings' },
]
/** The host answers these commands without the model, and sends its `init` record before the answer. */
const LOCAL_COMMANDS = ['usage', 'context']
export const RECORD_COMMAND = 'claude -p /usage --output-format stream-json --verbose > init.jsonl'

export interface InstalledHost {
  binary: string
  place: Place
  env: Environment
  /** Whether the user has told the host to trust the project. */
  isTrusted: boolean
  run: Run
}

export function findHost(files: Files, place: Place, env: Environment): string | undefined {
  return findProgram(files, 'claude', env.PATH, [join(place.home, '.local', 'bin'), join(place.config, 'local')])
}

/**
 * In a project that the user does not trust, the host is started in the home folder with the user's settings alone,
 * so its answer holds nothing of the project. `ownNames` are the user's skills and commands: one of them could take
 * the place of the command that we send, and call the model.
 */
export async function askHost(host: InstalledHost, ownNames: string[]): Promise<HostAnswer> {
  const command = LOCAL_COMMANDS.find((name) => !ownNames.includes(name))
  if (!command)
    throw new UserError('Your own /usage and /context hide the commands that the probe needs. Rename one of them.')
  const lines = [
    ...REQUESTS.map((request) => ({ type: 'control_request', request_id: request.subtype, request })),
    { type: 'user', message: { role: 'user', content: `/${command}` } },
  ]
  const argv = host.isTrusted ? FLAGS : [...FLAGS, '--setting-sources', 'user']
  const [{ stdout, stderr, isTimedOut }, plugins] = await Promise.all([
    runHost(host, argv, lines.map((line) => `${JSON.stringify(line)}\n`).join('')),
    runHost(host, ['plugin', 'list', '--json']),
  ])
  const answer = parseAnswer(stdout)
  if (answer) return { ...answer, pluginErrors: [...answer.pluginErrors, ...errorsInPluginList(plugins.stdout)] }
  const said = shorten(oneLine(stderr || stdout || 'no output'), 300)
  const cause = isTimedOut ? `no answer within ${TIMEOUT_SECONDS} s` : said
  throw new UserError(
    `${host.binary} did not say what it registered (${cause}). Check that \`claude\` starts in this folder.`,
  )
}

/** Has the host check a plugin's files, which runs nothing of the plugin or the project. */
export async function validatePlugin(host: InstalledHost, key: string, root: string): Promise<PluginError[]> {
  const target = manifestFile(root)
  return errorsInValidation(key, (await runHost(host, ['plugin', 'validate', target, '--json'])).stdout)
}

function runHost({ binary, place, env, isTrusted, run }: InstalledHost, args: string[], input = ''): Promise<Ran> {
  return run([binary, ...args], {
    cwd: isTrusted ? place.project : place.home,
    // Older hosts refuse to start inside a session, which is where the plugin's own skill runs this.
    env: { ...env, CLAUDECODE: undefined, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1' },
    input,
    timeoutMs: TIMEOUT_SECONDS * 1000,
  })
}
