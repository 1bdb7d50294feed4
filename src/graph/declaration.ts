import type { Static } from '@sinclair/typebox'
import * as Type from '@sinclair/typebox'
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

export const RUNBOOK_SOURCES = ['user', 'learned'] as const

/** Marks a skill as a runbook of ours. */
const RunbookSchema = Type.Object(
  {
    source: Type.Optional(oneOf(RUNBOOK_SOURCES)),
    confidence: Type.Optional(Type.Number({ minimum: 0, maximum: 1, description: 'A low one ranks lower.' })),
    tags: Type.Optional(Type.Array(Type.String(), { description: 'Free search words, not slugs of the catalog.' })),
    files: Type.Optional(Type.Array(Type.String(), { description: 'Glob patterns of the files that it concerns.' })),
  },
  CLOSED,
)

/** The key under `metadata` in frontmatter. */
export const DECLARATION_KEY = 'skill-graph'

const names = (description: string) =>
  Type.Optional(Type.Array(Type.String({ maxLength: 2000 }), { description, maxItems: 500 }))

export const DeclarationSchema = Type.Object(
  {
    topics: names('Topics of the catalog.'),
    stacks: names('Stacks of the catalog.'),
    triggers: names('Words and phrases that should lead here.'),
    supersedes: names('Entries that this is a newer version of.'),
    replaces: names('Entries that this retires.'),
    'overlaps-with': names('Entries that compete for the same requests.'),
    'depends-on': names('Entries, or MCP servers as mcp:<name>, that this needs.'),
    extends: names('The base that this specialises.'),
    precedes: names('The next step by design.'),
    augments: names('Topics or stacks whose entries this improves.'),
    remediates: names('Conditions that this fixes.'),
    serves: names('Intents of the catalog: the everyday jobs that this is made for.'),
    produces: names('Output types.'),
    consumes: names('Input types.'),
    'related-to': names('Related entries.'),
    'variant-of': names('Entries that this is a variant of.'),
    references: names('Files, docs and URLs that this concerns.'),
    contract: Type.Optional(ContractSchema),
    runbook: Type.Optional(RunbookSchema),
  },
  { title: 'skill-graph declaration', ...CLOSED },
)
export type Declaration = Static<typeof DeclarationSchema>
