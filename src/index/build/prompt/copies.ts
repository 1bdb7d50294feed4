import { unique } from '../../../base/collections.ts'
import type { Entry } from '../../../entry/entry.ts'
import { sharedText } from '../../../entry/likeness.ts'
import type { Graph } from '../../../graph/graph.ts'
import type { IndexInput, Routable } from '../routable.ts'

/** Copies rank as one entry, or they would fill the shortlist, split their evidence and make their words look common. */

/** Entries described alike are copies where they share this much of their text. */
const LEAST_SHARED_TEXT = 0.5
/** The `overlaps-with` weight from which two descriptions are one, lightly edited. */
const SAME_JOB = 0.8
/** Bounds the comparisons among many entries of one description. */
const MOST_COMPARED = 8
/** The person's own copy is the one to name. */
const SCOPE_ORDER = ['project', 'local', 'user', 'plugin', 'builtin']

export function copiesAmong({ routable, graph }: IndexInput): Routable[][] {
  const groups = new Map<string, Routable[]>()
  const byDescription = new Map<string, Routable[][]>()
  for (const item of routable.toSorted(
    (a, b) => SCOPE_ORDER.indexOf(a.entry.scope) - SCOPE_ORDER.indexOf(b.entry.scope) || b.confidence - a.confidence,
  )) {
    const { entry } = item
    const label = `${entry.kind} ${entry.description}`
    const described = byDescription.get(label) ?? []
    const edited = overlapsOf(entry.key, graph).flatMap(({ key, weight }) =>
      weight >= SAME_JOB && groups.has(key) ? [groups.get(key) ?? []] : [],
    )
    const group =
      [...described.slice(0, MOST_COMPARED), ...edited].find(([first]) => first && isCopy(first.entry, entry)) ?? []
    if (group.push(item) === 1) byDescription.set(label, [...described, group])
    groups.set(entry.key, group)
  }
  return unique(groups.values())
}

function isCopy(a: Entry, b: Entry): boolean {
  if (a.kind !== b.kind) return false
  const isDescribedAlike = a.description === b.description
  if (isDescribedAlike && a.name === b.name) return true
  return (
    a.reading.terms.length > 0 &&
    sharedText(a.reading, b.reading) >= LEAST_SHARED_TEXT &&
    (isDescribedAlike || a.name === b.name)
  )
}

/** A declared overlap has no weight, and counts as a middling one. */
export function overlapsOf(key: string, graph: Graph): { key: string; weight: number }[] {
  return [...graph.outgoing(key, 'overlaps-with'), ...graph.incoming(key, 'overlaps-with')].map(
    ({ from, to, weight = 0.5 }) => ({
      key: from === key ? to : from,
      weight,
    }),
  )
}
