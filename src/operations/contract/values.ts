import * as Type from '@sinclair/typebox'
import { UserError } from '../../base/errors.ts'
import { unknownChoice } from '../../base/nearest.ts'
import { oneOf } from '../../base/schema.ts'
import type { Place } from '../../claude/place.ts'
import { OWN_SCOPES, type OwnScope } from '../../features/contracts/settings.ts'
import { findSkill } from '../../features/contracts/skills.ts'
import { parametersOf, preferencesOf, scopeOfValue, storeValue } from '../../features/contracts/values.ts'
import { requireShareable } from '../../features/runbooks/credentials.ts'
import { openWorkspace } from '../../workspace/workspace.ts'
import { defineOperation } from '../operation.ts'
import { valuesSection } from '../sections.ts'
import { id, openSkill, tenant } from './skills.ts'

const change = {
  name: Type.String({ minLength: 1, description: 'Its name.' }),
  value: Type.Optional(Type.String({ description: 'JSON, or else plain text. Leave it out to remove the value.' })),
  scope: Type.Optional(
    oneOf(OWN_SCOPES, { description: 'Whose settings file (default: project; local for a local skill).' }),
  ),
}

function parsed(value: string | undefined): unknown {
  try {
    const json = value && JSON.parse(value)
    // As a number, a version such as 1.10 or a long id would be stored changed.
    return typeof json === 'number' && String(json) !== value?.trim() ? value : json
  } catch {
    return value
  }
}

interface SavedValue {
  file: string
  removed: boolean
}

async function save(place: Place, scope: OwnScope, keys: string[], text: string | undefined): Promise<SavedValue> {
  const [value, removed] = [parsed(text), text === undefined]
  if (scope === 'project' && !removed) await requireShareable(keys.at(-1) ?? '', value)
  return { file: await storeValue(place, scope, keys, value), removed }
}

const saved = ({ file, removed }: SavedValue): string =>
  removed ? `No value was given, so it is now unset in ${file}.` : `Saved in ${file}.`

const parameters = defineOperation({
  name: 'contract parameters',
  summary: "Show a skill's parameters, with a tenant's values over the defaults",
  example: 'ship --tenant acme',
  input: Type.Object({ id, tenant }),
  positional: ['id'],
  async run({ id, tenant }, context) {
    const { graph, skill } = await openSkill(id, context)
    return { id: skill.id, tenant, ...parametersOf(graph, skill, tenant, context.place, context) }
  },
  render: (result) => valuesSection('', result) || 'This skill has no parameters.',
})

const setParameter = defineOperation({
  name: 'contract set-parameter',
  summary: "Set or remove a tenant's value for a skill's parameter",
  example: 'ship region eu-west --tenant acme',
  input: Type.Object({ id, ...change, tenant: Type.String({ minLength: 1, description: 'The tenant.' }) }),
  positional: ['id', 'name', 'value'],
  async run({ id, name, value, tenant, scope }, context) {
    const { skill } = await openSkill(id, context)
    const names = Object.keys(skill.contract?.parameters ?? {})
    if (value !== undefined && !names.includes(name))
      throw new UserError(`${unknownChoice('parameter', name, names)} A skill declares them under contract.parameters.`)
    return save(context.place, scopeOfValue(skill, scope), ['tenants', tenant, skill.id, name], value)
  },
  render: saved,
})

const preferences = defineOperation({
  name: 'contract preferences',
  summary: "Show the global preferences, with a skill's own over them",
  example: 'ship',
  input: Type.Object({ id: Type.Optional(id) }),
  positional: ['id'],
  async run({ id }, context) {
    const graph = await openWorkspace(context).graph()
    const skill = id === undefined ? undefined : findSkill(graph, id, context)
    return { id: skill?.id, ...preferencesOf(graph, skill, context.place) }
  },
  render: (result) => valuesSection('', result) || 'No preferences are set.',
})

const setPreference = defineOperation({
  name: 'contract set-preference',
  summary: 'Set or remove a preference, globally or for one skill',
  example: 'tone brief --skill ship',
  input: Type.Object({ ...change, skill: Type.Optional(Type.String({ description: 'Only for this skill.' })) }),
  positional: ['name', 'value'],
  async run({ name, value, scope, skill: id }, context) {
    const skill = id === undefined ? undefined : (await openSkill(id, context)).skill
    const keys = ['preferences', ...(skill ? ['skills', skill.id] : ['global']), name]
    return save(context.place, scopeOfValue(skill, scope), keys, value)
  },
  render: saved,
})

export const valueOperations = [parameters, setParameter, preferences, setPreference]
