import type { Static } from '@sinclair/typebox'
import * as Type from '@sinclair/typebox'

export const PromptCaseSchema = Type.Object({
  id: Type.Optional(Type.String()),
  prompt: Type.String(),
  expected: Type.Array(Type.String(), { description: 'Any one of these ids is right; none means stay silent.' }),
  forbidden: Type.Optional(
    Type.Array(Type.String(), { description: 'With nothing expected, only these ids are wrong.' }),
  ),
  kind: Type.Optional(Type.String({ description: 'Figures are reported for each kind.' })),
  source: Type.Optional(Type.String()),
})
export type PromptCase = Static<typeof PromptCaseSchema>
