/** The map's edges in plain words. */

import { percent, rounded } from '../../../base/numbers.ts'
import { plural } from '../../../base/text.ts'
import type { Edge, EdgeType } from '../../../graph/map.ts'
import type { Link } from './model.ts'

/** How each edge reads from its start and from its end. One wording alone reads the same from both. */
const WORDINGS: Record<EdgeType, [forward: string, backward?: string]> = {
  contains: ['contains', 'part of'],
  tagged: ['is about', 'is the subject of'],
  'fork-of': ['copied from', 'copied as'],
  supersedes: ['newer version of', 'older version of'],
  replaces: ['replaces', 'replaced by'],
  'overlaps-with': ['overlaps with'],
  'depends-on': ['needs', 'needed by'],
  extends: ['builds on', 'is the base of'],
  precedes: ['comes before', 'comes after'],
  follows: ['often used after', 'often used before'],
  'usage-cooccurs': ['often used with'],
  augments: ['improves', 'improved by'],
  remediates: ['helps to fix', 'fixed with'],
  serves: ['made for', 'done with'],
  produces: ['produces', 'produced by'],
  consumes: ['takes as input', 'is the input of'],
  'related-to': ['related to'],
  'variant-of': ['variant of', 'has the variant'],
  references: ['refers to', 'referred to by'],
}

export const ORIGIN_WORDS: Record<Edge['origin'], string> = {
  structural: 'from the folders',
  declared: 'stated',
  inferred: 'read from the text',
  mined: 'from your sessions',
}

export const wordingOf = (type: EdgeType): string => WORDINGS[type][0]

export const isMutual = (type: EdgeType): boolean => WORDINGS[type].length === 1

/** Filing an entry under a plugin or tag says less than a relation between two entries. */
export const isFiling = (type: EdgeType): boolean => type === 'contains' || type === 'tagged'

export function relationOf({ edge, isOutgoing }: Link): string {
  return (isOutgoing ? undefined : WORDINGS[edge.type][1]) ?? wordingOf(edge.type)
}

const TAG_SOURCES = new Map([
  ['name', 'The name'],
  ['plugin', 'The plugin’s name'],
  ['description', 'The description'],
])

/** Why the map has this edge, as a sentence. */
export function reasonOf({ type, origin, evidence = '', weight, sessions = 0, lift }: Edge): string {
  if (origin === 'structural') return type === 'contains' ? 'It comes with the plugin.' : 'Its files show this.'
  if (origin === 'declared') return 'Someone wrote this down here:'
  if (origin === 'mined') {
    const odds = lift ? `, ${rounded(lift, 1)} times as often as otherwise` : ''
    return `Used ${type === 'follows' ? 'one after the other' : 'together'} in ${sessions} of your sessions${odds}.`
  }
  if (type === 'overlaps-with') return `${percent(weight ?? 1)} alike${evidence && `. Words in common: ${evidence}`}.`
  const [, prefix = '', rest = evidence] = /^([^\s:]+): (.*)/s.exec(evidence) ?? []
  if (type === 'tagged') return `${TAG_SOURCES.get(prefix) ?? 'The text'} mentions “${rest}”.`
  if (type === 'serves') return `Its purpose reads: “${rest}”`
  return evidence ? `The text says: “${evidence.replace(/^[-*] |\*\*/g, '')}”` : 'The text suggests this.'
}

/** Relations first, then tags and plugins; the strongest of each first. */
export function byInterest({ edge: a }: Link, { edge: b }: Link): number {
  const filing = Number(isFiling(a.type)) - Number(isFiling(b.type))
  return filing || a.type.localeCompare(b.type) || (b.weight ?? 1) - (a.weight ?? 1)
}

export function hiddenByFilter(count: number): string {
  return `The relation filter hides ${plural(count, 'other relation')}.`
}
