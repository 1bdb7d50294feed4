/** The tokenizer for whole libraries, which remembers each word: stemming is most of its cost. */
import { oncePerKey } from '../base/once.ts'
import { termCode, termOf, wordsOf } from './tokenizer.ts'

const NO_TERM = -1

export const knownTermOf = oncePerKey(termOf)

const knownCodeOf = oncePerKey((word: string): number => {
  const term = termOf(word)
  return term ? termCode(term) : NO_TERM
})

export function termsIn(text: string): string[] {
  return wordsOf(text).map(knownTermOf).filter(Boolean)
}

export function termCodesIn(text: string): number[] {
  return wordsOf(text)
    .map(knownCodeOf)
    .filter((code) => code !== NO_TERM)
}
