import { join } from 'pathe'
import { uniqueBy } from '../../base/collections.ts'
import { oncePerKey } from '../../base/once.ts'
import { canonicalPath } from '../../base/paths.ts'
import { mainCheckoutOf } from '../../base/repo.ts'
import { type Fields, fieldsOf, textOf } from '../../base/values.ts'
import { isTrustedProject } from '../host-state.ts'
import type { Place } from '../place.ts'
import { installedPluginsFile, isPluginEnabled, type Policy, SKILLS_FOLDER_MARKETPLACE } from '../policy.ts'
import type { Disk } from './disk.ts'
import { listingsOf, manifestFile, type PluginSource } from './plugin.ts'

/** The plugins that the host would load. `project` is left out for the user-wide view. */
export function enabledPlugins(disk: Disk, place: Place, policy: Policy, project: string | undefined): PluginSource[] {
  const installed = fieldsOf(disk.json(installedPluginsFile(place))?.plugins)
  const marketplaces = disk.json(join(place.plugins, 'known_marketplaces.json')) ?? {}
  const listingsAt = oncePerKey((location: string) => listingsOf(disk, location))

  const sourceOf = (key: string): PluginSource[] => {
    const at = key.lastIndexOf('@')
    const marketplace = fieldsOf(marketplaces[key.slice(at + 1)])
    const location = textOf(marketplace.installLocation)
    const listing = (location ? listingsAt(location) : []).find(({ name }) => name === key.slice(0, at))
    const installPath = textOf(installFor(disk, installed[key], project)?.installPath)
    // A plugin of a directory marketplace runs from its source folder, not from the cache.
    const root = (fieldsOf(marketplace.source).source === 'directory' && listing?.root) || installPath
    if (!root || !disk.stat(root)?.isFolder) return []
    return [
      {
        root,
        listing: listing?.fields ?? { name: key.slice(0, at) },
        marketplace: location,
        install: { key, path: root === installPath ? root : '' },
      },
    ]
  }

  // The host runs a project's own plugins only once the user trusts it, and only from the launch folder.
  const own = project ? pluginFoldersIn(disk, join(project, '.claude', 'skills')) : []
  const folders = [
    ...pluginFoldersIn(disk, join(place.config, 'skills')),
    ...(own.length > 0 && isTrustedProject(disk.files, place) ? own : []),
  ]
  const inSkillsFolder = uniqueBy(folders, ({ key }) => key)
    .filter(({ key }) => isPluginEnabled(policy, key))
    .map(({ root, key }) => ({ root, install: { key, path: '' } }))
  const keys = Object.keys(policy.enabledPlugins).filter((key) => isPluginEnabled(policy, key))
  return [...keys.flatMap(sourceOf), ...inSkillsFolder]
}

/** The plugins that are kept in a folder of skills. */
export function pluginFoldersIn(disk: Disk, skills: string): { root: string; key: string }[] {
  return disk.list(skills).flatMap((folder) => {
    const root = join(skills, folder)
    const manifest = disk.json(manifestFile(root))
    return manifest ? [{ root, key: `${textOf(manifest.name) ?? folder}${SKILLS_FOLDER_MARKETPLACE}` }] : []
  })
}

/** An install for one project holds in its folders and worktrees, and not in another clone of it. */
function installFor({ files }: Disk, records: unknown, project: string | undefined): Fields | undefined {
  const installs = [records].flat().map(fieldsOf)
  const repoOf = (folder: string): string => canonicalPath(files.realPath(mainCheckoutOf(files, folder) ?? folder))
  const isHere = ({ projectPath }: Fields): boolean =>
    project !== undefined && typeof projectPath === 'string' && repoOf(projectPath) === repoOf(project)
  const exact = installs.find(
    ({ projectPath }) => project && canonicalPath(textOf(projectPath) ?? '') === canonicalPath(project),
  )
  return exact ?? installs.find(isHere) ?? installs.find((install) => !install.projectPath)
}
