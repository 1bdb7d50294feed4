import type { Entry } from '../../host/inventory.ts'
import type { Edge } from '../map.ts'

export function inferOverlaps(_entries: Entry[], _tags: Edge[]): Edge[] {
  return []
}
