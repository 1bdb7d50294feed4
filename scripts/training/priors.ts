import { groupBy } from '../../src/base/collections.ts'
import { sum } from '../../src/base/numbers.ts'
import { analyse } from '../../src/index/build/prompt/analysis.ts'
import type { Priors, Shares } from '../../src/index/build/prompt/vocabulary.ts'
import { requestOf } from '../../src/suggest/prompt/request.ts'
import { tokenize } from '../../src/text/tokenizer.ts'
import type { Benchmark } from './benchmark.ts'

/** Rarer terms are left out: their counts are noise, and they could give away the text that they came from. */
const FEWEST_TEXTS = 3

interface Text {
  source: string
  terms: Iterable<string>
}

/** Counts how common terms are in the skills and the silent prompts of every fold but those `leftOut`. */
export function priorsOf({ input, cases, sourceOf, foldOf }: Benchmark, leftOut: number[] = []): Priors {
  const skills = input.routable
    .map((routable) => ({ source: sourceOf(routable), analysis: analyse(routable) }))
    .filter(({ source }) => !leftOut.includes(foldOf(source)))
  const chat = cases.filter(({ expected, fold }) => expected.length === 0 && !leftOut.includes(fold))
  return {
    anywhere: sharesOf(skills.map(({ source, analysis }) => ({ source, terms: analysis.summaryTerms }))),
    summary: sharesOf(skills.map(({ source, analysis }) => ({ source, terms: analysis.summaryTerms }))),
    chat: sharesOf(chat.map(({ source, prompt }) => ({ source, terms: new Set(tokenize(requestOf(prompt).text)) }))),
  }
}

/** Each term is counted without the source that favours it most, so one project's jargon does not pass for common. */
function sharesOf(texts: Text[]): Shares {
  const sources = [...groupBy(texts, ({ source }) => source).values()].map((group) => {
    const counts = new Map<string, number>()
    for (const { terms } of group) for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1)
    return { counts, size: group.length }
  })
  const terms = [...new Set(sources.flatMap(({ counts }) => [...counts.keys()]))].filter((term) =>
    /^[a-z\d]+$/.test(term),
  )
  const shares = terms.sort().flatMap((term) => {
    const total = sum(sources.map(({ counts }) => counts.get(term) ?? 0))
    const rests = sources.map(({ counts, size }) => ({
      count: total - (counts.get(term) ?? 0),
      of: texts.length - size,
    }))
    const share = Math.min(...rests.map(({ count, of }) => count / of))
    return total >= FEWEST_TEXTS && share >= 0.003
      ? [{ term, share: Math.round(Number((share * 1000).toPrecision(1))) }]
      : []
  })
  return Object.fromEntries(
    Array.from(
      groupBy(shares, ({ share }) => share),
      ([share, group]) => [share, group.map(({ term }) => term).join(' ')],
    ),
  )
}
