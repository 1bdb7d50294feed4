import { join } from 'pathe'
import { uniqueBy } from '../../base/collections.ts'
import { canonicalPath, lineage } from '../../base/paths.ts'
import { gitRootOf } from '../../base/repo.ts'
import { type Fields, listOf } from '../../base/values.ts'
import type { Entry, Inventory, McpServer, Scope } from '../../entry/entry.ts'
import { serversInHostState } from '../host-state.ts'
import type { Place } from '../place.ts'
import { allowedBy, type Policy, policyOf, projectHostSettingsFiles, userHostSettingsFile } from '../policy.ts'
import type { Disk } from './disk.ts'
import { isUserInvocable, readClaudeFolder } from './entries.ts'
import { enabledPlugins } from './installed.ts'
import { readPlugin } from './plugin.ts'
import { hooksOf, serverNames, serversOf, settle } from './settle.ts'

export interface SettingsLayer {
  path: string
  scope: Scope
  settings: Fields
}

/** What Claude Code would load when launched in `project`; with none, what it loads in every project. */
export function discoverMachine(disk: Disk, place: Place, project: string | undefined): Inventory {
  const layers = settingsLayers(disk, place, project)
  const policy = policyOf(layers.map((layer) => layer.settings))
  const inventory = settle(disk, [
    readClaudeFolder(disk, place.config, 'user'),
    ...projectFolders(disk, place, project).map((folder) => readClaudeFolder(disk, join(folder, '.claude'), 'project')),
    ...enabledPlugins(disk, place, policy, project).map((source) => readPlugin(disk, source)),
    ...layers.map(({ path, scope, settings }) => ({ hooks: hooksOf(settings.hooks, path, { scope }) })),
    { mcpServers: configuredServers(disk, place, project, layers) },
  ])
  return { ...inventory, entries: inventory.entries.map((entry) => underPolicy(entry, policy)) }
}

/** The host's settings files, weakest first. */
export function settingsLayers(disk: Disk, place: Place, project: string | undefined): SettingsLayer[] {
  const layer = (path: string, scope: Scope): SettingsLayer => ({ path, scope, settings: disk.json(path) ?? {} })
  const projectFiles = project ? projectHostSettingsFiles(project, gitRootOf(disk.files, project)) : []
  // Launched in the home folder, the project's settings file is the user's.
  return uniqueBy(
    [layer(userHostSettingsFile(place), 'user'), ...projectFiles.map((path) => layer(path, 'project'))],
    ({ path }) => canonicalPath(path),
  )
}

/** The launch folder and its parents up to the git root, or without git up to, but not including, home. */
function projectFolders(disk: Disk, place: Place, project: string | undefined): string[] {
  if (!project) return []
  const gitRoot = gitRootOf(disk.files, project)
  const folders: string[] = []
  for (const folder of lineage(project)) {
    if (folder === canonicalPath(place.home)) break
    folders.push(folder)
    if (folder === gitRoot) break
  }
  return folders
}

function configuredServers(
  disk: Disk,
  place: Place,
  project: string | undefined,
  layers: SettingsLayer[],
): McpServer[] {
  const state = serversInHostState(disk.files, place, project)
  const disabled = [...state.disabled, ...layers.flatMap(({ settings }) => listOf(settings.disabledMcpjsonServers))]
  const shared = (project ? lineage(project) : []).flatMap((folder) => {
    const path = join(folder, '.mcp.json')
    const names = serverNames(disk.json(path)?.mcpServers).filter((name) => !disabled.includes(name))
    return serversOf(names, path, { scope: 'project' })
  })
  return [
    ...serversOf(state.project, place.hostState, { scope: 'project' }),
    ...shared,
    ...serversOf(state.user, place.hostState, { scope: 'user' }),
  ]
}

function underPolicy(entry: Entry, policy: Policy): Entry {
  const { model, user } = allowedBy(policy, entry)
  if (model || entry.access === 'none') return entry
  const isTypeable = user && entry.kind !== 'agent' && isUserInvocable(entry.reading.fields)
  // A deny rule blocks the call but leaves the name listed; an override takes it off the list.
  const listed = entry.listed && allowedBy({ ...policy, deny: [] }, entry).model
  return { ...entry, access: isTypeable ? 'user' : 'none', listed }
}
