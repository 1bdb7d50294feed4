import { groupBy } from '../../base/collections.ts'
import { shellWord } from '../../base/terminal.ts'
import { fieldsOf } from '../../base/values.ts'
import { openDisk } from '../../claude/discovery/disk.ts'
import { enabledPlugins } from '../../claude/discovery/installed.ts'
import { installedPluginsFile } from '../../claude/policy.ts'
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
function switchFindings({ files, place, layers, policy }: Subject): Finding[] {
  const disk = openDisk(files)

  const found = new Set(enabledPlugins(disk, place, policy, place.project).map(({ install }) => install?.key))
  const missing = Object.entries(policy.enabledPlugins)
    .filter(([key, isOn]) => isOn && !found.has(key) && !NEVER_INSTALLED.test(key))
    .map(([id]) => {
      const path = layers.findLast(({ settings }) => id in fieldsOf(settings.enabledPlugins))?.path ?? ''
      const fix = `Run ${pluginCommand('install', id)}, or take it out of \`enabledPlugins\`.`
      return findingAbout({ id, path }, 'plugin-missing', 'error', `${id} is enabled, but its files are not here.`, fix)
    })

  const path = installedPluginsFile(place)
  const unmentioned = Object.entries(fieldsOf(disk.json(path)?.plugins))
    .filter(([key, installs]) => !(key in policy.enabledPlugins) && [installs].flat().some(isUserWide))
    .map(([id]) => {
      const message = `${id} is off, since no settings file names it.`
      return findingAbout({ id, path }, 'plugin-disabled', 'note', message, `Run ${pluginCommand('enable', id)}.`)
    })
  return [...missing, ...unmentioned]
}

function isUserWide(install: unknown): boolean {
  return !fieldsOf(install).projectPath
}
