import { join } from 'pathe'
import { oncePerKey } from '../../base/once.ts'
import { canonicalPath } from '../../base/paths.ts'
import { type Fields, fieldsOf, textOf } from '../../base/values.ts'
import type { Place } from '../place.ts'
import { installedPluginsFile, isPluginEnabled, type Policy, SKILLS_FOLDER_MARKETPLACE } from '../policy.ts'
import type { Disk } from './disk.ts'
import { listingsOf, manifestFile, type PluginSource } from './plugin.ts'

/** The plugins that the host would load. `project` is left out for the user-wide view. */
export function enabledPlugins(disk: Disk, place: Place, policy: Policy, project: string | undefined): PluginSource[] {
  const installed = fieldsOf(disk.json(installedPluginsFile(place))?.plugins)
  const marketplaces = disk.json(join(place.config, 'plugins', 'known_marketplaces.json')) ?? {}
  const listingsAt = oncePerKey((location: string) => listingsOf(disk, location))

  const sourceOf = (key: string): PluginSource[] => {
    const at = key.lastIndexOf('@')
    const marketplace = fieldsOf(marketplaces[key.slice(at + 1)])
    const location = textOf(marketplace.installLocation)
    const listing = (location ? listingsAt(location) : []).find(({ name }) => name === key.slice(0, at))
    const installPath = textOf(installFor([installed[key]].flat().map(fieldsOf), project)?.installPath)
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

  const skillsFolder = join(place.config, 'skills')
  const inSkillsFolder = disk.list(skillsFolder).flatMap((folder) => {
    const root = join(skillsFolder, folder)
    const manifest = disk.json(manifestFile(root))
    const key = `${textOf(manifest?.name) ?? folder}${SKILLS_FOLDER_MARKETPLACE}`
    return manifest && isPluginEnabled(policy, key) ? [{ root, install: { key, path: '' } }] : []
  })
  const keys = Object.keys(policy.enabledPlugins).filter((key) => isPluginEnabled(policy, key))
  return [...keys.flatMap(sourceOf), ...inSkillsFolder]
}

function installFor(installs: Fields[], project: string | undefined): Fields | undefined {
  const isHere = ({ projectPath }: Fields): boolean =>
    project !== undefined && canonicalPath(textOf(projectPath) ?? '') === canonicalPath(project)
  return installs.find(isHere) ?? installs.find((install) => !install.projectPath) ?? installs[0]
}
