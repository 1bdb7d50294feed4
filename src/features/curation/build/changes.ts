import { unique } from '../../../base/collections.ts'
import { type Fields, objectsIn } from '../../../base/values.ts'
import type { GraphMap } from '../../../graph/map.ts'

export interface Change {
  change: 'added' | 'removed' | 'changed'
  /** A node as `<kind> <id>`, or an edge as `<from> <type> <to>`. */
  subject: string
  fields?: string[]
}

/** `before` is a committed map as it was found, in whatever state. */
export function changesBetween(before: Fields, after: GraphMap): Change[] {
  return [
    ...compare(before.nodes, after.nodes, ({ kind, id }) => `${kind} ${id}`),
    ...compare(before.edges, after.edges, ({ from, type, to }) => `${from} ${type} ${to}`),
  ]
}

function compare(before: unknown, after: Fields[], subjectOf: (item: Fields) => string): Change[] {
  const bySubject = (items: Fields[]): Map<string, Fields> => new Map(items.map((item) => [subjectOf(item), item]))
  const old = bySubject(objectsIn(before))
  const now = bySubject(after)
  return unique([...now.keys(), ...old.keys()]).flatMap((subject): Change[] => {
    const [was, is] = [old.get(subject), now.get(subject)]
    if (!was || !is) return [{ change: is ? 'added' : 'removed', subject }]
    const fields = Object.keys({ ...was, ...is }).filter((key) => JSON.stringify(was[key]) !== JSON.stringify(is[key]))
    return fields.length > 0 ? [{ change: 'changed', subject, fields }] : []
  })
}
