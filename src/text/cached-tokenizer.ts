import { oncePerKey } from '../base/once.ts'
import { termOf, wordsOf } from './tokenizer.ts'

const knownTermOf = oncePerKey(termOf)

/** The tokenizer, for whole libraries: stemming is most of its cost, and a library repeats its words. */
export function tokenize(text: string): string[] {
  return wordsOf(text).map(knownTermOf).filter(Boolean)
}
