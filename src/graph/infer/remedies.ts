import type { Entry } from '../../host/inventory.ts'
import type { Catalog } from '../catalog.ts'
import { type Edge, nodeKey } from '../map.ts'

export function inferRemedies(entries: Entry[], catalog: Catalog): Edge[] {
  return Object.entries(catalog.conditions).flatMap(([slug, { problems }]) => {
    if (!problems) return []
    const pattern = new RegExp(`\\b(?:fix|resolv|debug)[^.]{0,60}(?:${problems.join('|')})`, 'i')
    return entries.flatMap((entry): Edge[] => {
      const evidence = pattern.exec(entry.description)?.[0]
      const to = nodeKey('condition', slug)
      return evidence
        ? [{ type: 'remediates', from: entry.key, to, origin: 'inferred', file: entry.path, evidence, weight: 0.5 }]
        : []
    })
  })
}
