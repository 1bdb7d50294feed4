import type { Index } from '../../index/format.ts'
import { spellingKey } from './records.ts'

/** Among shorter terms, one slip too often makes another real word. */
export const SHORTEST_MENDED = 6

/** The term of some entry's name or description that is one slip away from this one. */
export function mended(term: string, index: Index): string | undefined {
  return index.json<string[]>(spellingKey(term))?.find((known) => isOneSlip(term, known))
}

/** Two letters swapped, or one changed, dropped or added. */
function isOneSlip(a: string, b: string): boolean {
  let at = 0
  while (at < a.length && a[at] === b[at]) at++
  const restA = a.slice(at + 1)
  const restB = b.slice(at + 1)
  if (restA === restB || restA === b.slice(at) || restB === a.slice(at)) return true
  return a[at] === b[at + 1] && a[at + 1] === b[at] && restA.slice(1) === restB.slice(1)
}
