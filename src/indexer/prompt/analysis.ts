import type { Document } from '../../host/inventory.ts'
import { FIELDS, pairCode, termHash } from '../../suggest/prompt/records.ts'
import { termOf, wordsOf } from '../../suggest/tokenizer.ts'
import type { Routable } from '../input.ts'
import { bodyPassages, descriptionPassages } from './passages.ts'

/** An entry's text as terms. */
export interface Analysis {
  name: string[]
  /** Sentences of the description, triggers and keywords. */
  summary: string[][]
  summaryTerms: Set<string>
  triggers: string[][]
  excluded: string[]
  /** Lines of the headings and of the sections on when to use it. */
  outline: string[][]
  uses: Map<string, Use>
  length: number
}

/** How one entry uses one term. */
export interface Use {
  count: number
  /** The best of the `FIELDS` that hold it. */
  field: number
  impact: number
}

type Body = { counts: Map<string, number>; headings: Map<string, number>; outline: string[][]; length: number }

/** What each kind of use adds to an impact. A mere mention is worth about a third of a place in the description. */
const T = JSON.parse(process.env.T ?? '{}')
const IMPACT = { mention: T.mention ?? 0.7, repetition: T.rep ?? 0.8, heading: T.head ?? 0.2, summary: T.sum ?? 0.45, summaryRepetition: T.sumrep ?? 0.2, name: T.name ?? 0.2 }
/** The lengths, in terms, of a usual entry and a usual summary. Fixed, so that impacts mean the same in any library. */
const USUAL_LENGTH = 900
const USUAL_SUMMARY = 20
const MOST_TRIGGERS = 60

const bodies = new WeakMap<Document, Body>()
const analyses = new WeakMap<Document, { text: string; analysis: Analysis }>()

/** Stemming is most of the cost of tokenizing, and a library repeats its words. */
export function cachingTokenizer(): (text: string) => string[] {
  const known = new Map<string, string>()
  return (text) => {
    const terms: string[] = []
    for (const word of wordsOf(text)) {
      let term = known.get(word)
      if (term === undefined) {
        term = termOf(word)
        known.set(word, term)
      }
      if (term) terms.push(term)
    }
    return terms
  }
}

export function analyse({ entry, keywords }: Routable, tokenize: (text: string) => string[]): Analysis {
  const text = JSON.stringify([entry.name, entry.description, entry.whenToUse, entry.triggers, keywords])
  const earlier = analyses.get(entry.document)
  if (earlier?.text === text) return earlier.analysis
  const analysis = analysisOf(entry, keywords, tokenize)
  analyses.set(entry.document, { text, analysis })
  return analysis
}

function analysisOf(entry: Routable['entry'], keywords: string[], tokenize: (text: string) => string[]): Analysis {
  const { wanted, excluded, quoted } = descriptionPassages(`${entry.description}\n${entry.whenToUse}`)
  const declared = entry.triggers.slice(0, MOST_TRIGGERS)
  const name = tokenize(entry.name)
  const summary = [...wanted, ...declared, ...keywords].map(tokenize)
  const summaryCounts = countsOf(summary.flat())
  const body = bodyOf(entry.document.body, tokenize)
  const summaryLength = summary.flat().length
  const length = body.length + summaryLength + name.length
  const summaryTerms = new Set([...name, ...summaryCounts.keys()])
  const aliases = new Set([...name, ...declared.flatMap(tokenize)])

  const dilution = ((length + (T.pad ?? 400)) / 1200) ** (T.b ?? 1) * (T.k1 ?? 1.05)
  const uses = new Map<string, Use>()
  const add = (term: string): void => {
    const inSummary = summaryCounts.get(term) ?? 0
    const inHeadings = body.headings.get(term) ?? 0
    const count = (body.counts.get(term) ?? 0) + inSummary + Number(aliases.has(term))
    let impact = IMPACT.mention * saturated(count, dilution) + IMPACT.repetition * saturated(count, (T.k2 ?? 6) * dilution)
    impact += IMPACT.heading * saturated(inHeadings, 1)
    if (body.usage.has(term)) impact += T.usage ?? 0
    let field: (typeof FIELDS)[number] = inHeadings > 0 ? 'heading' : 'body'
    if (summaryTerms.has(term)) {
      impact += IMPACT.summary * (USUAL_SUMMARY / (summaryLength + 5)) ** (T.sb ?? 0.5)
      impact += IMPACT.summaryRepetition * Math.log1p(inSummary) + (aliases.has(term) ? IMPACT.name : 0)
      if (summary[0]?.includes(term)) impact += T.lead ?? 0
      field = aliases.has(term) ? 'name' : 'description'
    }
    uses.set(term, { count, field: FIELDS.indexOf(field), impact })
  }
  for (const term of summaryTerms) add(term)
  for (const term of body.counts.keys()) if (!summaryTerms.has(term)) add(term)

  const triggers = [...declared, ...quoted].slice(0, MOST_TRIGGERS).map(tokenize)
  return {
    name,
    summary,
    summaryTerms,
    triggers: triggers.filter((terms) => terms.length > 0),
    excluded: tokenize(excluded),
    pairs: body.pairs,
    uses,
    length,
  }
}

function bodyOf(text: string, tokenize: (text: string) => string[]): Body {
  const passages = bodyPassages(text)
  const headings = tokenize(passages.headings), usage = tokenize(passages.usage), prose = tokenize(passages.prose), code = tokenize(passages.code)
  const terms = [...headings, ...usage, ...prose, ...code]
  const pc = new Map<number, number>()
  for (const [l, w] of [[headings, 9], [usage, 9], [prose, 1], [T.codepairs ? code : [], 1]]) for (let i = 1; i < l.length; i++) { const c = pairCode(termHash(l[i - 1]), termHash(l[i])); pc.set(c, (pc.get(c) ?? 0) + w) }
  const pairs = Uint32Array.from([...pc].slice(0, T.pairs ?? 1000), ([c, n]) => c + Number(n >= (T.stress ?? 2)))
  return { counts: countsOf(terms), headings: countsOf(headings), usage: new Set(usage), pairs, length: terms.length }
}

function saturated(count: number, half: number): number {
  return count / (count + half)
}

function countsOf(terms: string[]): Map<string, number> {
  const counts = new Map<string, number>()
  for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1)
  return counts
}
