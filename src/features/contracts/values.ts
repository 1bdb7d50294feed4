import { sortedBy, unique } from '../../base/collections.ts'
import { UserError } from '../../base/errors.ts'
import { unknownChoice } from '../../base/nearest.ts'
import type { Fields } from '../../base/values.ts'
import { setIn } from '../../base/values.ts'
import type { Place } from '../../claude/place.ts'
import type { Graph } from '../../graph/graph.ts'
import type { GraphNode } from '../../graph/map.ts'
import type { Config } from '../../settings/schema.ts'
import { updateConfig } from '../../settings/update.ts'
import { nodeSystem } from '../../workspace/node-system.ts'
import type { Guide } from '../../workspace/workspace.ts'
import { OWN_SCOPES, type OwnScope, SETTINGS_FILES, settingsIn } from './settings.ts'
import { resolverFor } from './skills.ts'
import { projectRoot, requireInside } from './trust.ts'

/** A parameter or preference, with the layer that decided it. */
interface LayeredValue {
  name: string
  value: unknown
  from: 'default' | 'tenant' | 'global' | 'skill'
  scope?: OwnScope
}

export interface LayeredValues {
  values: LayeredValue[]
  /** What the settings files hold that had to be ignored. */
  warnings: string[]
}

interface ScopedConfig {
  scope: OwnScope
  config: Config
}

const layersOf = (place: Place): ScopedConfig[] =>
  OWN_SCOPES.map((scope) => ({ scope, config: settingsIn(place, scope).config }))

export function parametersOf(
  graph: Graph,
  skill: GraphNode,
  tenant: string | undefined,
  place: Place,
  guide: Guide,
): LayeredValues {
  const defaults = valuesIn(skill.contract?.parameters, 'default')
  if (tenant === undefined) return { values: strongest(defaults), warnings: [] }
  const layers = layersOf(place)
  const warnings = settingsProblems(place)
  const tenants = unique(layers.flatMap(({ config }) => Object.keys(config.tenants ?? {})))
  if (!tenants.includes(tenant)) {
    const next = `Leave it out for the defaults, or add it with: ${guide.command('contract', 'set-parameter', '--help')}`
    throw new UserError([unknownChoice('tenant', tenant, tenants), ...warnings, next].join(' '))
  }

  const own = layers.flatMap(({ scope, config }) =>
    recordsFor(graph, skill, config.tenants?.[tenant], scope, warnings).flatMap((record) =>
      valuesIn(record, 'tenant', scope),
    ),
  )
  const names = defaults.map(({ name }) => name)
  for (const { name } of own) if (!names.includes(name)) warnings.push(unknownChoice('parameter', name, names))
  return { values: strongest([...defaults, ...own.filter(({ name }) => names.includes(name))]), warnings }
}

/** The global ones, with the skill's own laid over them. */
export function preferencesOf(graph: Graph, skill: GraphNode | undefined, place: Place): LayeredValues {
  const layers = layersOf(place)
  const warnings = settingsProblems(place)
  const global = layers.flatMap(({ scope, config }) => valuesIn(config.preferences?.global, 'global', scope))
  const own = layers.flatMap(({ scope, config }) =>
    (skill ? recordsFor(graph, skill, config.preferences?.skills, scope, warnings) : []).flatMap((record) =>
      valuesIn(record, 'skill', scope),
    ),
  )
  return { values: strongest([...global, ...own]), warnings }
}

/** Whose settings file keeps a value for this skill, or for all skills. */
export function scopeOfValue(skill: GraphNode | undefined, wanted: OwnScope | undefined): OwnScope {
  const isLocal = skill?.scope === 'local'
  const scope = wanted ?? (isLocal ? 'local' : 'project')
  if (skill && isLocal !== (scope === 'local'))
    throw new UserError(
      `Values for local skills, and for no others, are kept in the local overlay. Leave out the scope.`,
    )
  return scope
}

/** Sets the value under `keys`, or with none removes it. Returns the file. */
export async function storeValue(place: Place, scope: OwnScope, keys: string[], value: unknown): Promise<string> {
  if (keys.includes('__proto__')) throw new UserError('"__proto__" cannot be used as a name. Choose another.')
  const path = SETTINGS_FILES[scope](place)
  if (scope === 'project') requireInside([projectRoot(place)], path)
  await updateConfig(nodeSystem, path, (fields) => setIn(fields, keys, value))
  return path
}

function recordsFor(
  graph: Graph,
  skill: GraphNode,
  bySkill: Record<string, Fields> | undefined,
  scope: OwnScope,
  warnings: string[],
): Fields[] {
  const records = Object.entries(bySkill ?? {}).filter(([name]) => resolverFor(graph)(name) === skill)
  if (records.length === 0 || scope !== 'local' || skill.scope === 'local') return records.map(([, record]) => record)
  warnings.push(`The local overlay's values for ${skill.id} are ignored: local records may refer only to local skills.`)
  return []
}

function valuesIn(record: Fields | undefined, from: LayeredValue['from'], scope?: OwnScope): LayeredValue[] {
  return Object.entries(record ?? {}).map(([name, value]) => ({ name, value, from, scope }))
}

function strongest(values: LayeredValue[]): LayeredValue[] {
  return sortedBy(new Map(values.map((value) => [value.name, value])).values(), ({ name }) => name)
}

function settingsProblems(place: Place): string[] {
  return OWN_SCOPES.flatMap((scope) => settingsIn(place, scope).problems).map(({ path, message }) =>
    message.startsWith(path) ? message : `${path}: ${message}`,
  )
}
