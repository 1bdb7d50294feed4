import { join } from 'pathe'
import { groupBy } from '../../base/collections.ts'
import { shellWord } from '../../base/terminal.ts'
import { fieldsOf, listOf, objectsIn } from '../../base/values.ts'
import { openDisk } from '../../claude/discovery/disk.ts'
import { enabledPlugins, pluginFoldersIn } from '../../claude/discovery/installed.ts'
import { withPluginsOf } from '../../claude/discovery/machine.ts'
import { installedPluginsFile, isPluginEnabled } from '../../claude/policy.ts'
import type { Plugin } from '../../entry/entry.ts'
import { type Finding, findingAbout } from './rules.ts'
import type { Subject } from './subject.ts'

/** Plugins of these marketplaces have no install record: they are built in, synced, or loaded from a folder. */
const NEVER_INSTALLED = /@(?:builtin|inline|synced|skills-dir)$/

const pluginCommand = (verb: string, key: string): string => `\`claude plugin ${verb} ${shellWord(key)}\``

export function pluginFindings(subject: Subject): Finding[] {
  const namesakes = groupBy(subject.compiled.inventory.plugins, ({ name }) => name)
  return [...[...namesakes.values()].flatMap(enabledTwice), ...(subject.isMachine ? switchFindings(subject) : [])]
}

function enabledTwice([first, ...others]: Plugin[]): Finding[] {
  const label = ({ install, root, version }: Plugin): string => `${install?.key ?? root} (${version ?? 'no version'})`
  return (first ? others : []).map((other) =>
    findingAbout(
      { id: other.name, path: other.root },
      'plugin-twice',
      'warning',
      `${first && label(first)} and ${label(other)} both load. Where both have an entry, the first wins.`,
      other.install
        ? `Disable one, such as with ${pluginCommand('disable', other.install.key)}.`
        : 'Rename or remove one of the two.',
    ),
  )
}

/** Finds plugins that are enabled but not installed, or installed but never enabled. */
function switchFindings({ files, layers, policy, ...subject }: Subject): Finding[] {
  const place = withPluginsOf(layers, subject.place)
  const disk = openDisk(files)
  const records = fieldsOf(disk.json(installedPluginsFile(place))?.plugins)

  const found = new Set(enabledPlugins(disk, place, policy, place.project).map(({ install }) => install?.key))
  const missing = Object.entries(policy.enabledPlugins)
    .filter(([key, isOn]) => isOn && !found.has(key) && !NEVER_INSTALLED.test(key))
    .map(([id]) => {
      const path = layers.findLast(({ settings }) => id in fieldsOf(settings.enabledPlugins))?.path ?? ''
      const elsewhere = objectsIn(records[id]).flatMap(({ projectPath }) => listOf(projectPath))
      if (
        elsewhere.length > 0 &&
        elsewhere.length === objectsIn(records[id]).length &&
        !elsewhere.includes(place.project)
      ) {
        const message = `${id} is enabled here, but installed only for ${elsewhere.join(', ')}.`
        const install = `Run \`claude plugin install ${shellWord(id)} --scope project\` in this folder.`
        return findingAbout({ id, path }, 'plugin-missing', 'error', message, install)
      }
      const fix = `Run ${pluginCommand('install', id)}, or take it out of \`enabledPlugins\`.`
      return findingAbout({ id, path }, 'plugin-missing', 'error', `${id} is enabled, but its files are not here.`, fix)
    })

  const path = installedPluginsFile(place)
  const unmentioned = Object.entries(records)
    .filter(([key, installs]) => !(key in policy.enabledPlugins) && [installs].flat().some(isUserWide))
    .map(([id]) => {
      const message = `${id} is off, since no settings file names it.`
      return findingAbout({ id, path }, 'plugin-disabled', 'note', message, `Run ${pluginCommand('enable', id)}.`)
    })
  const untrusted = pluginFoldersIn(disk, join(place.project, '.claude', 'skills'))
    .filter(({ key }) => !found.has(key) && isPluginEnabled(policy, key))
    .map(({ key: id, root }) => {
      const message = "Claude Code loads the plugins in a project's skills folder only once you trust the project."
      const fix = 'Start `claude` here and accept its trust dialog.'
      return findingAbout({ id, path: root }, 'plugin-untrusted', 'warning', message, fix)
    })
  return [...missing, ...unmentioned, ...untrusted]
}

function isUserWide(install: unknown): boolean {
  return !fieldsOf(install).projectPath
}
