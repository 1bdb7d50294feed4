import { type Static, Type } from '@sinclair/typebox'
import { CLOSED } from '../base/schema.ts'
import { ContractSchema } from './contract.ts'
import { RunbookSchema } from './runbook.ts'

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
