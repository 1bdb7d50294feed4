import { fieldsOf } from '../base/values.ts'
import type { Disk } from '../claude/discovery/disk.ts'
import type { Place } from '../claude/place.ts'
import type { Edge } from '../graph/map.ts'
import { usageFolder } from '../state/files.ts'

export const LEARNED_VERSION = 1

/** Every change to it rebuilds the indexes. */
export const learnedFile = (place: Place): string => `${usageFolder(place)}/learned.json`

export interface LearnedEdge {
  type: 'follows' | 'usage-cooccurs'
  from: string
  to: string
  sessions: number
  lift: number
}

export function readLearned(disk: Disk, place: Place): Edge[] {
  const file = learnedFile(place)
  return learnedEdgesIn(disk.json(file)).map((edge) => ({ ...edge, origin: 'mined', file }))
}

/** Leaves out what is damaged: it would make the whole map invalid. */
export function learnedEdgesIn(json: unknown): LearnedEdge[] {
  const { version, edges } = fieldsOf(json)
  if (version !== LEARNED_VERSION || !Array.isArray(edges)) return []
  return edges.flatMap((edge): LearnedEdge[] => {
    const { type, from, to, sessions, lift } = fieldsOf(edge)
    const isKnown = type === 'follows' || type === 'usage-cooccurs'
    const hasEnds = typeof from === 'string' && typeof to === 'string'
    const hasFigures = typeof sessions === 'number' && typeof lift === 'number'
    return isKnown && hasEnds && hasFigures ? [{ type, from, to, sessions: Math.round(sessions), lift }] : []
  })
}
