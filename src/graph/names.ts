import { groupBy } from '../base/collections.ts'
import { UserError } from '../base/errors.ts'
import { didYouMean } from '../base/nearest.ts'
import type { GraphNode } from './map.ts'

type Named = Pick<GraphNode, 'key' | 'id' | 'plugin' | 'aliases'>

/** Finds an entry by what people call it, as seen from inside `plugin`. */
export type Resolver<T> = (name: string, plugin?: string) => T | undefined

/** An id or alias wins, the one in the same plugin first; then a bare name that only one entry has. */
export function resolverOf<T extends Named>(entries: T[]): Resolver<T> {
  const exact = new Map<string, T>()
  for (const entry of entries) for (const name of [...(entry.aliases ?? []), entry.id]) exact.set(name, entry)
  // Keys go in last, so a skill beats an agent of the same id.
  for (const entry of entries) exact.set(entry.key, entry)
  const bare = groupBy(entries, ({ id, plugin }) => (plugin ? id.slice(plugin.length + 1) : id))
  return (spelling, plugin) => {
    const name = spelling.trim().replace(/^\//, '')
    const namesakes = bare.get(name) ?? []
    return (
      (plugin && exact.get(`${plugin}:${name}`)) ||
      exact.get(name) ||
      (namesakes.length === 1 ? namesakes[0] : undefined)
    )
  }
}

/** Throws a `UserError` that offers the likely ids. */
export function entryNamed<T extends Named>(name: string, entries: T[]): T {
  const entry = resolverOf(entries)(name)
  if (entry) return entry
  const ids = entries.map(({ id }) => id)
  const namesakes = ids.filter((id) => id.endsWith(`:${name}`))
  if (namesakes.length > 1)
    throw new UserError(`Several entries are called "${name}". Name one: ${namesakes.join(', ')}.`)
  throw new UserError(
    `No skill, command or agent is called "${name}".${didYouMean(name, ids) || ' None is installed.'}`,
  )
}
