import type { Numbering } from '../../../base/numbering.ts'
import { numbering, numberOf } from '../../../base/numbering.ts'
import type { Reading } from '../../../entry/reading.ts'
import { termsOf } from '../../../entry/reading.ts'
import { derivedFrom } from '../../../entry/reading-cache.ts'
import type { Weighted } from '../../../suggest/prompt/meaning.ts'
import { pairCode, SUMMARY_FIELD, saying } from '../../../suggest/prompt/records.ts'
import { termsIn } from '../../../text/terms.ts'
import { termCode, wordsOf } from '../../../text/tokenizer.ts'
import type { Routable } from '../routable.ts'

/** An entry's text as terms. */
export interface Analysis extends SummaryTerms {
  /** The different terms of its name and summary. */
  summaryTerms: Set<string>
  /** The entry's pairs record. */
  pairs: Uint32Array
  uses: Uses
  length: number
}

interface SummaryTerms {
  name: string[]
  /** Sentences of the description, triggers and search words. */
  summary: string[][]
  triggers: string[][]
  sayings: string[]
  excluded: string[]
}

/** How an entry uses each of its terms, those of the summary first. Columns, since a library has millions of these. */
interface Uses {
  codes: Uint32Array
  counts: Uint16Array
  /** The best of the `FIELDS` that hold the term. */
  fields: Uint8Array
  impacts: Float32Array
}

/** What each kind of use adds to an impact. A mere mention is worth about a third of a place in the description. */
const IMPACT = { mention: 0.7, repetition: 0.8, heading: 0.2, summary: 0.45, summaryRepetition: 0.2, name: 0.2 }
/** In an entry of the usual length, the counts at which a mention and a repetition earn half their impact. */
const HALF_COUNT = { mention: 1.05, repetition: 6.3 }
/** In terms, with a padding that keeps a stub from looking focused. Fixed, so that impacts mean the same in any library. */
const LENGTH = { usual: 1200, padding: 400 }
const SUMMARY_LENGTH = { usual: 20, padding: 5 }
const MOST_TRIGGERS = 60
const MOST_MEANING_TERMS = 100
/** A hook reads and checks the pairs of each shortlisted entry. */
const MOST_PAIRS = 1000

/** One run indexes most entries twice: for the project and for the user. */
const analyses = new WeakMap<Reading, { text: string; analysis: Analysis }>()

/** Differs where the analyses of one reading would. */
export function analysisInputs({ entry, searchWords }: Routable): string {
  return JSON.stringify([entry.name, entry.triggers, searchWords])
}

export function analyse(routable: Routable): Analysis {
  const { reading } = routable.entry
  const text = analysisInputs(routable)
  const earlier = analyses.get(reading)
  if (earlier?.text === text) return earlier.analysis
  const analysis = analysisOf(
    reading,
    derivedFrom(reading, 'summary', text, () => summaryTermsOf(routable)),
  )
  analyses.set(reading, { text, analysis })
  return analysis
}

function summaryTermsOf({ entry, searchWords }: Routable): SummaryTerms {
  const { wanted, examples, excluded } = entry.reading.summary
  const triggers = termLists(entry.triggers)
  return {
    name: termsIn(entry.name),
    summary: [...[...wanted, ...examples].map(termsIn), ...triggers, ...searchWords.map(termsIn)],
    triggers,
    sayings: entry.triggers.slice(0, MOST_TRIGGERS).map((trigger) => saying(wordsOf(trigger))),
    excluded: termsIn(excluded.join('\n')),
  }
}

function analysisOf(reading: Reading, terms: SummaryTerms): Analysis {
  const described = terms.summary.flat()
  const summaryTerms = new Set(terms.name.concat(described))
  const body = termsOf(reading, 'headings', 'code')
  const length = body.length + described.length + terms.name.length

  const known = numbering(summaryTerms.size + body.length)
  const placeOf = (term: string): number => numberOf(known, termCode(term))
  const [inSummary, isAlias] = [new Uint16Array(summaryTerms.size), new Uint8Array(summaryTerms.size)]
  for (const term of terms.name.concat(...terms.triggers)) isAlias[placeOf(term)] = 1
  for (const place of described.map(placeOf)) inSummary[place] = (inSummary[place] ?? 0) + 1
  const summarySize = known.size
  const [counts, inHeadings] = [new Uint16Array(known.codes.length), new Uint16Array(known.codes.length)]
  countInto(inHeadings, known, termsOf(reading, 'headings'))
  countInto(counts, known, body)

  const dilution = (length + LENGTH.padding) / LENGTH.usual
  const summaryImpact = IMPACT.summary * Math.sqrt(SUMMARY_LENGTH.usual / (described.length + SUMMARY_LENGTH.padding))
  const [fields, impacts] = [new Uint8Array(known.size), new Float32Array(known.size)]
  for (let at = 0; at < summarySize; at++) {
    const [repeats, alias] = [inSummary[at] ?? 0, isAlias[at] ?? 0]
    counts[at] = (counts[at] ?? 0) + repeats + alias
    fields[at] = SUMMARY_FIELD + alias
    impacts[at] = summaryImpact + IMPACT.summaryRepetition * Math.log1p(repeats) + alias * IMPACT.name
  }
  const uses = { codes: known.codes.slice(0, known.size), counts: counts.slice(0, known.size), fields, impacts }
  addBodyImpacts(uses, inHeadings, dilution)
  return { ...terms, summaryTerms, pairs: pairsOf(reading), uses, length }
}

// These loops stand alone so that V8 compiles them early: they run over every word of the library.

function countInto(counts: Uint16Array, known: Numbering, codes: Uint32Array): void {
  for (let at = 0; at < codes.length; at++) {
    const place = numberOf(known, codes[at] ?? 0)
    counts[place] = (counts[place] ?? 0) + 1
  }
}

function addBodyImpacts({ counts, fields, impacts }: Uses, inHeadings: Uint16Array, dilution: number): void {
  for (let at = 0; at < impacts.length; at++) {
    const count = counts[at] ?? 0
    const headed = inHeadings[at] ?? 0
    impacts[at] =
      (impacts[at] ?? 0) +
      IMPACT.mention * saturated(count, HALF_COUNT.mention * dilution) +
      IMPACT.repetition * saturated(count, HALF_COUNT.repetition * dilution) +
      IMPACT.heading * saturated(headed, 1)
    if (headed > 0 && fields[at] === 0) fields[at] = 1
  }
}

/** A pair is stressed if it stands in the outline, or twice in the prose. */
function pairsOf(reading: Reading): Uint32Array {
  const terms = termsOf(reading, 'headings', 'prose')
  const outline = termsOf(reading, 'headings', 'usage').length
  const known = numbering(Math.min(terms.length, MOST_PAIRS))
  const isStressed = new Uint8Array(known.codes.length)
  for (let at = 1; at < terms.length && known.size < MOST_PAIRS; at++) {
    const before = known.size
    const place = numberOf(known, pairCode(terms[at - 1] ?? 0, terms[at] ?? 0))
    if (place < before || at < outline) isStressed[place] = 1
  }
  const record = new Uint32Array(1 + known.size)
  let front = 0
  let back = record.length
  for (let at = 0; at < known.size; at++) record[isStressed[at] ? ++front : --back] = known.codes[at] ?? 0
  record[0] = front
  return record
}

function termLists(texts: string[]): string[][] {
  return texts
    .slice(0, MOST_TRIGGERS)
    .map(termsIn)
    .filter((terms) => terms.length > 0)
}

function saturated(count: number, half: number): number {
  return count / (count + half)
}

/** The terms that make up an entry's meaning: all of its summary's, and those that its body dwells on. */
export function meaningTermsOf({ uses: { codes, impacts } }: Analysis): Weighted {
  const least = impacts.toSorted().at(-MOST_MEANING_TERMS) ?? 0
  const terms: Weighted = []
  impacts.forEach((impact, at) => {
    if (impact >= least && terms.length < 2 * MOST_MEANING_TERMS) terms.push([codes[at] ?? 0, impact ** 2])
  })
  return terms
}
