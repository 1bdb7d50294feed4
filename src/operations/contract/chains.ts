import * as Type from '@sinclair/typebox'
import { oneOf } from '../../base/schema.ts'
import { colors, lines } from '../../base/terminal.ts'
import { oneLine, plural } from '../../base/text.ts'
import { type ChainProblem, chainProblems, LONGEST_CHAIN } from '../../features/contracts/chain.ts'
import { route } from '../../features/contracts/route.ts'
import { requireTypes } from '../../features/contracts/skills.ts'
import { DIRECTIONS, impactOf, type ReachedSkill, traverse } from '../../features/contracts/traverse.ts'
import { openWorkspace } from '../../workspace/workspace.ts'
import { defineOperation } from '../operation.ts'
import { firstOf, limit, rest, section, signatureRow } from '../sections.ts'
import { id, openSkill } from './skills.ts'

const have = Type.Optional(Type.Array(Type.String(), { description: 'Types that you have already.' }))

const problemsSection = (problems: ChainProblem[]): string =>
  section(
    'Problems',
    problems.map(({ step, id, code, message }) => [`${step}.`, id, code, message]),
  )

const routeTask = defineOperation({
  name: 'contract route',
  summary: 'Find the ordered chain of skills that produces a type, and the rival producers',
  example: 'release --have spec',
  input: Type.Object({ output: Type.String({ description: 'The type that you want.' }), have }),
  positional: ['output'],
  async run({ output, have = [] }, context) {
    const graph = await openWorkspace(context).graph()
    requireTypes(graph, [output, ...have], context)
    return route(graph, output, have, context)
  },
  render: ({ chain, needs, rivals, problems, note }) =>
    lines(
      section(
        '',
        chain.map((signature, at) => [`${at + 1}.`, ...signatureRow(signature)]),
      ),
      needs.length > 0 && `You supply: ${oneLine(needs.join(', '))}`,
      ...rivals.map(({ type, chosen, others }) =>
        section(oneLine(`Rivals of ${chosen} for ${type}`), others.map(signatureRow)),
      ),
      problemsSection(problems),
      note,
    ),
  failed: ({ problems }) => problems.length > 0,
})

const validate = defineOperation({
  name: 'contract validate',
  summary: 'Check an ordered chain of skills, and name every problem of every step',
  example: 'write-spec write-plan ship',
  input: Type.Object({
    chain: Type.Array(Type.String(), { minItems: 1, maxItems: LONGEST_CHAIN, description: 'Skill ids, in order.' }),
    have,
  }),
  positional: ['chain'],
  async run({ chain, have }, context) {
    const graph = await openWorkspace(context).graph()
    requireTypes(graph, have ?? [], context)
    const problems = chainProblems(graph, chain, have)
    return { valid: problems.length === 0, steps: chain.map((id) => ({ id })), problems }
  },
  render: ({ valid, steps, problems }) =>
    valid ? colors.green(`The chain of ${plural(steps.length, 'step')} is valid.`) : problemsSection(problems),
  failed: ({ valid }) => !valid,
})

const LEAF = { dependencies: 'it depends on nothing', dependents: 'nothing depends on it' }

const rowOf = ({ id, depth, via, through, range, inferred, missing }: ReachedSkill): (string | undefined)[] => [
  id,
  depth === 1 ? 'direct' : `via ${via}`,
  through,
  [range, inferred && '(inferred)', missing && '(missing)'].filter(Boolean).join(' '),
]

const traverseDependencies = defineOperation({
  name: 'contract traverse',
  summary: 'Walk what a skill depends on, or what depends on it',
  example: 'ship --direction dependents',
  input: Type.Object({
    id,
    direction: Type.Optional(oneOf(DIRECTIONS, { description: 'The default is dependencies.' })),
    depth: Type.Optional(Type.Integer({ minimum: 1, description: 'Stop after this many steps.' })),
    limit,
  }),
  positional: ['id'],
  async run({ id, direction = 'dependencies', depth, limit }, context) {
    const { graph, skill } = await openSkill(id, context)
    const reached = traverse(graph, skill, direction, depth)
    const isLeaf = reached.length === 0
    const note = isLeaf ? `${skill.id} is a leaf: ${LEAF[direction]}.` : undefined
    return { id: skill.id, direction, leaf: isLeaf, note, total: reached.length, reached: firstOf(reached, limit) }
  },
  render: ({ note, reached, total }) =>
    note ? oneLine(note) : lines(section('', reached.map(rowOf)), rest(reached, total)),
})

const impact = defineOperation({
  name: 'contract impact',
  summary: "Show what a change to a skill would reach: its output's direct consumers, and all transitive dependents",
  example: 'write-spec',
  input: Type.Object({ id, limit }),
  positional: ['id'],
  async run({ id, limit }, context) {
    const { graph, skill } = await openSkill(id, context)
    const { consumers, dependents } = impactOf(graph, skill)
    return {
      id: skill.id,
      totals: { consumers: consumers.length, dependents: dependents.length },
      consumers: firstOf(consumers, limit),
      dependents: firstOf(dependents, limit),
    }
  },
  render: ({ id, totals, consumers, dependents }) =>
    lines(
      section('Direct consumers', consumers.map(rowOf)),
      rest(consumers, totals.consumers),
      section('Dependents', dependents.map(rowOf)),
      rest(dependents, totals.dependents),
    ) || oneLine(`Nothing depends on ${id} or takes its output.`),
})

export const chainOperations = [routeTask, validate, traverseDependencies, impact]
