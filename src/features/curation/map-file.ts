/** The map as a library commits it, laid out so that unrelated changes merge. */

import { groupBy, sortedBy, unique } from '../../base/collections.ts'
import { digestOf } from '../../base/hash.ts'
import { type Fields, objectsIn, parseFields } from '../../base/values.ts'
import type { GraphMap } from '../../graph/map.ts'

/** Where two branches add lines at the same place, git keeps both. */
export const MERGE_RULE = 'map.json merge=union\n'

/** Inferred overlaps are left out: they rest on how rare each word is in the library, which every edit changes. */
export function committedMap({ version, nodes, edges }: GraphMap): GraphMap {
  return {
    version,
    nodes,
    edges: edges.filter(({ type, origin }) => type !== 'overlaps-with' || origin !== 'inferred'),
  }
}

/**
 * One node or edge a line, with the edges of each file together. Git cannot merge changes to lines that touch, so a
 * blank line parts the groups. They are ordered by a hash, since new skills often have names that sort side by side.
 */
export function mapText({ version, nodes, edges }: GraphMap): string {
  const lines = <T>(items: T[], groupOf: (item: T) => string): string =>
    sortedBy(groupBy(items, groupOf), ([name]) => digestOf(name))
      .map(([, group]) => group.map((item) => JSON.stringify(item)).join(',\n'))
      .join(',\n\n')
  return `{"version":${version},\n"nodes":[\n${lines(nodes, ({ key }) => key)}\n],\n"edges":[\n${lines(edges, ({ file }) => file)}\n]}\n`
}

/** A merge may change the order of the lines, and a checkout their ends. */
export function isSameMap(found: Buffer, wanted: Buffer): boolean {
  const linesOf = (bytes: Buffer): string =>
    bytes
      .toString()
      .split(/,?\r?\n/)
      .filter(Boolean)
      .sort()
      .join('\n')
  return found.equals(wanted) || (linesOf(found) === linesOf(wanted) && 'nodes' in parseFields(found.toString()))
}

export interface MapChange {
  change: 'added' | 'removed' | 'changed'
  /** A node as `<kind> <id>`, or an edge as `<from> <type> <to>`. */
  subject: string
  fields?: string[]
}

/** `before` is a committed map as it was found, in whatever state. */
export function changesBetween(before: Fields, after: GraphMap): MapChange[] {
  return [
    ...compare(before.nodes, after.nodes, ({ kind, id }) => `${kind} ${id}`),
    ...compare(before.edges, after.edges, ({ from, type, to }) => `${from} ${type} ${to}`),
  ]
}

function compare(before: unknown, after: Fields[], subjectOf: (item: Fields) => string): MapChange[] {
  const bySubject = (items: Fields[]): Map<string, Fields> => new Map(items.map((item) => [subjectOf(item), item]))
  const old = bySubject(objectsIn(before))
  const now = bySubject(after)
  return unique([...now.keys(), ...old.keys()]).flatMap((subject): MapChange[] => {
    const [was, is] = [old.get(subject), now.get(subject)]
    if (!was || !is) return [{ change: is ? 'added' : 'removed', subject }]
    const fields = Object.keys({ ...was, ...is }).filter((key) => JSON.stringify(was[key]) !== JSON.stringify(is[key]))
    return fields.length > 0 ? [{ change: 'changed', subject, fields }] : []
  })
}
