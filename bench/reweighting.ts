/**
 * Would the words of a user's earlier prompts route their later ones better? tsx bench/reweighting.ts <benchmark folder>
 * The benchmark has no clock, so the order of its file stands for time, within each project and each skill.
 */
import learned from '../catalog/learned.json' with { type: 'json' }
import { benchmarkArgument, readBenchmark } from '../scripts/training/benchmark.ts'
import { indexOf } from '../scripts/training/libraries.ts'
import { groupBy, uniqueBy } from '../src/base/collections.ts'
import { figuresOf } from '../src/features/eval/figures.ts'
import { outcomesOf } from '../src/features/eval/outcomes.ts'
import { RATE_TITLES, rateCells, titled } from '../src/features/eval/render.ts'
import { analyse } from '../src/index/build/prompt/analysis.ts'
import type { Routable } from '../src/index/build/routable.ts'
import { requestOf } from '../src/suggest/prompt/request.ts'
import { termOf } from '../src/text/tokenizer.ts'

const MOST_WORDS = 15

const { input, cases } = readBenchmark(benchmarkArgument())
const replayed = cases.filter(({ isExtra, kind }) => !isExtra && kind !== 'written')
const histories = [...groupBy(replayed, (item) => (item.kind === 'author' ? item.expected[0] : item.source)).values()]
const earlier = histories.flatMap((history) => history.slice(0, history.length >> 1))
const later = histories.flatMap((history) => history.slice(history.length >> 1))

/** Gives the weight of its description to the entry's own words that led to it in `fewestPrompts`. */
function reweighted(routable: Routable, fewestPrompts: number): Routable {
  const { uses } = analyse(routable)
  const words = earlier
    .filter(({ expected }) => expected[0] === routable.card.key)
    .flatMap(({ prompt }) =>
      uniqueBy(requestOf(prompt).words, termOf).filter((word) => uses.terms.includes(termOf(word))),
    )
  const keywords = [...groupBy(words, termOf).values()]
    .filter(({ length }) => length >= fewestPrompts)
    .sort((a, b) => b.length - a.length)
    .flatMap((forms) => forms.slice(0, 1))
  return { ...routable, keywords: keywords.slice(0, MOST_WORDS) }
}

const rows = [Infinity, 1, 2, 3].map((fewest) => {
  const routable = input.routable.map((item) => reweighted(item, fewest))
  const verdicts = outcomesOf(later, indexOf(input, routable, learned)).map(({ verdict }) => verdict)
  return [fewest === Infinity ? 'no re-weighting' : `in ${fewest} or more prompts`, ...rateCells(figuresOf(verdicts))]
})
console.log(titled([`Words, for ${later.length} later prompts`, ...RATE_TITLES], rows))
