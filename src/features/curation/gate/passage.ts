import { oncePerObject } from '../../../base/once.ts'
import { oneLine, shorten } from '../../../base/text.ts'
import type { Document } from '../../../entry/entry.ts'
import { wordsOf } from '../../../text/tokenizer.ts'

const LONGEST_QUOTE = 120
/** Shorter lines are stock headings. */
const FEWEST_WORDS = 5

export interface Passage {
  text: string
  /** In the candidate's file, and in the entry's. */
  line: number
  otherLine: number
}

interface Line {
  text: string
  line: number
}

/** The longest line that both files have, for a reviewer to start from. */
export function sharedPassage(candidate: Document, other: Document): Passage | undefined {
  const otherLines = linesOf(other)
  for (const [words, { text, line }] of linesOf(candidate)) {
    const otherLine = otherLines.get(words)?.line
    if (otherLine) return { text: shorten(oneLine(text), LONGEST_QUOTE), line, otherLine }
  }
  return undefined
}

/** By their words, the longest first. A file may be in many pairs. */
const linesOf = oncePerObject(
  (document: Document): Map<string, Line> =>
    new Map(
      document.body
        .split('\n')
        .map((text, at) => ({ text, words: wordsOf(text), line: document.bodyLine + at }))
        .filter(({ words }) => words.length >= FEWEST_WORDS)
        .sort((a, b) => b.words.length - a.words.length)
        .map(({ text, words, line }) => [words.join(' '), { text, line }]),
    ),
)
