import { canonicalPath } from '../base/paths.ts'
import { type Fields, fieldsOf, listOf } from '../base/values.ts'
import type { Card } from '../index/card.ts'
import type { Place } from './place.ts'

/** What the host's settings switch on and off. No Node import: hooks check it before they speak. */
export interface Policy {
  enabledPlugins: Fields
  skillOverrides: Fields
  deny: string[]
}

export const userHostSettingsFile = (place: Place): string => `${place.config}/settings.json`
export const installedPluginsFile = (place: Place): string => `${place.plugins}/installed_plugins.json`
export const managedDropInFolder = (place: Place): string => `${place.managed}/managed-settings.d`

/** An organisation's settings, weakest first: its files on this machine, then the host's copy of those from its server. */
export function managedSettingsFiles(place: Place, dropIns: string[]): string[] {
  const parts = dropIns.filter((name) => name.endsWith('.json') && !name.startsWith('.')).sort()
  return [
    `${place.managed}/managed-settings.json`,
    ...parts.map((name) => `${managedDropInFolder(place)}/${name}`),
    `${place.config}/remote-settings.json`,
  ]
}

/** Weakest first. In a linked worktree, `gitRoot` is that of the main checkout. */
export function projectHostSettingsFiles(project: string, gitRoot: string | undefined): string[] {
  const localFolders = gitRoot && gitRoot !== canonicalPath(project) ? [project, gitRoot] : [project]
  return [`${project}/.claude/settings.json`, ...localFolders.map((folder) => `${folder}/.claude/settings.local.json`)]
}

export function policyOf(layers: Fields[]): Policy {
  const merged = (key: string): Fields => Object.assign({}, ...layers.map((layer) => fieldsOf(layer[key])))
  return {
    enabledPlugins: merged('enabledPlugins'),
    skillOverrides: merged('skillOverrides'),
    deny: layers.flatMap((layer) => listOf(fieldsOf(layer.permissions).deny)),
  }
}

export const SKILLS_FOLDER_MARKETPLACE = '@skills-dir'

/** An installed plugin is off unless settings name it; one kept in the skills folder is on unless they do. */
export function isPluginEnabled(policy: Policy, key: string): boolean {
  return Boolean(policy.enabledPlugins[key] ?? key.endsWith(SKILLS_FOLDER_MARKETPLACE))
}

type Governed = Pick<Card, 'id' | 'kind' | 'plugin'>

/** Whom the settings still allow to start an entry. */
export function allowedBy(policy: Policy, entry: Governed): { model: boolean; user: boolean } {
  const override = entry.plugin || entry.kind === 'agent' ? undefined : policy.skillOverrides[entry.id]
  const user = override !== 'off'
  return { user, model: user && override !== 'user-invocable-only' && !isDenied(policy.deny, entry) }
}

export const isAboutEntries = (rule: string): boolean => /^(?:Skill|Agent|Task)\b/.test(rule)

export function isDenied(rules: string[], entry: Governed): boolean {
  return rules.some((rule) => denies(rule, entry))
}

function denies(rule: string, { id, kind }: Governed): boolean {
  const open = rule.indexOf('(')
  const tool = open === -1 ? rule : rule.slice(0, open)
  if (kind === 'agent' ? tool !== 'Agent' && tool !== 'Task' : tool !== 'Skill') return false
  if (open === -1) return true
  const name = rule.slice(rule[open + 1] === '/' ? open + 2 : open + 1, -1)
  if (name.endsWith(':*') || name.endsWith(' *')) return id.startsWith(name.slice(0, -2))
  return name === id || name === '*'
}

/** The host keeps an account's skills in a folder of this name, and loads none of the user's or project's own by it. */
export const RESERVED_SKILL = 'synced'

/** The commands that steer a session. An entry of one of these names runs in its place. */
export const SESSION_COMMANDS = (
  'agents clear compact config context effort exit fast help hooks login logout mcp memory model permissions plugin ' +
  'reload-plugins reload-skills resume rewind usage'
).split(' ')
