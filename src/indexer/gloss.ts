import { oneLine, shorten } from '../base/text.ts'

const LONGEST_GLOSS = 100

/** A few printable words on what an entry is for. */
export function glossOf(description: string): string {
  const sentence =
    oneLine(description.slice(0, 1000))
      .replaceAll('`', '')
      .split(/(?<=[.!?])\s/, 1)[0] ?? ''
  return shorten(sentence.replace(/^use (?:this skill )?(?:when|for) /i, '').replace(/[.!?]+$/, ''), LONGEST_GLOSS)
}
