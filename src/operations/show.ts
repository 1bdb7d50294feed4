import * as Type from '@sinclair/typebox'
import { profileOf, profileText } from '../features/doctor/profile.ts'
import { openWorkspace } from '../workspace/workspace.ts'
import { defineOperation } from './operation.ts'
import { library } from './options.ts'

const show = defineOperation({
  name: 'show',
  summary: 'Show where an entry lives, its state, relations and usage, and the words that route to it',
  example: 'growth:referral-program',
  input: Type.Object({
    id: Type.String({ description: 'A skill, command or agent; agent/<id> where a skill has the same id.' }),
    library,
  }),
  positional: ['id'],
  run: (input, context) => profileOf(input.id, openWorkspace(context, input), context),
  render: profileText,
  failed: ({ state }) => state === 'not-loaded',
})

export const operations = [show]
