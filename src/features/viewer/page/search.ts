import { groupBy, uniqueBy } from '../../../base/collections.ts'
import { oncePerKey, oncePerObject } from '../../../base/once.ts'
import type { GraphNode } from '../../../graph/map.ts'
import { termOf, wordsOf } from '../../../text/tokenizer.ts'
import { nameOf } from './model.ts'

/** The stemmer keeps British and American spellings apart, so both sides are brought to one. */
const americanised = (word: string): string =>
  word
    .replace(/(?<=\w{3})mme(?=s?$)/, 'm')
    .replace(/(?<=\w{3})our(?=(?:s|ed|ing|al)?$)/, 'or')
    .replace(/(?<=\w{3}[iy])s(?=(?:e[sdr]?|ing|ations?)$)/, 'z')
    .replace(/(?<=\w{3}og)ue(?=s?$)/, '')

const stemOf = oncePerKey((word: string): string => termOf(americanised(word)))

/** Each word and each stem after a space. A stem ends in "$", so that only the whole of it matches. */
function searchable(text: string): string {
  return wordsOf(text)
    .map((word) => ` ${word} ${stemOf(word)}$`)
    .join('')
}

const writtenOf = ({ id, description, aliases = [], triggers = [] }: GraphNode): string =>
  [id, description, ...aliases, ...triggers].join(' ')
const wholeTextOf = oncePerObject((node: GraphNode) => searchable(writtenOf(node)))
const nameTextOf = oncePerObject((node: GraphNode) => searchable(nameOf(node)))

/** A word is found in any of its forms, and at the start of a longer one, since it may be half typed. */
function has(text: string, word: string): boolean {
  const singular = word.replace(/(?<=\w{3})s$/, '')
  return text.includes(` ${singular}`) || (stemOf(word) !== '' && text.includes(` ${stemOf(word)}$`))
}

export interface SearchResult {
  nodes: GraphNode[]
  /** No node has every word, so these are the ones with the most. */
  isPartial: boolean
}

/** Those with the words in their name come first. */
export function searched(nodes: GraphNode[], search: string): SearchResult {
  const typed = search.trim().toLowerCase()
  if (!typed) return { nodes, isPartial: false }
  const all = wordsOf(typed)
  // A sign or a single Chinese character is no word to the tokenizer.
  if (all.length === 0) return { nodes: nodes.filter((node) => writtenOf(node).includes(typed)), isPartial: false }
  // In a search, "go" is the language and not the verb.
  const telling = all.filter((word) => word === 'go' || stemOf(word))
  const words = uniqueBy(telling.length > 0 ? telling : all, (word) => stemOf(word) || word)
  const countIn = (text: string): number => words.filter((word) => has(text, word)).length

  const byCount = groupBy(nodes, (node) => countIn(wholeTextOf(node)))
  const most = Math.max(1, ...byCount.keys())
  const isNamed = (node: GraphNode): boolean =>
    [nameOf(node), node.id].some((name) => wordsOf(name).join() === all.join())
  const byRank = groupBy(byCount.get(most) ?? [], (node) => countIn(nameTextOf(node)) + Number(isNamed(node)))
  return { nodes: [...byRank].sort(([a], [b]) => b - a).flatMap(([, group]) => group), isPartial: most < words.length }
}
