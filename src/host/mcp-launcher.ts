import { existsSync, realpathSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { isInside } from '../base/paths.ts'
import type { Place } from '../state/place.ts'
import { installedPluginsFile } from './policy.ts'

export const launcherFile = (place: Place): string => resolve(place.state, 'mcp-launcher.cjs')

/**
 * What Claude Code starts. A plugin's folder changes with each version, so the launcher asks the host's own record
 * for the present one. It outlives every release, so it stays this small and relies only on `main`.
 */
export function launcherText(place: Place, bundle: string): string {
  const cache = join(place.config, 'plugins', 'cache')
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
