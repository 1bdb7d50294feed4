import { spawnSync } from 'node:child_process'
import { existsSync, realpathSync, rmSync } from 'node:fs'
import { join, resolve } from 'pathe'
import { UserError } from '../base/errors.ts'
import { isInside } from '../base/paths.ts'
import { nodeFiles } from '../base/read.ts'
import { shellWord } from '../base/terminal.ts'
import { fieldsOf } from '../base/values.ts'
import { writeFile } from '../base/write.ts'
import { readHostState } from './host-state.ts'
import type { Place } from './place.ts'
import { installedPluginsFile } from './policy.ts'

const launcherFile = (place: Place): string => resolve(place.state, 'mcp-launcher.cjs')

/**
 * What Claude Code starts. A plugin's folder changes with each version, so the launcher asks the host's own record
 * for the present one. It outlives every release, so it stays this small and relies only on `main`.
 */
function launcherText(place: Place, bundle: string): string {
  const cache = join(place.plugins, 'cache')
  const isInPluginCache = existsSync(cache) && isInside(realpathSync(cache), bundle)
  return `// Written by \`skill-graph mcp install\`: starts the MCP server of the version that is installed now.
const { existsSync, readFileSync } = require('node:fs')
const { join } = require('node:path')
const record = ${JSON.stringify(resolve(installedPluginsFile(place)))}
const installed = () =>
  Object.entries((existsSync(record) && JSON.parse(readFileSync(record, 'utf8')).plugins) || {})
    .flatMap(([key, installs]) => (key.startsWith('skill-graph@') ? installs : []))
    .sort((a, b) => String(b.lastUpdated).localeCompare(String(a.lastUpdated)))
    .map(({ installPath }) => join(installPath, 'dist', 'mcp.cjs'))
const bundle = ${JSON.stringify(isInPluginCache ? [] : [bundle])}.find(existsSync) || installed().find(existsSync)
if (bundle) require(bundle).main(process.argv.slice(2))
else {
  console.error('skill-graph is no longer installed. Install it again, or run: claude mcp remove skill-graph')
  process.exitCode = 1
}
`
}

const SERVER = ['--scope', 'user', 'skill-graph']
const TIMEOUT_MS = 30_000

interface Registrant {
  place: Place
  env: NodeJS.ProcessEnv
}

/** The host's own command makes the change: it rewrites `.claude.json` all the time, under a lock of its own. */
export function register(caller: Registrant, bundle: string, options: string[]): string {
  const launcher = launcherFile(caller.place)
  writeFile(launcher, launcherText(caller.place, bundle))
  if (isRegistered(caller.place)) claudeMcp(caller, ['remove', ...SERVER])
  claudeMcp(caller, ['add', ...SERVER, '--', 'node', launcher, ...options])
  return launcher
}

/** Whether there was a registration. */
export function unregister(caller: Registrant): boolean {
  const wasRegistered = isRegistered(caller.place)
  if (wasRegistered) claudeMcp(caller, ['remove', ...SERVER])
  rmSync(launcherFile(caller.place), { force: true })
  return wasRegistered
}

const isRegistered = (place: Place): boolean => 'skill-graph' in fieldsOf(readHostState(nodeFiles, place).mcpServers)

function claudeMcp({ env }: Registrant, args: string[]): void {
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
