import { termOf, wordsOf } from './tokenizer.ts'

const known = new Map<string, string>()

/** The tokenizer, for whole libraries: stemming is most of its cost, and a library repeats its words. */
export function tokenize(text: string): string[] {
  const terms: string[] = []
  for (const word of wordsOf(text)) {
    let term = known.get(word)
    if (term === undefined) {
      term = termOf(word)
      known.set(word, term)
    }
    if (term) terms.push(term)
  }
  return terms
}
