import { unique } from '../../base/collections.ts'
import type { Graph } from '../../graph/graph.ts'
import type { Edge } from '../../graph/map.ts'
import { type SuccessorRecord, successorKey } from '../../suggest/successor.ts'
import type { Records } from '../format.ts'
import type { IndexInput, Routable } from './routable.ts'

/** The best, and stand-ins for muted ones. */
const MOST_SUCCESSORS = 4

export function successorRecords({ graph, routable }: IndexInput): Records {
  const cards = new Map(routable.map(({ card }) => [card.key, card]))
  const keyOf = ({ card }: Routable, name: string): string =>
    successorKey({ name, kind: card.kind === 'agent' ? 'agent' : 'skill' })
  const records: Records = new Map()
  for (const item of routable) {
    const next = successorsOf(item.card.key, graph).flatMap((key) => cards.get(key) ?? [])
    const record: SuccessorRecord = { used: item.card, next: next.slice(0, MOST_SUCCESSORS) }
    records.set(keyOf(item, item.card.id), record)
  }
  for (const item of routable)
    for (const alias of item.entry.aliases)
      if (!records.has(keyOf(item, alias))) records.set(keyOf(item, alias), item.card.id)
  return records
}

/** Declared, then mined, then inferred. */
function successorsOf(key: string, graph: Graph): string[] {
  const designed = graph.outgoing(key, 'precedes').sort(strongestFirst)
  const targets = (origin: Edge['origin']): string[] =>
    designed.filter((edge) => edge.origin === origin).map(({ to }) => to)
  const mined = graph.incoming(key, 'follows').sort(strongestFirst)
  const keys = unique([...targets('declared'), ...mined.map(({ from }) => from), ...targets('inferred')])
  return keys.filter((next) => next !== key)
}

function strongestFirst(a: Edge, b: Edge): number {
  const lead = (field: 'sessions' | 'lift' | 'weight' | 'line'): number => (b[field] ?? 0) - (a[field] ?? 0)
  return lead('sessions') || lead('lift') || lead('weight') || -lead('line')
}
