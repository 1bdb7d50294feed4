import { type Static, Type } from '@sinclair/typebox'
import builtIn from '../../catalog/conditions.json' with { type: 'json' }
import { CLOSED } from '../base/schema.ts'

/** A kind of failure. Where an output shows several, the one that comes first in the catalog is the cause. */
export interface Condition {
  description: string
  /** Its name in a hint. Users' conditions have none, since a cloned repo must not put words there. */
  label?: string
  /** Templates of output lines that show it, by the stack that prints them (`any` for no stack). */
  signs?: Record<string, string[]>
  /** Plain text that shows it. */
  literals?: string[]
  /** Patterns for what a skill's description calls it. */
  problems?: string[]
}

export const BUILT_IN_CONDITIONS: Record<string, Condition> = builtIn

export const ConditionAdditionSchema = Type.Object(
  {
    description: Type.String({ maxLength: 200 }),
    output: Type.Array(Type.String({ minLength: 4, maxLength: 200 }), {
      minItems: 1,
      maxItems: 20,
      description: 'The condition holds when a failed command prints any of these. Plain text; case matters.',
    }),
  },
  CLOSED,
)

export function conditionFrom({ description, output }: Static<typeof ConditionAdditionSchema>): Condition {
  return { description, literals: output }
}
