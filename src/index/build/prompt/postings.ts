import foreignStopWords from '../../../../catalog/stop-words.json' with { type: 'json' }
import {
  BYTE,
  ENTRY_SHIFT,
  FIELD_SHIFT,
  NAMES_STACK,
  STEPS_PER_UNIT,
  SUMMARY_FIELD,
} from '../../../suggest/prompt/records.ts'
import { termCodesIn } from '../../../text/terms.ts'
import type { Records } from '../../format.ts'
import type { Analysis } from './analysis.ts'
import type { Vocabulary } from './vocabulary.ts'

/** Bounds a hook's work at any library size. What is cut off is passing mentions of common words. */
const MOST_POSTINGS = 64
const ENTRY_BITS = 32 - ENTRY_SHIFT
const LAST_ENTRY = 2 ** ENTRY_BITS - 1

/** The record of every term of the vocabulary. `naming` are the codes of those that also name a stack. */
export function termRecords(analyses: Analysis[], vocabulary: Vocabulary, naming: Set<number>): Records {
  const { terms, numbers, holders } = vocabulary
  // One array holds every term's header and postings, since a library has a hundred thousand terms.
  const all = new Uint32Array(terms.size + numbers.length)
  const ends = new Int32Array(terms.size)
  for (let term = 0, start = 0; term < terms.size; start += 1 + (holders[term++] ?? 0)) ends[term] = start + 1
  let use = 0
  analyses.forEach(({ uses: { fields, impacts } }, entry) => {
    for (let at = 0; at < fields.length; at++) {
      const term = numbers[use++] ?? 0
      const end = ends[term] ?? 0
      all[end] = sortKeyOf(entry, fields[at] ?? 0, quantised(impacts[at] ?? 0))
      ends[term] = end + 1
    }
  })

  const records: Records = new Map()
  for (let term = 0; term < terms.size; term++) {
    const code = terms.codes[term] ?? 0
    const count = holders[term] ?? 0
    const start = (ends[term] ?? 0) - count
    if (count > 1) all.subarray(start, start + count).sort()
    const end = start + Math.min(count, MOST_POSTINGS)
    for (let at = start; at < end; at++) all[at] = postingOf(all[at] ?? 0)
    all[start - 1] = quantised(vocabulary.weightOf(term)) | (naming.has(code) ? NAMES_STACK : 0)
    records.set(code, all.subarray(start - 1, end))
  }
  for (const code of termCodesIn(Object.values(foreignStopWords).join(' '))) records.set(code, Uint32Array.of(0))
  return records
}

/** At least 1, which keeps a weak match apart from none. */
function quantised(value: number): number {
  return Math.max(1, Math.min(BYTE, Math.round(value * STEPS_PER_UNIT)))
}

/** A posting with its bits in an order that sorts natively: names and descriptions first, then by impact, then by entry. */
function sortKeyOf(entry: number, field: number, impact: number): number {
  return ((field < SUMMARY_FIELD ? 1 : 0) << 31) | ((BYTE - impact) << (ENTRY_BITS + 1)) | (entry << 1) | (field & 1)
}

function postingOf(sortKey: number): number {
  const field = (sortKey >>> 31 ? 0 : SUMMARY_FIELD) | (sortKey & 1)
  const impact = BYTE - ((sortKey >>> (ENTRY_BITS + 1)) & BYTE)
  return (((sortKey >>> 1) & LAST_ENTRY) << ENTRY_SHIFT) | (field << FIELD_SHIFT) | impact
}
