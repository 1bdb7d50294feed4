import { join } from 'pathe'
import { uniqueBy } from '../../base/collections.ts'
import { keptIn } from '../../base/once.ts'
import { canonicalPath, lineage } from '../../base/paths.ts'
import { gitRootOf, mainCheckoutOf } from '../../base/repo.ts'
import { type Fields, fieldsOf, listOf } from '../../base/values.ts'
import type { Entry, Inventory, McpServer, Scope } from '../../entry/entry.ts'
import { ENTRY_KINDS } from '../../index/card.ts'
import { serversInHostState } from '../host-state.ts'
import { type Place, pluginsFolderOf } from '../place.ts'
import {
  allowedBy,
  managedDropInFolder,
  managedSettingsFiles,
  type Policy,
  policyOf,
  projectHostSettingsFiles,
  userHostSettingsFile,
} from '../policy.ts'
import type { Disk } from './disk.ts'
import { isUserInvocable, readClaudeFolder } from './entries.ts'
import { enabledPlugins } from './installed.ts'
import { readPlugin } from './plugin.ts'
import { type Found, hooksOf, serverNames, serversOf, settle } from './settle.ts'

export interface SettingsLayer {
  path: string
  scope: Scope
  settings: Fields
  /** Set by an organisation. */
  isManaged?: boolean
}

/** What Claude Code would load when launched in `project`; with none, what it loads in every project. */
export function discoverMachine(disk: Disk, place: Place, project: string | undefined): Inventory {
  const layers = settingsLayers(disk, place, project)
  const policy = policyOf(layers.map((layer) => layer.settings))
  const inventory = settle(disk, [
    // The user cannot mend what lies in an organisation's folder, so it is no root for doctor to look through.
    { entries: readClaudeFolder(disk, join(place.managed, '.claude'), 'user').entries },
    readClaudeFolder(disk, place.config, 'user'),
    ...projectFolders(disk, place, project).map((folder) => readClaudeFolder(disk, join(folder, '.claude'), 'project')),
    fromMainCheckout(disk, project),
    ...enabledPlugins(disk, withPluginsOf(layers, place), policy, project).map((source) =>
      keptIn(disk.plugins, () => readPlugin(disk, source))(JSON.stringify(source)),
    ),
    ...layers.map(({ path, scope, settings }) => ({ hooks: hooksOf(settings.hooks, path, { scope }) })),
    { mcpServers: configuredServers(disk, place, project, layers) },
  ])
  return { ...inventory, entries: inventory.entries.map((entry) => underPolicy(entry, policy)) }
}

/** The host's settings files, weakest first. */
export function settingsLayers(disk: Disk, place: Place, project: string | undefined): SettingsLayer[] {
  const layer = (path: string, scope: Scope): SettingsLayer => ({ path, scope, settings: disk.json(path) ?? {} })
  const projectFiles = project ? projectHostSettingsFiles(project, mainCheckoutOf(disk.files, project)) : []
  const managed = managedSettingsFiles(place, disk.list(managedDropInFolder(place)))
  // Launched in the home folder, the project's settings file is the user's.
  return uniqueBy(
    [
      layer(userHostSettingsFile(place), 'user'),
      ...projectFiles.map((path) => layer(path, 'project')),
      ...managed.map((path) => ({ ...layer(path, 'user'), isManaged: true })),
    ],
    ({ path }) => canonicalPath(path),
  )
}

/** Sessions get the `env` of the settings, which a command in a terminal does not. */
export function withPluginsOf(layers: SettingsLayer[], place: Place): Place {
  const values = layers
    .filter(({ scope }) => scope === 'user')
    .map(({ settings }) => fieldsOf(settings.env).CLAUDE_CODE_PLUGIN_CACHE_DIR)
  return { ...place, plugins: pluginsFolderOf(listOf(values).at(-1), place.home) ?? place.plugins }
}

/** A linked worktree that lacks a folder of skills, of commands or of agents takes the main checkout's. */
function fromMainCheckout(disk: Disk, project: string | undefined): Found {
  const [root, main] = project ? [gitRootOf(disk.files, project), mainCheckoutOf(disk.files, project)] : []
  if (!root || !main || root === main) return {}
  const lacking = ENTRY_KINDS.filter((kind) => !disk.stat(join(root, '.claude', `${kind}s`)))
  const { entries = [], roots = [] } =
    lacking.length > 0 ? readClaudeFolder(disk, join(main, '.claude'), 'project') : {}
  const isTaken = ({ kind }: Pick<Entry, 'kind'>): boolean => lacking.includes(kind)
  return { entries: entries.filter(isTaken), roots: roots.filter(isTaken) }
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
