import type { Card } from '../../index/card.ts'
import type { Index } from '../../index/reader.ts'
import { tokenize } from '../tokenizer.ts'

/** One reason for a match: a word of the prompt, and where the entry has it. */
export interface Signal {
  kind: string
  text: string
}

export interface Candidate {
  card: Card
  /** From 0 to 1. */
  confidence: number
  signals: Signal[]
}

export function rank(text: string, index: Index, limit: number): Candidate[] {
  const terms = [...new Set(tokenize(text.slice(0, 1000)))].slice(0, 48)
  const found = new Map<number, { score: number; signals: Signal[] }>()
  for (const term of terms)
    for (const posting of index.words(term) ?? []) {
      const match = found.get(posting >>> 8) ?? { score: 0, signals: [] }
      match.score += (posting & 255) / 255
      match.signals.push({ kind: 'word', text: term })
      found.set(posting >>> 8, match)
    }
  return [...found]
    .sort((a, b) => b[1].score - a[1].score)
    .slice(0, limit)
    .flatMap(([entry, { score, signals }]) => {
      const card = index.json<Card>(`#${entry}`)
      return card ? [{ card, confidence: Math.min(1, score / terms.length ** 0.6), signals }] : []
    })
}
