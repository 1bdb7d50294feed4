import type { Static } from '@sinclair/typebox'
import * as Type from '@sinclair/typebox'
import { CLOSED, flag, oneOf } from '../base/schema.ts'
import { SCOPES } from '../entry/entry.ts'
import { EDGE_TYPES, NODE_KINDS, ORIGINS } from './map.ts'

const MOST_STEPS = 5

const edgeTypes = (description: string) => Type.Optional(Type.Array(oneOf(EDGE_TYPES), { description }))

const FilterSchema = Type.Object(
  {
    kinds: Type.Optional(Type.Array(oneOf(NODE_KINDS))),
    ids: Type.Optional(Type.Array(Type.String(), { maxItems: 200 })),
    plugins: Type.Optional(Type.Array(Type.String(), { maxItems: 200 })),
    scopes: Type.Optional(Type.Array(oneOf(SCOPES))),
    with: edgeTypes('Has an edge of each of these types, in either direction.'),
    without: edgeTypes('Has no edge of these types.'),
    unroutable: flag('No hook can suggest it.'),
  },
  CLOSED,
)
export type Filter = Static<typeof FilterSchema>

const StepSchema = Type.Object(
  {
    out: edgeTypes('Follow these edges forwards.'),
    in: edgeTypes('Follow these edges backwards.'),
    origins: Type.Optional(Type.Array(oneOf(ORIGINS))),
    repeat: flag('Go on from each node reached, as far as the edges lead.'),
    unless: edgeTypes('Skip a pair that one of these edges also joins.'),
    where: Type.Optional(FilterSchema),
  },
  CLOSED,
)
export type Step = Static<typeof StepSchema>

export const QuerySchema = Type.Object(
  {
    description: Type.String({ maxLength: 200 }),
    start: Type.Optional(FilterSchema),
    steps: Type.Optional(Type.Array(StepSchema, { maxItems: MOST_STEPS })),
  },
  CLOSED,
)
/** Starts at the nodes that pass `start`, or at the one that the user names, and walks the steps. */
export type NamedQuery = Static<typeof QuerySchema>
