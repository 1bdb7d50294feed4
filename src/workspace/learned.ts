import type { Edge } from '../graph/map.ts'
import type { Disk } from '../host/disk.ts'
import type { Place } from '../state/place.ts'

export function readLearned(_disk: Disk, _place: Place): { edges: Edge[]; words?: Map<string, string[]> } {
  return { edges: [] }
}
