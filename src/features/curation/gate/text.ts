import type { Bag } from '../../../graph/likeness.ts'
import { termOf, wordsOf } from '../../../text/tokenizer.ts'

/** Four terms in a row hardly ever meet by chance, and survive rewrapping, reformatting and small edits. */
const PHRASE_LENGTH = 4
/** Keeps a hash among V8's small integers. */
const HASH_MASK = 0x3fffffff

export interface Text {
  /** A hash for each run of terms, in order. */
  phrases: Int32Array
  bag: Bag
}

/** Hashes compare only between texts of one reader. */
export function textReader(): (body: string) => Text {
  const numbers = new Map<string, number>()
  const terms: string[] = []
  const byWord = new Map<string, number>()
  const numberOf = (word: string): number => {
    const known = byWord.get(word)
    if (known !== undefined) return known
    const term = termOf(word)
    const number = term ? (numbers.get(term) ?? terms.push(term) - 1) : -1
    numbers.set(term, number)
    byWord.set(word, number)
    return number
  }

  return (body) => {
    const sequence: number[] = []
    const counts = new Map<number, number>()
    for (const word of wordsOf(body)) {
      const number = numberOf(word)
      if (number < 0) continue
      sequence.push(number)
      counts.set(number, (counts.get(number) ?? 0) + 1)
    }
    const bag: Bag = new Map()
    counts.forEach((count, number) => {
      bag.set(terms[number] ?? '', 1 + Math.log(count))
    })
    return { phrases: phrasesIn(sequence), bag }
  }
}

function phrasesIn(sequence: number[]): Int32Array {
  const phrases = new Int32Array(Math.max(0, sequence.length - PHRASE_LENGTH + 1))
  for (let start = 0; start < phrases.length; start++) {
    let hash = 0
    for (let at = start; at < start + PHRASE_LENGTH; at++) {
      hash = Math.imul(hash + (sequence[at] ?? 0) + 1, 0x9e3779b1)
      hash ^= hash >>> 15
    }
    phrases[start] = hash & HASH_MASK
  }
  return phrases
}
