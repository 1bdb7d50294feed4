import { nodeKey } from '../graph/map.ts'
import type { Records } from '../index/writer.ts'
import type { IndexInput } from './input.ts'

export function failureRecords({ graph, catalog, routable }: IndexInput): Records {
  const cards = new Map(routable.map(({ card }) => [card.key, card]))
  const conditions = Object.entries(catalog.conditions).map(([condition, { label, signs, literals }]) => ({
    condition,
    label,
    literals:
      literals ?? Object.values(signs ?? {}).flatMap((lines) => lines.map((line) => line.replace(/^\^|<n>.*/g, ''))),
    fixers: graph
      .incoming(nodeKey('condition', condition), 'remediates')
      .flatMap(({ from }) => (graph.tags(from, 'stack').length ? [] : (cards.get(from) ?? []))),
  }))
  return new Map([['conditions', conditions]])
}
