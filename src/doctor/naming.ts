import { UserError } from '../base/errors.ts'
import { didYouMean } from '../base/nearest.ts'
import type { GraphNode } from '../graph/map.ts'
import { resolverOf } from '../graph/names.ts'

/** Throws a `UserError` that offers the likely ids. */
export function entryNamed<T extends Pick<GraphNode, 'key' | 'id' | 'plugin' | 'aliases'>>(
  name: string,
  entries: T[],
): T {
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
