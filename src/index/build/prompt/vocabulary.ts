import type { Numbering } from '../../../base/numbering.ts'
import { numbering, numberOf } from '../../../base/numbering.ts'
import { sum } from '../../../base/numbers.ts'
import { SUMMARY_FIELD } from '../../../suggest/prompt/records.ts'
import type { Analysis } from './analysis.ts'

/** How telling each term is, from the library's own use of it and from how common it is elsewhere. */

/** Their key in the word tables. */
export const PRIORS_KEY = 'priors'

/** How common terms are elsewhere, as whole thousandths: each key is a share, and its value the codes of the terms that have it. */
export type Shares = Record<string, number[]>

export interface Priors {
  /** Of skills that hold the term anywhere. */
  anywhere: Shares
  /** Of skills that hold it in their name or description. */
  summary: Shares
  /** Of everyday prompts to an agent that hold it. */
  chat: Shares
}

/** The library's terms and the priors', numbered. The columns are by that number. */
export interface Vocabulary {
  terms: Numbering
  /** The number of each use of each entry, one entry after another. */
  numbers: Int32Array
  /** How many entries hold the term. */
  holders: Int32Array
  /** About 1 for a term that one entry in twenty uses. */
  weightOf(term: number): number
  /** How much the entries that use it dwell on it, as they do on a product's name. */
  subjectOf(term: number): number
}

/** The priors count as this many entries: they decide in a small library and fade in a large one. */
const PRIOR_ENTRIES = 150
/** No term counts as rarer than this, so that weights mean the same at any size. */
const RAREST = 0.002
const PER_THOUSAND = 1000
/** How much each factor of a term's weight counts, chosen on held-out repositories. */
const POWER = { anywhere: 0.5, summary: 0.25, centrality: 0.15, chat: 0.08 }

/** `more` are codes that need a place though no entry may hold them. */
export function vocabularyOf(analyses: Analysis[], priors: Priors, more: number[]): Vocabulary {
  const numbers = new Int32Array(sum(analyses.map(({ uses }) => uses.codes.length)))
  const priorCount = sum(
    Object.values(priors).flatMap((shares: Shares) => Object.values(shares).map(({ length }) => length)),
  )
  const terms = numbering(numbers.length + priorCount + more.length)
  let use = 0
  for (const { uses } of analyses)
    for (let at = 0; at < uses.codes.length; at++) numbers[use++] = numberOf(terms, uses.codes[at] ?? 0)
  for (const code of more) numberOf(terms, code)

  const size = terms.size + priorCount
  const columnOf = (shares: Shares): Float32Array => {
    const column = new Float32Array(size)
    for (const [share, codes] of Object.entries(shares))
      for (const code of codes) column[numberOf(terms, code)] = Number(share) / PER_THOUSAND
    return column
  }
  const [anywhere, summary, chat] = [columnOf(priors.anywhere), columnOf(priors.summary), columnOf(priors.chat)]
  const [holders, describers, repetition] = [new Int32Array(size), new Int32Array(size), new Float32Array(size)]
  use = 0
  for (const { counts, fields } of analyses.map(({ uses }) => uses))
    for (let at = 0; at < counts.length; at++) {
      const term = numbers[use++] ?? 0
      const count = counts[at] ?? 0
      holders[term] = (holders[term] ?? 0) + 1
      if ((fields[at] ?? 0) >= SUMMARY_FIELD) describers[term] = (describers[term] ?? 0) + 1
      if (count > 1) repetition[term] = (repetition[term] ?? 0) + Math.log(count)
    }

  const blend = (count = 0, prior = 0): number =>
    Math.min(0.9, RAREST + (count + PRIOR_ENTRIES * prior) / (analyses.length + PRIOR_ENTRIES))
  const chatOf = (term: number): number => Math.log1p((chat[term] ?? 0) * 500) / 2
  return {
    terms,
    numbers,
    holders,
    subjectOf: (term) => (repetition[term] ?? 0) / ((holders[term] ?? 0) + 2),
    weightOf(term) {
      const common = blend(holders[term], anywhere[term])
      const central = blend(describers[term], summary[term])
      // Each factor is near 1 for a usual term: rare anywhere, rare in summaries, and in a summary when it is used.
      const rarity = ((0.3 - Math.log(common)) / 3.3) ** POWER.anywhere * (-Math.log(central) / 4.5) ** POWER.summary
      return rarity * (central / common / 0.2) ** POWER.centrality * Math.exp(-POWER.chat * chatOf(term))
    },
  }
}
