/** What the prompt index holds. The indexer writes these records and the ranker reads them. */
import type { Card } from '../../index/card.ts'
import type { RankerModel } from './model.ts'

/** A term's key is its code. The other keys are texts. */
export const LIBRARY_KEY = '$'
export const profileKey = (entry: number): string => `#${entry}`
export const pairsKey = (entry: number): string => `%${entry}`
export const meaningKey = (entry: number): string => `@${entry}`
export const stackNamesKey = (term: string): string => `~${term}`
export const nameKey = (words: string[]): string => `=${words.join(' ')}`

export const saying = (words: string[]): string => ` ${words.join(' ')} `

/** A word and most of its slips of the finger share their first letter and their set of consonants. */
export function spellingKey(term: string): string {
  let consonants = 0
  for (let at = 1; at < term.length; at++)
    if (!'aeiouy'.includes(term.charAt(at))) consonants |= 1 << term.charCodeAt(at)
  return `?${term[0]}${consonants}`
}

/** An entry's pairs record is the number of pairs that it stresses, their codes, and then the codes of the rest. */
export function pairCode(firstHash: number, secondHash: number): number {
  return (Math.imul(firstHash, 0x01000193) ^ secondHash) & 0x3fffffff
}

export interface Library {
  size: number
  /** The weight of a term that neither the library nor the prior knows. */
  unknownWeight: number
  model: RankerModel
  /** The words that owners set as keywords, each with its entry's place. */
  keywords: [words: string, entry: number][]
}

/** What the second stage knows of an entry. Texts are terms, with a space before and after each. */
export interface Profile {
  /** More than one where an entry has copies. */
  cards: Card[]
  augmenters?: Card[]
  /** Each term of the name, and how much it is a subject such as a product. */
  name: { term: string; subject: number }[]
  summary: string
  excluded: string
  /** The phrases that its owner lists as triggers. */
  triggers: string[][]
  /** The triggers as words, stop words included, with a space before and after each. */
  sayings: string[]
  /** The narrowest of its stacks, and the languages that they belong to. */
  stacks: string[]
  languages: string[]
  /** The places of entries for the same requests, each with the chance that it serves where this one does. */
  twins?: [entry: number, likeness: number][]
  /** The number of terms in the whole entry. */
  size: number
  confidence: number
}

/** A stack that a term names, alone or with the `next`. */
export interface StackName {
  next?: string
  /** With those that it implies. */
  stacks: string[]
  languages: string[]
}

/**
 * A term's record is a header word and then its postings, strongest first.
 *
 *   header   weight (8 bits), whether it names a stack (1)
 *   posting  impact (8 bits), field (2), entry (22)
 */
export const FIELDS = ['body', 'heading', 'description', 'name'] as const
export const BYTE = 255
export const STEPS_PER_UNIT = 64
export const NAMES_STACK = 1 << 8
export const FIELD_SHIFT = 8
export const FIELD_MASK = 3
export const ENTRY_SHIFT = 10
/** Fields from this one up are the entry's own account of what it is for. */
export const SUMMARY_FIELD = FIELDS.indexOf('description')
