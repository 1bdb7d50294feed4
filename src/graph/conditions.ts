import { type Static, Type } from '@sinclair/typebox'
import builtIn from '../../catalog/conditions.json' with { type: 'json' }
import { CLOSED } from '../base/schema.ts'

/** A kind of failure. Where an output shows several, the one that comes first in the catalog is the cause. */
export interface Condition {
  description: string
  /** Its name in a hint. Users' conditions have none, since a cloned repo must not put words there. */
  label?: string
  /** The conditions whose fixers also serve this one, if an output shows them too. */
  broader?: string[]
  /** Set where no language is at fault, as in a merge conflict. */
  languageless?: boolean
  /** Templates of output lines that show it, by the language whose tools print them, or under `any`. */
  signs?: Record<string, string[]>
  /** Looser templates, which count only when the command is a tool for this job. */
  hints?: string[]
  /** Plain text that shows it: all that users may give, since a pattern could hang a hook. */
  literals?: string[]
  /** Patterns for the words that name it before "error" or "failure" in a skill's description. */
  subjects?: string[]
  /** Patterns for whole phrases that name it there. */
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
