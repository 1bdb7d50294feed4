import type { Static } from '@sinclair/typebox'
import * as Type from '@sinclair/typebox'
import { CLOSED, oneOf } from '../base/schema.ts'
import { SCOPES } from '../entry/entry.ts'
import { ACCESS_LEVELS, ENTRY_KINDS } from '../index/card.ts'
import { ContractSchema } from './declaration.ts'

export const MAP_VERSION = 1

export const TAG_KINDS = ['topic', 'stack', 'condition', 'intent'] as const
export const NODE_KINDS = [...ENTRY_KINDS, ...TAG_KINDS, 'plugin', 'hook', 'mcp', 'type', 'external'] as const
export type NodeKind = (typeof NODE_KINDS)[number]

export const EDGE_TYPES = [
  'contains',
  'tagged',
  'fork-of',
  'supersedes',
  'replaces',
  'overlaps-with',
  'depends-on',
  'extends',
  'precedes',
  'follows',
  'usage-cooccurs',
  'augments',
  'remediates',
  'serves',
  'produces',
  'consumes',
  'related-to',
  'variant-of',
  'references',
] as const
export type EdgeType = (typeof EDGE_TYPES)[number]

/** Most trusted first. */
export const ORIGINS = ['structural', 'declared', 'mined', 'inferred'] as const

const NodeSchema = Type.Object(
  {
    key: Type.String({ description: 'Unique; edges refer to it. The id for skills and commands, else <kind>/<id>.' }),
    id: Type.String(),
    kind: oneOf(NODE_KINDS),
    description: Type.Optional(Type.String()),
    path: Type.Optional(Type.String()),
    plugin: Type.Optional(Type.String()),
    scope: Type.Optional(oneOf(SCOPES)),
    access: Type.Optional(oneOf(ACCESS_LEVELS)),
    aliases: Type.Optional(Type.Array(Type.String())),
    triggers: Type.Optional(Type.Array(Type.String())),
    contract: Type.Optional(ContractSchema),
  },
  CLOSED,
)
export type GraphNode = Static<typeof NodeSchema>

const EdgeSchema = Type.Object(
  {
    type: oneOf(EDGE_TYPES),
    from: Type.String(),
    to: Type.String(),
    origin: oneOf(ORIGINS),
    file: Type.String({ description: 'The file that the edge came from.' }),
    line: Type.Optional(Type.Integer()),
    evidence: Type.Optional(Type.String({ description: 'The words that an inferred edge rests on.' })),
    weight: Type.Optional(Type.Number({ description: 'Strength of an inferred edge, from 0 to 1.' })),
    sessions: Type.Optional(Type.Integer()),
    lift: Type.Optional(Type.Number()),
  },
  CLOSED,
)
/** Reads as a sentence: `from` extends `to`; `from` precedes `to`; `from` follows `to`. */
export type Edge = Static<typeof EdgeSchema>

export const MapSchema = Type.Object(
  { version: Type.Literal(MAP_VERSION), nodes: Type.Array(NodeSchema), edges: Type.Array(EdgeSchema) },
  { title: 'skill-graph map', ...CLOSED },
)
export type GraphMap = Static<typeof MapSchema>

export function nodeKey(kind: Exclude<NodeKind, 'skill' | 'command' | 'agent'>, id: string): string {
  return `${kind}/${id}`
}
