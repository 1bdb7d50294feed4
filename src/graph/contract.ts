import { type Static, Type } from '@sinclair/typebox'
import { CLOSED, dictionary, oneOf } from '../base/schema.ts'

export const LIFECYCLES = ['active', 'inactive'] as const

export const ContractSchema = Type.Object(
  {
    input: Type.Optional(Type.Array(Type.String(), { description: 'The types that the skill consumes.' })),
    output: Type.Optional(Type.Array(Type.String(), { description: 'The types that the skill produces.' })),
    version: Type.Optional(Type.String()),
    lifecycle: Type.Optional(oneOf(LIFECYCLES)),
    dependencies: Type.Optional(dictionary(Type.String(), { description: 'A semver range for each skill id.' })),
    parameters: Type.Optional(dictionary(Type.Unknown(), { description: 'The default value of each parameter.' })),
  },
  CLOSED,
)
export type Contract = Static<typeof ContractSchema>
