import { dirname } from 'pathe'
import { groupBy, unique } from '../../base/collections.ts'
import { isInside } from '../../base/paths.ts'
import { shellWord } from '../../base/terminal.ts'
import { plural } from '../../base/text.ts'
import { fieldsOf } from '../../base/values.ts'
import type { SettingsLayer } from '../../claude/discovery/machine.ts'
import { manifestFile } from '../../claude/discovery/plugin.ts'
import type { Place } from '../../claude/place.ts'
import { installedPluginsFile } from '../../claude/policy.ts'
import type { HostAnswer } from '../../claude/probe/answer.ts'
import type { Entry, Inventory } from '../../entry/entry.ts'
import { type Finding, findingAbout } from './rules.ts'

/** Turns the host's own reasons into findings, one for each cause however many entries it costs. */

export interface Refusals {
  findings: Finding[]
  /** The finding that explains each entry which the host did not load, by the entry's path. */
  causes: Map<string, Finding>
  /** The keys of the plugins that it loaded. */
  loadedPlugins: string[]
}

interface Case {
  answer: HostAnswer
  inventory: Inventory
  layers: SettingsLayer[]
  place: Place
  /** What discovery expects and the host does not have. */
  missing: Entry[]
  /** The paths of those of them whose file is a symbolic link. */
  links: string[]
}

export function refusalsOf({ answer, inventory, layers, place, missing, links }: Case): Refusals {
  const settings = settingsFindings(answer, layers)
  const plugins = pluginErrorFindings(answer, inventory, place)
  const causeOf = ({ install, ...entry }: Entry): Finding => {
    const enabler = layers.findLast((layer) => install && install.key in fieldsOf(layer.settings.enabledPlugins))
    const lack = `Claude Code was asked, and has no ${entry.kind} called ${entry.id}.`
    const [message, fix] =
      install && entry.kind !== 'skill' && links.includes(entry.path)
        ? [`${lack} In a plugin it skips a ${entry.kind} whose file is a symbolic link.`, 'Put the file itself there.']
        : [lack, 'Start `claude --debug` here to see its reason.']
    return (
      plugins.find(({ id, rule }) => rule === 'plugin-refused' && id === install?.key) ??
      settings.find(({ path, rule }) => rule === 'settings-rejected' && path === enabler?.path) ??
      findingAbout(entry, 'not-registered', 'error', message, fix)
    )
  }
  const causes = new Map(missing.map((entry) => [entry.path, causeOf(entry)]))
  return { findings: unique([...settings, ...plugins, ...causes.values()]), causes, loadedPlugins: answer.plugins }
}

function settingsFindings({ settingsErrors, settingsSources }: HostAnswer, layers: SettingsLayer[]): Finding[] {
  return [...groupBy(settingsErrors, ({ file }) => file)].map(([path, errors]) => {
    const reasons = errors
      .map(({ field, message }) => (field ? `${field}: ${message}` : message).replace(/\.?$/, '.'))
      .join(' ')
    const layer = layers.find((one) => one.path === path)
    const source = path.endsWith('.local.json') ? 'local' : layer?.isManaged ? 'policy' : layer?.scope
    const fix = layer?.isManaged
      ? 'Tell your administrator.'
      : 'Correct or remove the value that is named, then start Claude Code again.'
    if (!layer || settingsSources.includes(`${source}Settings`))
      return { rule: 'setting-skipped', severity: 'warning', path, message: `Claude Code says: ${reasons}`, fix }
    const enabled = Object.values(fieldsOf(layer.settings.enabledPlugins)).filter(Boolean).length
    const loss = enabled > 0 ? `, and that costs you the ${plural(enabled, 'plugin')} that it enables` : ''
    const message = `Nothing in this file applies${loss}. Claude Code says: ${reasons}`
    return { rule: 'settings-rejected', severity: 'error', path, message, fix }
  })
}

function pluginErrorFindings({ pluginErrors, plugins }: HostAnswer, inventory: Inventory, place: Place): Finding[] {
  return [...groupBy(pluginErrors, ({ plugin }) => plugin)].map(([id, errors]) => {
    const known = inventory.plugins.find(({ install }) => install?.key === id)
    const reasons = unique(errors.map(({ message }) => message)).join('; ')
    const path = known
      ? manifestFile(known.root)
      : (errors.find((error) => error.path)?.path ?? installedPluginsFile(place))
    const isCopy = known?.install?.path !== ''
    const mend = isCopy
      ? `Try \`claude plugin update ${shellWord(id)}\`; if the fault stays, send this reason to the plugin's author.`
      : `Correct the plugin, and check it with \`claude plugin validate ${shellWord(known.root)}\`.`
    const fix = /`claude [^`]+`/.test(reasons) ? "Follow Claude Code's advice below." : mend
    return plugins.includes(id)
      ? findingAbout(
          { id, path },
          'plugin-faulty',
          'warning',
          `${id} loads only in part. Claude Code says: ${reasons}`,
          fix,
        )
      : findingAbout(
          { id, path },
          'plugin-refused',
          'error',
          `Nothing of ${id} loads. Claude Code says: ${reasons}`,
          fix,
        )
  })
}

/** These name the very file of a plugin that the host complains of. */
const BROKEN_PARTS = ['link-leaves-plugin', 'invalid-json']

/** Sets the host's findings beside those from the disk, so that no cause is told twice. */
export function merged(fromDisk: Finding[], { findings, causes, loadedPlugins }: Refusals): Finding[] {
  const kept = fromDisk.filter(({ rule, id = '', path, severity }) =>
    rule === 'plugin-missing' ? !loadedPlugins.includes(id) : severity === 'error' || !causes.has(path),
  )
  const tells = (ours: Finding, { rule, id, path }: Finding): boolean => {
    if (ours.rule === 'plugin-missing') return ours.id === id
    if (rule === 'plugin-faulty') return BROKEN_PARTS.includes(ours.rule) && isInside(dirname(dirname(path)), ours.path)
    return ours.rule === 'invalid-json' && ours.path === path
  }
  return [...kept, ...findings.filter((finding) => !kept.some((ours) => tells(ours, finding)))]
}
