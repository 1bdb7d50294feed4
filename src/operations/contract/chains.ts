import { Type } from '@sinclair/typebox'
import { colors, lines } from '../../base/terminal.ts'
import { oneLine, plural } from '../../base/text.ts'
import { type ChainProblem, chainProblems, LONGEST_CHAIN } from '../../features/contracts/chain.ts'
import { route } from '../../features/contracts/route.ts'
import { requireTypes } from '../../features/contracts/signature.ts'
import { openWorkspace } from '../../workspace/workspace.ts'
import { defineOperation } from '../operation.ts'
import { section, signatureRow } from '../sections.ts'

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
  render: ({ chain, needs, rivals, problems }) =>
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

export const chainOperations = [routeTask, validate]
