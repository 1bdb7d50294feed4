import { countsOf, groupBy, unique } from '../../src/base/collections.ts'
import { oncePerObject } from '../../src/base/once.ts'
import { analyse } from '../../src/index/build/prompt/analysis.ts'
import type { Priors, Shares } from '../../src/index/build/prompt/vocabulary.ts'
import { requestOf } from '../../src/suggest/prompt/request.ts'
import { termCodesIn } from '../../src/text/terms.ts'
import { termCode } from '../../src/text/tokenizer.ts'
import type { TrainingData } from './data.ts'

/** Counts how common terms are in skills and in people's turns, which tells the ranker what is rare in a small library. */

/** Rarer terms are left out: their counts are noise, and they could give away the text that they came from. */
const LEAST_SHARE = 0.003
const PER_THOUSAND = 1000

interface CountedText {
  source: string
  codes: number[]
}

export const skillPriors = oncePerObject(({ corpus }: TrainingData): Omit<Priors, 'chat'> => {
  const skills = corpus.skills.map(({ source, routable }) => ({ source, analysis: analyse(routable) }))
  return {
    anywhere: sharesOf(skills.map(({ source, analysis }) => ({ source, codes: [...analysis.uses.codes] }))),
    summary: sharesOf(
      skills.map(({ source, analysis }) => ({ source, codes: Array.from(analysis.summaryTerms, termCode) })),
    ),
  }
})

export function chatPriors({ conversations }: TrainingData, leftOut: number[]): Priors['chat'] {
  const turns = conversations.flatMap(({ fold, turns }) => (leftOut.includes(fold) ? [] : turns))
  return sharesOf(
    turns.flatMap(({ source, prompt, slash, expected }) =>
      slash || expected?.length ? [] : { source, codes: unique(termCodesIn(requestOf(prompt).text)) },
    ),
  )
}

/** Each term is counted without the source that favours it most, so one project's jargon does not pass for common. */
function sharesOf(texts: CountedText[]): Shares {
  const sources = Array.from(groupBy(texts, ({ source }) => source).values(), (group) => ({
    counts: countsOf(group.flatMap(({ codes }) => codes)),
    size: group.length,
  }))
  const shares = [...countsOf(texts.flatMap(({ codes }) => codes))].flatMap(([code, total]) => {
    if (total < LEAST_SHARE * texts.length) return []
    const share = Math.min(
      ...sources.map(({ counts, size }) => (total - (counts.get(code) ?? 0)) / (texts.length - size)),
    )
    return share >= LEAST_SHARE ? [{ code, share: Math.round(Number((share * PER_THOUSAND).toPrecision(1))) }] : []
  })
  return Object.fromEntries(
    Array.from(
      groupBy(shares, ({ share }) => share),
      ([share, group]) => [share, group.map(({ code }) => code)],
    ),
  )
}
