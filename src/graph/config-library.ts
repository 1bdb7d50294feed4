import { type Static, Type } from '@sinclair/typebox'
import { CLOSED, dictionary } from '../base/schema.ts'
import { QuerySchema } from './named-query.ts'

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
export const librarySettings = {
  forks: Type.Optional(
    dictionary(LedgerEntrySchema, { description: 'The fork ledger, by the id of the entry.', maxProperties: 2000 }),
  ),
  queries: Type.Optional(dictionary(QuerySchema, { description: 'Named queries of your own.', maxProperties: 200 })),
}
