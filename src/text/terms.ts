/** The tokenizer for whole libraries, which remembers each word: stemming is most of its cost. */

import { oncePerKey } from '../base/once.ts'
import { addWords, termCode, termOf, wordsOf, writtenWordsOf } from './tokenizer.ts'

export const knownTermOf = oncePerKey(termOf)

/** By the word as it was written. */
const knownCodes = new Map<string, number[]>()

export function termsIn(text: string): string[] {
  return wordsOf(text).map(knownTermOf).filter(Boolean)
}

export function termCodesIn(text: string): number[] {
  const written = writtenWordsOf(text)
  const codes: number[] = []
  for (let at = 0; at < written.length; at++) {
    const own = knownCodes.get(written[at] ?? '') ?? codesAt(written, at)
    for (let part = 0; part < own.length; part++) codes.push(own[part] ?? 0)
  }
  return codes
}

function codesAt(written: string[], at: number): number[] {
  const words: string[] = []
  addWords(words, written, at)
  const codes = words.map(knownTermOf).filter(Boolean).map(termCode)
  if (written[at]?.toLowerCase() !== 'go') knownCodes.set(written[at] ?? '', codes)
  return codes
}
