import { Type } from '@sinclair/typebox'
import { CLOSED } from '../base/schema.ts'

/** Marks a skill as a runbook of ours. */
export const RunbookSchema = Type.Object(
  {
    tags: Type.Optional(Type.Array(Type.String())),
    confidence: Type.Optional(Type.Number({ minimum: 0, maximum: 1 })),
  },
  CLOSED,
)
