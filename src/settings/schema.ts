import type { Static } from '@sinclair/typebox'
import * as Type from '@sinclair/typebox'
import { CLOSED, dictionary, flag, oneOf } from '../base/schema.ts'
import { CatalogAdditionsSchema } from '../graph/catalog.ts'
import { DeclarationSchema } from '../graph/declaration.ts'
import { QuerySchema } from '../graph/named-query.ts'
import { HOOK_NAMES } from '../index/format.ts'
import { LISTING_MODES } from '../suggest/listing.ts'
import { SENSITIVITIES } from '../suggest/situation.ts'
import { RUNTIMES } from './reader.ts'

const values = dictionary(Type.Unknown())

/** The keys of skill-graph.json that serve contracts and the MCP server. */
const contractSettings = {
  tenants: Type.Optional(
    dictionary(dictionary(values), { description: 'Parameter values by tenant, then by skill id, then by name.' }),
  ),
  preferences: Type.Optional(
    Type.Object(
      { global: Type.Optional(values), skills: Type.Optional(dictionary(values, { description: 'By skill id.' })) },
      CLOSED,
    ),
  ),
  trustedRoots: Type.Optional(
    Type.Array(Type.String(), { description: 'State folder only: more folders that links to skills may lead into.' }),
  ),
  mcp: Type.Optional(Type.Object({ readOnly: flag('Removes the writing tools.') }, CLOSED)),
}

const text = (description: string) => Type.String({ description, minLength: 1, maxLength: 2000 })

const LedgerEntrySchema = Type.Object(
  {
    upstream: text("A git URL, an https file, or a path from this file's folder."),
    ref: Type.Optional(text('The branch, tag or commit of a git upstream.')),
    path: Type.Optional(text('The folder or file inside a git upstream.')),
    baseline: Type.Optional(
      Type.String({ pattern: '^[0-9a-f]{64}$', description: 'The digest of the upstream as last reviewed.' }),
    ),
    commit: Type.Optional(text('The commit that was last reviewed.')),
    reviewed: Type.Optional(text('The day of that review.')),
  },
  CLOSED,
)
export type LedgerEntry = Static<typeof LedgerEntrySchema>

/** The keys of skill-graph.json that serve a library's upkeep. */
const librarySettings = {
  forks: Type.Optional(
    dictionary(LedgerEntrySchema, { description: 'The fork ledger, by the id of the entry.', maxProperties: 2000 }),
  ),
  queries: Type.Optional(dictionary(QuerySchema, { description: 'Named queries of your own.', maxProperties: 200 })),
}

export const CONFIG_VERSION = 1

const entryLists = {
  entries: Type.Optional(Type.Array(Type.String())),
  plugins: Type.Optional(Type.Array(Type.String())),
}

const MuteSchema = Type.Object(
  {
    all: Type.Optional(Type.Boolean()),
    ...entryLists,
    hooks: Type.Optional(Type.Array(oneOf(HOOK_NAMES))),
  },
  CLOSED,
)

const hookSettings = {
  sensitivity: Type.Optional(oneOf(SENSITIVITIES, { description: 'How readily the prompt hook speaks.' })),
  notice: flag('Show the user one line about each suggestion.'),
  runtime: Type.Optional(oneOf(RUNTIMES, { description: '"scripts" switches the in-process module off.' })),
  listing: Type.Optional(oneOf(LISTING_MODES, { description: 'What the model is told of skills and agents.' })),
  mute: Type.Optional(MuteSchema),
  hide: Type.Optional(
    Type.Object(entryLists, { ...CLOSED, description: "Muted, and left out of the model's listing." }),
  ),
}

/** skill-graph.json, in a project or library root and in the state folder. */
export const ConfigSchema = Type.Object(
  {
    $schema: Type.Optional(Type.String()),
    version: Type.Optional(Type.Literal(CONFIG_VERSION)),
    ...hookSettings,
    projects: Type.Optional(
      dictionary(Type.Object(hookSettings, CLOSED), { description: 'State folder only: settings by project path.' }),
    ),
    catalog: Type.Optional(CatalogAdditionsSchema),
    declarations: Type.Optional(dictionary(DeclarationSchema, { description: 'By the id of the entry.' })),
    retentionDays: Type.Optional(
      Type.Integer({ minimum: 1, description: 'State folder only: how long logs are kept.' }),
    ),
    ...librarySettings,
    ...contractSettings,
  },
  { title: 'skill-graph.json', ...CLOSED },
)
export type Config = Static<typeof ConfigSchema>
