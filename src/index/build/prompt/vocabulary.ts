import { SUMMARY_FIELD } from '../../../suggest/prompt/records.ts'
import { termCode } from '../../../text/tokenizer.ts'
import type { Analysis } from './analysis.ts'

/** How common terms are elsewhere, as whole thousandths: each key is a share, and its value the codes of the terms that have it. */
export type Shares = Record<string, number[]>

/** Their key in the word tables. */
export const PRIORS_KEY = 'priors'

export interface Priors {
  /** Of skills that hold the term anywhere. */
  anywhere: Shares
  /** Of skills that hold it in their name or description. */
  summary: Shares
  /** Of everyday prompts to an agent that hold it. */
  chat: Shares
}

interface TermStatistics {
  /** About 1 for a term that one entry in twenty uses. */
  weight: number
  /** From 0 for a term that everyday prompts never hold. */
  chat: number
  /** How much the entries that use it dwell on it, as they do on a product's name. */
  subject: number
}

export interface Vocabulary {
  /** The library's terms and the priors'. */
  codes: number[]
  isInSummary(term: string): boolean
  statisticsOf(code: number): TermStatistics
}

/** The priors count as this many entries: they decide in a small library and fade in a large one. */
const PRIOR_ENTRIES = 150
/** No term counts as rarer than this, so that weights mean the same at any size. */
const RAREST = 0.002
const PER_THOUSAND = 1000
/** How much each factor of a term's weight counts, chosen on held-out repositories. */
const POWER = { anywhere: 0.5, summary: 0.25, centrality: 0.15, chat: 0.08 }

export function vocabularyOf(analyses: Analysis[], priors: Priors): Vocabulary {
  const counts = new Map<number, { anywhere: number; summary: number; repetition: number }>()
  for (const { uses } of analyses)
    uses.codes.forEach((term, at) => {
      const count = uses.counts[at] ?? 0
      let tally = counts.get(term)
      if (!tally) {
        tally = { anywhere: 0, summary: 0, repetition: 0 }
        counts.set(term, tally)
      }
      tally.anywhere++
      if ((uses.fields[at] ?? 0) >= SUMMARY_FIELD) tally.summary++
      if (count > 1) tally.repetition += Math.log(count)
    })
  const anywhere = sharesOf(priors.anywhere)
  const summary = sharesOf(priors.summary)
  const chat = sharesOf(priors.chat)
  const blend = (count = 0, prior = 0): number =>
    Math.min(0.9, RAREST + (count + PRIOR_ENTRIES * prior) / (analyses.length + PRIOR_ENTRIES))

  return {
    codes: [...new Set([...counts.keys(), ...anywhere.keys(), ...chat.keys()])],
    isInSummary: (term) => Boolean(counts.get(termCode(term))?.summary),
    statisticsOf(term) {
      const tally = counts.get(term)
      const common = blend(tally?.anywhere, anywhere.get(term))
      const central = blend(tally?.summary, summary.get(term))
      const chatter = Math.log1p((chat.get(term) ?? 0) * 500) / 2
      // Each factor is near 1 for a usual term: rare anywhere, rare in summaries, and in a summary when it is used.
      const rarity = ((0.3 - Math.log(common)) / 3.3) ** POWER.anywhere * (-Math.log(central) / 4.5) ** POWER.summary
      return {
        weight: rarity * (central / common / 0.2) ** POWER.centrality * Math.exp(-POWER.chat * chatter),
        chat: chatter,
        subject: (tally?.repetition ?? 0) / ((tally?.anywhere ?? 0) + 2),
      }
    },
  }
}

function sharesOf(shares: Shares): Map<number, number> {
  return new Map(
    Object.entries(shares).flatMap(([share, terms]) => terms.map((code) => [code, Number(share) / PER_THOUSAND])),
  )
}
