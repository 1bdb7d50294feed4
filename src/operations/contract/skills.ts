import * as Type from '@sinclair/typebox'
import { dirname } from 'pathe'
import { flag, oneOf } from '../../base/schema.ts'
import { lines } from '../../base/terminal.ts'
import { oneLine, shorten } from '../../base/text.ts'
import { parseDocument } from '../../entry/frontmatter.ts'
import { asWritten, dependenciesOf, faultsOf } from '../../features/contracts/dependencies.ts'
import {
  entriesOf,
  findSkill,
  isActive,
  relationsOf,
  requireTypes,
  signatureOf,
  skillsThat,
  typedSkills,
} from '../../features/contracts/skills.ts'
import { readEntry } from '../../features/contracts/trust.ts'
import { parametersOf, preferencesOf } from '../../features/contracts/values.ts'
import { LIFECYCLES } from '../../graph/declaration.ts'
import type { Graph } from '../../graph/graph.ts'
import type { GraphNode } from '../../graph/map.ts'
import { openWorkspace } from '../../workspace/workspace.ts'
import type { Context } from '../operation.ts'
import { defineOperation } from '../operation.ts'
import { firstOf, limit, relationsSection, rest, section, signatureRow, valuesSection } from '../sections.ts'

export const id = Type.String({ description: "The skill's id." })
export const tenant = Type.Optional(
  Type.String({ description: "Lay this tenant's parameter values over the defaults." }),
)

export async function openSkill(name: string, context: Context): Promise<{ graph: Graph; skill: GraphNode }> {
  const graph = await openWorkspace(context).graph()
  return { graph, skill: findSkill(graph, name, context) }
}

const LISTED_DESCRIPTION = 100

const list = defineOperation({
  name: 'contract list',
  summary: 'List the skills that have a contract, by lifecycle and type',
  example: '--lifecycle active --output plan',
  input: Type.Object({
    lifecycle: Type.Optional(oneOf(LIFECYCLES, { description: 'Only skills in this state.' })),
    input: Type.Optional(Type.String({ description: 'Only skills that take this type.' })),
    output: Type.Optional(Type.String({ description: 'Only skills that produce this type.' })),
    all: flag('Skills with no contract too.'),
    limit,
  }),
  async run({ lifecycle, input, output, all, limit }, context) {
    const graph = await openWorkspace(context).graph()
    requireTypes(graph, [input, output], context)
    const takers = input === undefined ? undefined : new Set(skillsThat(graph, 'consumes', input))
    const makers = output === undefined ? undefined : new Set(skillsThat(graph, 'produces', output))
    const found = (all ? entriesOf : typedSkills)(graph).filter(
      (node) =>
        (!lifecycle || isActive(node) === (lifecycle === 'active')) &&
        takers?.has(node) !== false &&
        makers?.has(node) !== false,
    )
    const skills = firstOf(found, limit).map((node) => ({
      ...signatureOf(graph, node),
      description: shorten(node.description ?? '', LISTED_DESCRIPTION),
    }))
    return { total: found.length, skills }
  },
  render: ({ skills, total }) =>
    lines(section('', skills.map(signatureRow)), rest(skills, total)) ||
    'No contract matches. Add --all for skills with none.',
})

const get = defineOperation({
  name: 'contract get',
  summary: "Show a skill's contract: types, version, dependencies, parameters and preferences",
  example: 'skill-graph:guide',
  input: Type.Object({ id, tenant }),
  positional: ['id'],
  async run({ id, tenant }, context) {
    const { graph, skill } = await openSkill(id, context)
    const dependencies = dependenciesOf(graph, skill).map((dependency) => ({
      name: dependency.node?.id ?? dependency.name,
      range: dependency.range,
      version: dependency.node?.contract?.version,
      problems: faultsOf(dependency),
    }))
    return {
      ...signatureOf(graph, skill),
      description: skill.description,
      problems: asWritten(skill).slips,
      dependencies,
      parameters: parametersOf(graph, skill, tenant, context.place, context),
      preferences: preferencesOf(graph, skill, context.place),
    }
  },
  render: (contract) =>
    lines(
      section('', [signatureRow(contract)]),
      oneLine(contract.description ?? ''),
      section(
        'Problems',
        contract.problems.map((problem) => [problem]),
      ),
      section(
        'Dependencies',
        contract.dependencies.map(({ name, range, problems }) => [
          name,
          range,
          problems.map(({ message }) => message).join(' '),
        ]),
      ),
      valuesSection('Parameters', contract.parameters),
      valuesSection('Preferences', contract.preferences),
    ),
})

const instructions = defineOperation({
  name: 'contract instructions',
  summary: "Read a skill's instructions, with its relations to other skills",
  example: 'skill-graph:guide',
  input: Type.Object({ id }),
  positional: ['id'],
  async run({ id }, context) {
    const { graph, skill } = await openSkill(id, context)
    const body = parseDocument(readEntry(graph, skill, context.place)).body.trim()
    return {
      ...signatureOf(graph, skill),
      description: skill.description,
      folder: skill.path && dirname(skill.path),
      instructions: body,
      note: body ? undefined : 'This skill has no instructions of its own. Its relations show where it fits.',
      relations: firstOf(relationsOf(graph, skill.key)),
    }
  },
  render: ({ instructions, note, relations }) => lines(`${note ?? instructions}\n`, relationsSection(relations)),
})

export const skillOperations = [list, get, instructions]
