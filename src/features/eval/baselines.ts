import { groupBy, unique } from '../../base/collections.ts'
import { sum } from '../../base/numbers.ts'
import type { Entry } from '../../entry/entry.ts'
import { termsIn } from '../../text/terms.ts'

/** The key of the best entry for a prompt, if any matches. */
export type Baseline = (prompt: string) => { key: string; score: number } | undefined

/** The textbook constants. */
const K1 = 1.2
const B = 0.75

/** Every word of the name is in the prompt. The longest such name wins. */
export function nameBaseline(entries: Entry[]): Baseline {
  const names = entries.map(({ key, name }) => ({ key, terms: termsIn(name) }))
  return (prompt) => {
    const said = new Set(termsIn(prompt))
    const matching = names.filter(({ terms }) => terms.every((term) => said.has(term)))
    return highest(matching.map(({ key, terms }) => [key, terms.length]))
  }
}

/** BM25 over each entry's name and description. */
export function bm25Baseline(entries: Entry[]): Baseline {
  const texts = entries.map(({ key, name, description, whenToUse }) => ({
    key,
    terms: termsIn(`${name} ${description} ${whenToUse}`),
  }))
  const meanLength = sum(texts.map(({ terms }) => terms.length)) / texts.length
  const uses = texts.flatMap(({ key, terms }) =>
    Array.from(groupBy(terms, String), ([term, { length: count }]) => ({
      term,
      key,
      weight: (count * (K1 + 1)) / (count + K1 * (1 - B + (B * terms.length) / meanLength)),
    })),
  )
  const postings = groupBy(uses, ({ term }) => term)
  return (prompt) => {
    const scores = new Map<string, number>()
    for (const term of unique(termsIn(prompt))) {
      const users = postings.get(term) ?? []
      const rarity = Math.log(1 + (texts.length - users.length + 0.5) / (users.length + 0.5))
      for (const { key, weight } of users) scores.set(key, (scores.get(key) ?? 0) + rarity * weight)
    }
    return highest(scores)
  }
}

function highest(scores: Iterable<[string, number]>): ReturnType<Baseline> {
  let best: ReturnType<Baseline>
  for (const [key, score] of scores) if (score > (best?.score ?? 0)) best = { key, score }
  return best
}
