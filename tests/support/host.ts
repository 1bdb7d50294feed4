import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, realpathSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { createInterface } from 'node:readline'
import { startMockApi, type Turn } from './mock-api.ts'
import { REPO, type Sandbox } from './sandbox.ts'

function binaryOf(wrapper: string) {
  const require = createRequire(realpathSync(join(REPO, 'node_modules', wrapper, 'package.json')))
  return join(
    dirname(require.resolve(`@anthropic-ai/claude-code-${process.platform}-${process.arch}/package.json`)),
    'claude',
  )
}

export const CURRENT_HOST = binaryOf('@anthropic-ai/claude-code')
/** It ignores hooks modules. */
export const OLD_HOST = binaryOf('claude-code-2.1.207')

/** Nothing can leave the machine: the API is the mock, and so is the proxy for any other host. */
export function hostEnvironment(url: string) {
  return {
    ANTHROPIC_API_KEY: 'dummy',
    ANTHROPIC_BASE_URL: url,
    HTTPS_PROXY: url,
    NO_PROXY: '127.0.0.1',
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  }
}

/** Runs a `claude` subcommand, such as `plugin install`. */
export async function claude(
  box: Sandbox,
  args: string[],
  { binary = CURRENT_HOST, cwd = box.project, env = {} } = {},
) {
  const api = await startMockApi([])
  return box.exec(binary, args, { cwd, env: { ...hostEnvironment(api.url), ...env } }).finally(api.close)
}

/** The plugin as it is published, outside the checkout. */
export function copyOfPlugin(box: Sandbox) {
  const folder = join(box.root, 'the plugin')
  for (const name of ['.claude-plugin', 'hooks', 'dist', 'skills', 'package.json'])
    cpSync(join(REPO, name), join(folder, name), { recursive: true })
  return folder
}

export interface SessionOptions {
  /** Each is sent once the one before has been answered. An object is a control request. */
  prompts: (string | object)[]
  script?: Turn[]
  binary?: string
  cwd?: string
  args?: string[]
  /** Those that need no permission. */
  tools?: string
  env?: Record<string, string>
}

/** One `claude -p` session against the mock API. `sent` is the conversation as the model last saw it. */
export async function session(
  box: Sandbox,
  { prompts, script = [], binary = CURRENT_HOST, cwd, args = [], tools = 'Bash,Skill,Agent,Read', env }: SessionOptions,
) {
  const api = await startMockApi(script)
  const flags = [
    ...['-p', '--verbose', '--input-format', 'stream-json', '--output-format', 'stream-json', '--include-hook-events'],
    ...['--permission-mode', 'default', '--allowedTools', tools],
  ]
  const child = spawn(binary, [...flags, ...args], {
    cwd: cwd ?? box.project,
    env: { ...box.env, ...hostEnvironment(api.url), ...env },
    stdio: ['pipe', 'pipe', 'inherit'],
    timeout: 50_000,
  })
  const queue = [...prompts]
  const events: ReturnType<typeof JSON.parse>[] = []
  const sentAt: number[] = []
  const sendNext = () => {
    const next = queue.shift()
    if (next === undefined) return child.stdin.end()
    const line =
      typeof next === 'string'
        ? { type: 'user', message: { role: 'user', content: next } }
        : { type: 'control_request', request_id: `r${queue.length}`, request: next }
    sentAt.push(performance.now())
    return child.stdin.write(`${JSON.stringify(line)}\n`)
  }
  child.stdin.on('error', () => {})
  createInterface({ input: child.stdout }).on('line', (line) => {
    const event = JSON.parse(line)
    events.push(event)
    if (event.type === 'result' || event.type === 'control_response') sendNext()
  })
  sendNext()
  await once(child, 'close').finally(api.close)
  return {
    events,
    sentAt,
    requests: api.requests,
    init: events.find((event) => event.subtype === 'init'),
    sent: JSON.stringify(api.requests.at(-1)?.body.messages ?? []),
  }
}
