import type { EdgeType } from '../../../graph/map.ts'
import type { Link } from './model.ts'

/** How each edge reads from its far end. Those that are missing read the same from both. */
const REVERSED: Partial<Record<EdgeType, string>> = {
  contains: 'part of',
  tagged: 'tags',
  'fork-of': 'forked as',
  supersedes: 'superseded by',
  replaces: 'replaced by',
  'depends-on': 'needed by',
  extends: 'extended by',
  precedes: 'comes after',
  follows: 'followed by',
  augments: 'augmented by',
  remediates: 'remediated by',
  serves: 'served by',
  produces: 'produced by',
  consumes: 'consumed by',
  'variant-of': 'has variant',
  references: 'referenced by',
}

export const isMutual = (type: EdgeType): boolean => !REVERSED[type]

/** Filing an entry under a plugin or tag says less than a relation between two entries. */
export const isFiling = (type: EdgeType): boolean => type === 'contains' || type === 'tagged'

export function relationOf({ edge, isOutgoing }: Link): string {
  return (isOutgoing ? undefined : REVERSED[edge.type]) ?? edge.type.replace('-', ' ')
}

/** Relations first, then tags and plugins; the strongest of each first. */
export function byInterest({ edge: a }: Link, { edge: b }: Link): number {
  const filing = Number(isFiling(a.type)) - Number(isFiling(b.type))
  return filing || a.type.localeCompare(b.type) || (b.weight ?? 1) - (a.weight ?? 1)
}
