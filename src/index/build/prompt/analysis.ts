import type { Document } from '../../../entry/entry.ts'
import { FIELDS, saying } from '../../../suggest/prompt/records.ts'
import { tokenize } from '../../../text/cached-tokenizer.ts'
import { wordsOf } from '../../../text/tokenizer.ts'
import type { Routable } from '../routable.ts'
import { bodyOf, countsOf } from './body.ts'
import { descriptionPassages } from './passages.ts'

/** An entry's text as terms. */
export interface Analysis {
  name: string[]
  /** Sentences of the description, triggers and keywords. */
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
  terms: string[]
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

/** One run indexes most entries twice: for the project and for the user. */
const analyses = new WeakMap<Document, { text: string; analysis: Analysis }>()

export function analyse({ entry, keywords }: Routable): Analysis {
  const text = JSON.stringify([entry.name, entry.description, entry.whenToUse, entry.triggers, keywords])
  const earlier = analyses.get(entry.document)
  if (earlier?.text === text) return earlier.analysis
  const analysis = analysisOf(entry, keywords)
  analyses.set(entry.document, { text, analysis })
  return analysis
}

function analysisOf(entry: Routable['entry'], keywords: string[]): Analysis {
  const { wanted, excluded, quoted } = descriptionPassages(`${entry.description}\n${entry.whenToUse}`)
  const triggers = phrasesOf(entry.triggers)
  const name = tokenize(entry.name)
  const summary = [...wanted.map(tokenize), ...triggers, ...keywords.map(tokenize)]
  const summaryCounts = countsOf(summary.flat())
  const body = bodyOf(entry.document.body)
  const summaryLength = summary.flat().length
  const length = body.length + summaryLength + name.length
  const summaryTerms = new Set([...name, ...summaryCounts.keys()])
  const aliases = new Set([...name, ...triggers.flat()])

  const dilution = (length + LENGTH.padding) / LENGTH.usual
  const summaryImpact = IMPACT.summary * Math.sqrt(SUMMARY_LENGTH.usual / (summaryLength + SUMMARY_LENGTH.padding))
  const terms = [...summaryTerms].concat([...body.counts.keys()].filter((term) => !summaryTerms.has(term)))
  const uses = {
    terms,
    counts: new Uint16Array(terms.length),
    fields: new Uint8Array(terms.length),
    impacts: new Float32Array(terms.length),
  }
  terms.forEach((term, at) => {
    const inSummary = summaryCounts.get(term) ?? 0
    const inHeadings = body.headings.get(term) ?? 0
    const count = (body.counts.get(term) ?? 0) + inSummary + Number(aliases.has(term))
    let impact =
      IMPACT.mention * saturated(count, HALF_COUNT.mention * dilution) +
      IMPACT.repetition * saturated(count, HALF_COUNT.repetition * dilution) +
      IMPACT.heading * saturated(inHeadings, 1)
    let field: (typeof FIELDS)[number] = inHeadings > 0 ? 'heading' : 'body'
    if (summaryTerms.has(term)) {
      impact += summaryImpact + IMPACT.summaryRepetition * Math.log1p(inSummary) + (aliases.has(term) ? IMPACT.name : 0)
      field = aliases.has(term) ? 'name' : 'description'
    }
    uses.counts[at] = count
    uses.fields[at] = FIELDS.indexOf(field)
    uses.impacts[at] = impact
  })

  const sayings = entry.triggers.slice(0, MOST_TRIGGERS).map((trigger) => saying(wordsOf(trigger)))
  const phrases = { triggers, sayings, quoted: phrasesOf(quoted), excluded: tokenize(excluded) }
  return { name, summary, summaryTerms, ...phrases, pairs: body.pairs, uses, length }
}

function phrasesOf(texts: string[]): string[][] {
  return texts
    .slice(0, MOST_TRIGGERS)
    .map(tokenize)
    .filter((terms) => terms.length > 0)
}

function saturated(count: number, half: number): number {
  return count / (count + half)
}
