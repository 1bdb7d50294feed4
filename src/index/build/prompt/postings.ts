import foreignStopWords from '../../../../catalog/stop-words.json' with { type: 'json' }
import {
  BYTE,
  CHAT_SHIFT,
  ENTRY_SHIFT,
  FIELD_SHIFT,
  HAS_RELATIONS,
  STEPS_PER_UNIT,
  SUMMARY_FIELD,
} from '../../../suggest/prompt/records.ts'
import { termCodesIn } from '../../../text/terms.ts'
import { termCode } from '../../../text/tokenizer.ts'
import type { Analysis } from './analysis.ts'
import type { Vocabulary } from './vocabulary.ts'

/** Bounds a hook's work at any library size. What is cut off is passing mentions of common words. */
const MOST_POSTINGS = 64

/** The record of every term: the library's, the priors', and those that only lead to others. */
export function termRecords(
  analyses: Analysis[],
  vocabulary: Vocabulary,
  relations: Map<string, unknown>,
): Map<number, Uint32Array> {
  const postings = new Map<number, number[]>()
  const related = new Set(Array.from(relations.keys(), termCode))
  for (const term of [...vocabulary.codes, ...related]) postings.set(term, [])
  analyses.forEach(({ uses: { codes, fields, impacts } }, entry) => {
    codes.forEach((term, at) => {
      postings
        .get(term)
        ?.push((entry << ENTRY_SHIFT) | ((fields[at] ?? 0) << FIELD_SHIFT) | quantised(impacts[at] ?? 0))
    })
  })

  const records = new Map<number, Uint32Array>()
  for (const [term, list] of postings) {
    const { weight, chat } = vocabulary.statisticsOf(term)
    const header = quantised(weight) | (quantised(chat) << CHAT_SHIFT) | (related.has(term) ? HAS_RELATIONS : 0)
    const record = new Uint32Array(1 + Math.min(list.length, MOST_POSTINGS))
    record[0] = header
    record.set(list.sort((a, b) => priorityOf(b) - priorityOf(a)).slice(0, MOST_POSTINGS), 1)
    records.set(term, record)
  }
  for (const term of termCodesIn(Object.values(foreignStopWords).join(' '))) records.set(term, Uint32Array.of(0))
  return records
}

/** At least 1, which keeps a weak match apart from none. */
function quantised(value: number): number {
  return Math.max(1, Math.min(BYTE, Math.round(value * STEPS_PER_UNIT)))
}

/** The upper bit of the field, which is set for names and descriptions, and then the impact. */
function priorityOf(posting: number): number {
  return posting & ((SUMMARY_FIELD << FIELD_SHIFT) | BYTE)
}
