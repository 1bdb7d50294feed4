import { ENTRY_KINDS } from '../index/card.ts'
import type { GraphNode } from './map.ts'

// Apart from map.ts, so that the viewer's page does not bundle the schemas.

export const ACCESS_NOTES = { model: '', user: 'user only', read: 'local only', none: 'cannot be invoked' }

export function isEntryNode(node: GraphNode): boolean {
  return ENTRY_KINDS.some((kind) => kind === node.kind)
}
