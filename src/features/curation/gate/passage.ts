import { oncePerObject } from '../../../base/once.ts'
import { readText } from '../../../base/read.ts'
import { oneLine, shorten } from '../../../base/text.ts'
import type { Entry } from '../../../entry/entry.ts'
import { LARGEST_DOCUMENT } from '../../../entry/reading-cache.ts'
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
export function sharedPassage(candidate: Entry, other: Entry): Passage | undefined {
  const otherLines = linesOf(other)
  for (const [words, { text, line }] of linesOf(candidate)) {
    const otherLine = otherLines.get(words)?.line
    if (otherLine) return { text: shorten(oneLine(text), LONGEST_QUOTE), line, otherLine }
  }
  return undefined
}

/** By their words, the longest first. A quotation needs the file itself, and a file may be in many pairs. */
const linesOf = oncePerObject(({ path, reading }: Entry): Map<string, Line> => {
  const lines = (readText(path, LARGEST_DOCUMENT) ?? '')
    .split('\n')
    .map((text, at) => ({ text, words: wordsOf(text), line: at + 1 }))
  return new Map(
    lines
      .filter(({ words, line }) => line >= reading.bodyLine && words.length >= FEWEST_WORDS)
      .sort((a, b) => b.words.length - a.words.length)
      .map(({ text, words, line }) => [words.join(' '), { text, line }]),
  )
})
