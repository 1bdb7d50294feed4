import builtIn from '../../../../catalog/queries.json' with { type: 'json' }
import { UserError } from '../../../base/errors.ts'
import { didYouMean } from '../../../base/nearest.ts'
import type { Query } from '../../../graph/named-query.ts'

/** A test holds the catalog to the schema: checking it here would make every query load ajv. */
export const BUILT_IN_QUERIES: ReadonlyMap<string, Query> = new Map(
  Object.entries<Query>(JSON.parse(JSON.stringify(builtIn))),
)

/** With those of these settings files, weakest first. A built-in name keeps its meaning, since scripts rely on it. */
export async function allQueries(settingsFiles: string[]): Promise<Map<string, Query>> {
  const { readSection } = await import('../settings-section.ts')
  const added = settingsFiles.flatMap((path) => Object.entries(readSection(path, 'queries').config.queries ?? {}))
  return new Map([...BUILT_IN_QUERIES, ...added.filter(([name]) => !BUILT_IN_QUERIES.has(name))])
}

export async function queryNamed(name: string, settingsFiles: string[]): Promise<Query> {
  const queries = BUILT_IN_QUERIES.has(name) ? BUILT_IN_QUERIES : await allQueries(settingsFiles)
  const query = queries.get(name)
  if (query) return query
  const names = [...queries.keys()]
  throw new UserError(`No query is called "${name}".${didYouMean(name, names)} The queries: ${names.join(', ')}.`)
}
