import { fieldsOf } from '../../base/values.ts'
import type { Entry } from '../../entry/entry.ts'
import type { Health } from './health.ts'
import type { Finding } from './rules.ts'
import type { Subject } from './subject.ts'

/** Settings of the host that do not do what their author expects, or that hold us back. */

/** The host applies `skillOverrides` to the user's, the project's and its own skills, and never to a plugin's. */
export function overrideFindings({ layers, policy, compiled, command }: Subject): Finding[] {
  const skills = compiled.inventory.entries.filter(({ kind }) => kind !== 'agent')
  const isCalled = (key: string) => (entry: Entry) => [entry.id, entry.name, ...entry.aliases].includes(key)
  return Object.entries(policy.skillOverrides).flatMap(([key, value]): Finding[] => {
    const meant = skills.filter(isCalled(key))
    const [first] = meant
    if (!first || value === 'on' || meant.some(({ plugin }) => !plugin)) return []
    const path = layers.findLast(({ settings }) => key in fieldsOf(settings.skillOverrides))?.path ?? ''
    const message = `\`skillOverrides\` sets ${key} to ${JSON.stringify(value)}, but has no effect on a plugin's skill. ${first.id} still loads.`
    const fix = `Run \`${command('mute', ...meant.map(({ id }) => id), '--hide')}\`, and take the line out.`
    return [{ rule: 'override-ignored', severity: 'warning', path, id: first.id, message, fix }]
  })
}

const LOST_WITHOUT_MODULE =
  'The hook scripts still make suggestions, given Node. You lose the rewritten listing (`listing`, `mute --hide`), ' +
  'instant slash commands, and fixers for failures that a pipe hides.'

/** `isManaged` is the host's word, which also covers a policy that comes from a server, a registry or an account. */
export function organisationFindings(
  { layers, settings, place }: Subject,
  { lastSession, isInModule }: Health,
  isManaged: boolean,
): Finding[] {
  const managed = layers.filter((layer) => layer.isManaged && Object.keys(layer.settings).length > 0)
  const fix = 'Only your administrator can change this.'
  const hookBan = managed.findLast((layer) => layer.settings.allowManagedHooksOnly)
  if (hookBan && !fieldsOf(hookBan.settings.enabledPlugins)[OUR_KEY]) {
    const message =
      "Your organisation's `allowManagedHooksOnly` keeps all our hooks from running, so nothing is suggested."
    return [{ rule: 'hooks-disabled', severity: 'warning', path: hookBan.path, message, fix }]
  }
  if (settings.disableAllHooks || isInModule || lastSession?.runtime === 'module' || !(isManaged || managed.length > 0))
    return []
  const message = `Under managed settings, or in a Team or Enterprise account, Claude Code does not run our hooks module. ${LOST_WITHOUT_MODULE}`
  return [{ rule: 'module-blocked', severity: 'note', path: managed[0]?.path ?? place.config, message, fix }]
}

const OUR_KEY = 'skill-graph@skill-graph'
