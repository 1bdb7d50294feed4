import { countsOf } from '../../../base/collections.ts'
import type { Entry } from '../../../entry/entry.ts'
import type { Reading } from '../../../entry/reading.ts'
import { termsOf } from '../../../entry/reading.ts'
import type { Weighted } from '../../../suggest/prompt/meaning.ts'
import { pairCode, SUMMARY_FIELD, saying } from '../../../suggest/prompt/records.ts'
import { termsIn } from '../../../text/terms.ts'
import { termCode, wordsOf } from '../../../text/tokenizer.ts'
import type { Routable } from '../routable.ts'

/** An entry's text as terms. */
export interface Analysis {
  name: string[]
  /** Sentences of the description, triggers and search words. */
  summary: string[][]
  summaryTerms: Set<string>
  triggers: string[][]
  quoted: string[][]
  sayings: string[]
  excluded: string[]
  /** The entry's pairs record. */
  pairs: Uint32Array
  uses: Uses
  length: number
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
const LEAST_MEANING_IMPACT = 0
/** A hook reads and checks the pairs of each shortlisted entry. */
const MOST_PAIRS = 1000

/** One run indexes most entries twice: for the project and for the user. */
const analyses = new WeakMap<Reading, { text: string; analysis: Analysis }>()

export function analyse({ entry, searchWords }: Routable): Analysis {
  const text = JSON.stringify([entry.name, entry.triggers, searchWords])
  const earlier = analyses.get(entry.reading)
  if (earlier?.text === text) return earlier.analysis
  const analysis = analysisOf(entry, searchWords)
  analyses.set(entry.reading, { text, analysis })
  return analysis
}

function analysisOf({ reading, ...entry }: Entry, searchWords: string[]): Analysis {
  const { wanted, examples, excluded, quoted } = reading.summary
  const triggers = termLists(entry.triggers)
  const name = termsIn(entry.name)
  const summary = [...[...wanted, ...examples].map(termsIn), ...triggers, ...searchWords.map(termsIn)]
  const described = summary.flat()
  const summaryCounts = countsOf(described)
  const body = termsOf(reading, 'headings', 'code')
  const length = body.length + described.length + name.length
  const summaryTerms = new Set([...name, ...summaryCounts.keys()])
  const aliases = new Set([...name, ...triggers.flat()])

  const ownTerms = [...summaryTerms]
  const counts = new Map(ownTerms.map((term) => [termCode(term), 0]))
  for (const code of body) counts.set(code, (counts.get(code) ?? 0) + 1)
  const headings = countsOf(termsOf(reading, 'headings'))
  const dilution = (length + LENGTH.padding) / LENGTH.usual
  const summaryImpact = IMPACT.summary * Math.sqrt(SUMMARY_LENGTH.usual / (described.length + SUMMARY_LENGTH.padding))
  const uses = {
    codes: new Uint32Array(counts.size),
    counts: new Uint16Array(counts.size),
    fields: new Uint8Array(counts.size),
    impacts: new Float32Array(counts.size),
  }
  let at = 0
  counts.forEach((inBody, code) => {
    const term = at < ownTerms.length ? ownTerms[at] : undefined
    const inSummary = term === undefined ? 0 : (summaryCounts.get(term) ?? 0)
    const isAlias = term !== undefined && aliases.has(term)
    const inHeadings = headings.get(code) ?? 0
    const count = inBody + inSummary + Number(isAlias)
    let impact =
      IMPACT.mention * saturated(count, HALF_COUNT.mention * dilution) +
      IMPACT.repetition * saturated(count, HALF_COUNT.repetition * dilution) +
      IMPACT.heading * saturated(inHeadings, 1)
    if (term !== undefined)
      impact += summaryImpact + IMPACT.summaryRepetition * Math.log1p(inSummary) + (isAlias ? IMPACT.name : 0)
    uses.codes[at] = code
    uses.counts[at] = count
    uses.fields[at] = term === undefined ? Number(inHeadings > 0) : SUMMARY_FIELD + Number(isAlias)
    uses.impacts[at++] = impact
  })

  const sayings = entry.triggers.slice(0, MOST_TRIGGERS).map((trigger) => saying(wordsOf(trigger)))
  const phrases = { triggers, sayings, quoted: termLists(quoted), excluded: termsIn(excluded.join('\n')) }
  return { name, summary, summaryTerms, ...phrases, pairs: pairsOf(reading), uses, length }
}

/** A pair is stressed if it stands in the outline, or twice in the prose. */
function pairsOf(reading: Reading): Uint32Array {
  const stressed = new Map<number, boolean>()
  const outline = termsOf(reading, 'headings', 'usage')
  for (const terms of [outline, termsOf(reading, 'prose')])
    for (let at = 1; at < terms.length; at++) {
      const code = pairCode(terms[at - 1] ?? 0, terms[at] ?? 0)
      if (stressed.has(code)) stressed.set(code, true)
      else if (stressed.size < MOST_PAIRS) stressed.set(code, terms === outline)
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
  const least = Math.max(LEAST_MEANING_IMPACT, impacts.toSorted().at(-MOST_MEANING_TERMS) ?? 0)
  const terms: Weighted = []
  impacts.forEach((impact, at) => {
    if (impact >= least && terms.length < 2 * MOST_MEANING_TERMS) terms.push([codes[at] ?? 0, impact ** 2])
  })
  return terms
}
