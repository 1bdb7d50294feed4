import { Type } from '@sinclair/typebox'
import { CLOSED, oneOf } from '../base/schema.ts'

export const RUNBOOK_SOURCES = ['user', 'learned'] as const

/** Marks a skill as a runbook of ours. */
export const RunbookSchema = Type.Object(
  {
    source: Type.Optional(oneOf(RUNBOOK_SOURCES)),
    confidence: Type.Optional(Type.Number({ minimum: 0, maximum: 1, description: 'A low one ranks lower.' })),
    tags: Type.Optional(Type.Array(Type.String(), { description: 'Free search words, not slugs of the catalog.' })),
    files: Type.Optional(Type.Array(Type.String(), { description: 'Glob patterns of the files that it concerns.' })),
  },
  CLOSED,
)
