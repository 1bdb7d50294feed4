import * as Type from '@sinclair/typebox'
import { UserError } from '../base/errors.ts'
import { didYouMean } from '../base/nearest.ts'
import { flag, oneOf } from '../base/schema.ts'
import { adviseOn } from '../claude/turn.ts'
import { situationOf } from '../runtime/situation.ts'
import { SENSITIVITIES } from '../suggest/situation.ts'
import { openWorkspace, repoStacks, type Workspace } from '../workspace/workspace.ts'
import { defineOperation } from './operation.ts'
import { library } from './options.ts'
import { routeText, routingOf } from './why.ts'

export const sensitivity = Type.Optional(oneOf(SENSITIVITIES, { description: 'Try this level of sensitivity.' }))

const route = defineOperation({
  name: 'route',
  summary: 'Show what the prompt hook would say to a prompt, and why',
  example: '"set up a referral program for our app"',
  input: Type.Object({
    prompt: Type.String({ description: 'The prompt, in quotes.' }),
    sensitivity,
    stack: Type.Optional(
      Type.Array(Type.String(), { description: "A stack to assume instead of this repo's (with --library, none)." }),
    ),
    midSession: flag('Take the prompt as a later turn of a session, and not as its first.'),
    library,
  }),
  positional: ['prompt'],

  async run(input, context) {
    const { place } = context
    const workspace = openWorkspace(context, input)
    const { situation } = await situationOf('prompt-submit', context.system.platform, place)
    const level = input.sensitivity ?? situation.sensitivity
    const stacks = input.stack
      ? await known(input.stack, workspace)
      : await repoStacks(workspace, context, input.library)
    const assumed = { ...situation, sensitivity: level, stacks, isFirstTurn: !input.midSession }
    return routingOf(adviseOn(input.prompt, await workspace.index('prompt-submit'), assumed), assumed)
  },

  render: routeText,
})

async function known(stacks: string[], workspace: Workspace): Promise<string[]> {
  const slugs = Object.keys((await workspace.compiled()).catalog.stacks)
  const unknown = stacks.find((stack) => !slugs.includes(stack))
  if (unknown !== undefined) throw new UserError(`There is no stack "${unknown}".${didYouMean(unknown, slugs)}`)
  return stacks
}

export const operations = [route]
