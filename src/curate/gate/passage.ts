import { oneLine, shorten } from '../../base/text.ts'
import type { Document } from '../../host/inventory.ts'
import { wordsOf } from '../../suggest/tokenizer.ts'

const LONGEST_QUOTE = 120
/** Shorter lines are stock headings. */
const FEWEST_WORDS = 5

export interface Passage {
  text: string
  /** In the candidate's file, and in the entry's. */
  line: number
  otherLine: number
}

/** The longest line that both files have, for a reviewer to start from. */
export function sharedPassage(candidate: Document, other: Document): Passage | undefined {
  const otherLines = new Map(linesOf(other).map(({ words, line }) => [words.join(' '), line]))
  const [longest] = linesOf(candidate)
    .sort((a, b) => b.words.length - a.words.length)
    .flatMap(({ words, text, line }) => {
      const otherLine = otherLines.get(words.join(' '))
      return otherLine ? [{ text, line, otherLine }] : []
    })
  return longest && { ...longest, text: shorten(oneLine(longest.text), LONGEST_QUOTE) }
}

function linesOf({ body, bodyLine }: Document): { text: string; words: string[]; line: number }[] {
  return body
    .split('\n')
    .map((text, at) => ({ text, words: wordsOf(text), line: bodyLine + at }))
    .filter(({ words }) => words.length >= FEWEST_WORDS)
}
