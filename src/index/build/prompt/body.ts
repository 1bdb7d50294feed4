import { pairCode, termHash } from '../../../suggest/prompt/records.ts'
import { tokenize } from '../../../text/cached-tokenizer.ts'
import { bodyPassages } from './passages.ts'

/** An entry's body as terms. */
export interface Body {
  counts: Map<string, number>
  headings: Map<string, number>
  pairs: Uint32Array
  length: number
}

/** A hook reads and checks the pairs of each shortlisted entry. */
const MOST_PAIRS = 1000

export function bodyOf(text: string): Body {
  const passages = bodyPassages(text)
  const headings = tokenize(passages.headings)
  const usage = tokenize(passages.usage)
  const prose = tokenize(passages.prose)
  const terms = headings.concat(usage, prose, tokenize(passages.code))
  return {
    counts: countsOf(terms),
    headings: countsOf(headings),
    pairs: pairsOf(headings.concat(usage), prose),
    length: terms.length,
  }
}

/** A pair is stressed if it stands in the outline, or twice in the prose. */
function pairsOf(outline: string[], prose: string[]): Uint32Array {
  const stressed = new Map<number, boolean>()
  for (const terms of [outline, prose]) {
    const hashes = terms.map(termHash)
    for (let at = 1; at < hashes.length; at++) {
      const code = pairCode(hashes[at - 1] ?? 0, hashes[at] ?? 0)
      if (stressed.has(code)) stressed.set(code, true)
      else if (stressed.size < MOST_PAIRS) stressed.set(code, terms === outline)
    }
  }
  const record = new Uint32Array(1 + stressed.size)
  let front = 0
  let back = record.length
  stressed.forEach((isStressed, code) => {
    record[isStressed ? ++front : --back] = code
  })
  record[0] = front
  return record
}

export function countsOf(terms: string[]): Map<string, number> {
  const counts = new Map<string, number>()
  for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1)
  return counts
}
