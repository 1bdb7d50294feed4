import { groupBy, unique, uniqueBy } from '../../../base/collections.ts'
import { numberOf } from '../../../base/numbering.ts'
import { rounded } from '../../../base/numbers.ts'
import { broaderStacks, languagesOf } from '../../../graph/catalog.ts'
import type { Profile } from '../../../suggest/prompt/records.ts'
import { termCode } from '../../../text/tokenizer.ts'
import type { IndexInput, Routable } from '../routable.ts'
import type { Analysis } from './analysis.ts'
import { overlapsOf } from './copies.ts'
import type { Vocabulary } from './vocabulary.ts'

/** In terms. A hook reads and checks several profiles, so they stay small. */
const LONGEST_PASSAGE = 120
/** Spares, for when the first is muted. */
const MOST_COPIES = 8
/** The `overlaps-with` weights at which an entry never serves in the other's place, and always does. */
const TWIN_WEIGHTS = { never: 0.25, always: 0.85 }
const MOST_AUGMENTERS = 2

export function profilesOf(
  groups: { members: Routable[]; analysis: Analysis }[],
  { graph, catalog, routable }: IndexInput,
  vocabulary: Vocabulary,
): Profile[] {
  const augmenting = routable.flatMap(({ card }) =>
    graph.outgoing(card.key, 'augments').map(({ to }) => ({ card, to })),
  )
  const augmentersOf = groupBy(augmenting, ({ to }) => to)

  const places = new Map(groups.flatMap(({ members }, place) => members.map(({ card }) => [card.key, place])))

  return groups.map(({ members, analysis }) => {
    const key = members[0]?.card.key ?? ''
    const augmenters = graph.outgoing(key, 'tagged').flatMap(({ to }) => augmentersOf.get(to) ?? [])
    const others = unique(augmenters.map(({ card }) => card)).filter((card) => card.key !== key)
    const twins = uniqueBy(
      members.flatMap(({ card }) => overlapsOf(card.key, graph)),
      ({ key }) => places.get(key),
    ).flatMap(({ key, weight }): [number, number][] => {
      const place = places.get(key)
      return place === undefined
        ? []
        : [[place, rounded(Math.min(1, (weight - TWIN_WEIGHTS.never) / (TWIN_WEIGHTS.always - TWIN_WEIGHTS.never)))]]
    })
    const tags = graph.tags(key, 'stack')
    const stacks = tags.filter((slug) => !tags.some((other) => broaderStacks(other, catalog).includes(slug)))
    return {
      cards: members.slice(0, MOST_COPIES).map(({ card }) => card),
      augmenters: others.length > 0 ? others.slice(0, MOST_AUGMENTERS) : undefined,
      name: unique(analysis.name).map((term) => ({
        term,
        subject: rounded(vocabulary.subjectOf(numberOf(vocabulary.terms, termCode(term)))),
      })),
      summary: textOf([analysis.name, ...analysis.summary]),
      excluded: textOf([analysis.excluded]),
      triggers: uniqueBy(analysis.triggers, String),
      sayings: analysis.sayings,
      stacks,
      languages: unique(stacks.flatMap((slug) => languagesOf(slug, catalog))),
      twins: twins.length > 0 ? twins : undefined,
      size: analysis.length,
      confidence: Math.max(...members.map(({ confidence }) => confidence)),
    }
  })
}

/** Two spaces part the passages, so that no pair spans two of them. */
function textOf(passages: string[][]): string {
  return passages.map((terms) => ` ${terms.slice(0, LONGEST_PASSAGE).join(' ')} `).join('')
}
