import { spawnSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { UserError } from '../base/errors.ts'
import { shellWord } from '../base/terminal.ts'
import { fieldsOf } from '../base/values.ts'
import { writeFile } from '../base/write.ts'
import type { Place } from '../state/place.ts'
import { readHostState } from './host-state.ts'
import { launcherFile, launcherText } from './mcp-launcher.ts'

const SERVER = ['--scope', 'user', 'skill-graph']
const TIMEOUT_MS = 30_000

interface Caller {
  place: Place
  env: NodeJS.ProcessEnv
}

/** The host's own command makes the change: it rewrites `.claude.json` all the time, under a lock of its own. */
export function register(caller: Caller, bundle: string, options: string[]): string {
  const launcher = launcherFile(caller.place)
  writeFile(launcher, launcherText(caller.place, bundle))
  if (isRegistered(caller.place)) claudeMcp(caller, ['remove', ...SERVER])
  claudeMcp(caller, ['add', ...SERVER, '--', 'node', launcher, ...options])
  return launcher
}

/** Whether there was a registration. */
export function unregister(caller: Caller): boolean {
  const wasRegistered = isRegistered(caller.place)
  if (wasRegistered) claudeMcp(caller, ['remove', ...SERVER])
  rmSync(launcherFile(caller.place), { force: true })
  return wasRegistered
}

const isRegistered = (place: Place): boolean => 'skill-graph' in fieldsOf(readHostState(place).mcpServers)

function claudeMcp({ env }: Caller, args: string[]): void {
  const words = ['mcp', ...args]
  const { status, error, stderr } = spawnSync(env.CLAUDE_CODE_EXECPATH || 'claude', words, {
    env,
    encoding: 'utf8',
    timeout: TIMEOUT_MS,
  })
  if (status === 0) return
  const command = ['claude', ...words].map(shellWord).join(' ')
  throw new UserError(
    `Claude Code could not be run (${error?.message ?? stderr.trim()}). Run this yourself:\n  ${command}`,
  )
}
