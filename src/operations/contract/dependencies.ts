import { Type } from '@sinclair/typebox'
import { oneOf } from '../../base/schema.ts'
import { lines } from '../../base/terminal.ts'
import { oneLine } from '../../base/text.ts'
import { DIRECTIONS, impactOf, type Reached, traverse } from '../../features/contracts/traverse.ts'
import { firstOf, limit, rest } from '../limit.ts'
import { defineOperation } from '../operation.ts'
import { section } from '../sections.ts'
import { id, openSkill } from './inputs.ts'

const LEAF = { dependencies: 'it depends on nothing', dependents: 'nothing depends on it' }

const rowOf = ({ id, depth, via, through, range, inferred, missing }: Reached): (string | undefined)[] => [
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

export const graphOperations = [traverseDependencies, impact]
