import thesaurus from '../../../../catalog/thesaurus.json' with { type: 'json' }
import { groupBy } from '../../../base/collections.ts'
import { once } from '../../../base/once.ts'
import type { Catalog } from '../../../graph/catalog.ts'
import { broaderStacks, languagesOf } from '../../../graph/catalog.ts'
import type { Relation } from '../../../suggest/prompt/records.ts'
import { termOf, wordsOf } from '../../../text/tokenizer.ts'

type Link = Relation & { term: string }

const thesaurusLinks = once((): Link[] => {
  const phrasesOf = (list: string): string[][] =>
    list
      .split(', ')
      .map(phraseOf)
      .filter((terms) => terms.length > 0)
  const linked = (from: string[][], to: string[][], same?: true): Link[] =>
    from.flatMap(([term = '', next]) =>
      to.filter((terms) => terms[0] !== term || terms[1] !== next).map((terms) => ({ term, next, terms, same })),
    )
  return [
    ...thesaurus.same.map(phrasesOf).flatMap((group) => linked(group, group, true)),
    ...Object.entries(thesaurus.suggestedBy).flatMap(([meant, said]) => linked(phrasesOf(said), phrasesOf(meant))),
  ]
})

/** By their first term. Only those that lead to something in this library, or name a stack. */
export function relationsOf(catalog: Catalog, isInSummary: (term: string) => boolean): Map<string, Relation[]> {
  const stackLinks = Object.entries(catalog.stacks).flatMap(([slug, { words, properNouns = [] }]) => {
    const named = { stacks: [slug, ...broaderStacks(slug, catalog)], languages: languagesOf(slug, catalog) }
    return [...words, ...properNouns]
      .map(phraseOf)
      .flatMap(([term, next]): Link[] => (term ? [{ term, next, ...named }] : []))
  })
  const links = [...stackLinks, ...thesaurusLinks().filter(({ terms }) => terms?.every(isInSummary))]
  return new Map(
    Array.from(
      groupBy(links, ({ term }) => term),
      ([term, group]) => [term, group.map(({ term: _, ...relation }) => relation)],
    ),
  )
}

/** Nothing for a phrase such as "look over", which without its stop words is one common word. */
function phraseOf(phrase: string): string[] {
  const words = wordsOf(phrase)
  const terms = words.map(termOf).filter(Boolean)
  return words.length > 1 && terms.length < 2 ? [] : terms
}
