import { groupBy } from '../../../base/collections.ts'
import { derivedFrom } from '../../../entry/reading-cache.ts'
import { catalogDigest, familyOf } from '../../../graph/catalog.ts'
import type { Graph } from '../../../graph/graph.ts'
import { type TagFinder, tagFinder } from '../../../graph/infer/phrases.ts'
import { WEIGHTS } from '../../../graph/infer/stack-evidence.ts'
import { type Candidate, KIND_ORDER, type Shelf, SIGNS_KEY, shelfKey } from '../../../suggest/start/records.ts'
import type { Records } from '../../format.ts'
import type { IndexInput, Routable } from '../routable.ts'
import { requirementsOf, stackTagsOf } from '../stack-needs.ts'
import { roleOf } from './roles.ts'
import { signsOf } from './signs.ts'

/** Per stack: enough for a full list after mutes, and little enough for a hook to parse. */
const MOST = { alike: 2, plain: 11, conditional: 5 }
/** With this many everyday entries, a stack's specialists are left to the prompt hook. */
const ENOUGH_EVERYDAY = 2
/** Guidance that loads into the work comes before a command or an agent for the same job. */
const KIND_COST = { skill: 0, agent: 0.04, command: 0.08 }
const DECLARED_SCORE = 0.6
const FAMILY_BONUS = 0.2

interface Placed extends Candidate {
  slug: string
  isEveryday: boolean
}

export function startRecords(input: IndexInput): Records {
  const { graph, catalog, routable } = input
  const findStacks = tagFinder(catalog.stacks)
  const offered = routable.filter(({ card }) => card.access === 'model')
  const keys = new Set(offered.map(({ card }) => card.key))
  const placed = offered.flatMap((item) => placesOf(item, input, findStacks, keys))

  const records: Records = new Map([[SIGNS_KEY, signsOf(catalog.stacks)]])
  const shelves = groupBy(placed, ({ slug }) => slug)
  for (const [slug, { kind }] of Object.entries(catalog.stacks)) {
    const candidates = linked(shortlist(shelves.get(slug) ?? []), graph)
    const shelf: Shelf = { kind: KIND_ORDER.indexOf(kind), family: familyOf(slug, catalog.stacks), candidates }
    if (candidates.length > 0) records.set(shelfKey(slug), shelf)
  }
  return records
}

/** An entry stands on the shelves of its narrowest stacks. */
function placesOf(item: Routable, input: IndexInput, find: TagFinder, offered: Set<string>): Placed[] {
  const { entry, card, confidence } = item
  const tags = stackTagsOf(card.key, input)
  if (tags.length === 0) return []
  const isDeclared = tags.some((tag) => tag.isDeclared)
  const sureness = Math.max(...tags.map(({ weight }) => weight))
  const hasFamily = input.graph.incoming(card.key, 'extends').some(({ from }) => offered.has(from))
  const { role, score, reach } = derivedFrom(
    entry.reading,
    'role',
    `${entry.name} ${catalogDigest(input.catalog)}`,
    () => roleOf(entry, find),
  )
  const isEveryday = reach === 'everyday' || isDeclared
  if (!isEveryday && (reach === 'niche' || sureness <= WEIGHTS.description)) return []

  const worth = (isDeclared ? Math.max(score, DECLARED_SCORE) : score) + (hasFamily ? FAMILY_BONUS : 0)
  const requirements = requirementsOf(tags)
  return (requirements.at(-1) ?? []).map((slug) => ({
    slug,
    isEveryday,
    card,
    role,
    score: Number((worth * sureness * confidence - KIND_COST[card.kind]).toFixed(2)),
    needs: requirements.length > 1 ? requirements.slice(0, -1) : undefined,
    hasFamily: hasFamily || undefined,
  }))
}

function shortlist(placed: Placed[]): Placed[] {
  const bestFirst = (a: Placed, b: Placed): number => b.score - a.score
  const hasEnough = placed.filter(({ isEveryday, needs }) => isEveryday && !needs).length >= ENOUGH_EVERYDAY
  const ranked = placed.filter(({ isEveryday }) => isEveryday || !hasEnough).sort(bestFirst)
  const alike = [...groupBy(ranked, ({ role, needs }) => `${role} ${needs}`).values()]
  // Every role's best goes in before any stand-in.
  const distinct = Array.from({ length: MOST.alike }, (_, turn) => alike.flatMap((group) => group[turn] ?? [])).flat()
  return [
    ...distinct.filter(({ needs }) => needs).slice(0, MOST.conditional),
    ...distinct.filter(({ needs }) => !needs).slice(0, MOST.plain),
  ].sort(bestFirst)
}

function linked(shelf: Placed[], graph: Graph): Candidate[] {
  const keys = shelf.map(({ card }) => card.key)
  const onShelf = (found: Iterable<string>): string[] | undefined => {
    const here = [...found].filter((key) => keys.includes(key))
    return here.length > 0 ? here : undefined
  }
  return shelf.map(({ card, score, role, needs, hasFamily }) => {
    const ancestors = new Set([card.key])
    for (const key of ancestors) for (const { to } of graph.outgoing(key, 'extends')) ancestors.add(to)
    ancestors.delete(card.key)
    // A reviewer shares its words with the guide that it reviews by, and is no duplicate of it.
    const rivals = onShelf(
      [...graph.outgoing(card.key, 'overlaps-with'), ...graph.incoming(card.key, 'overlaps-with')]
        .filter(({ from, to, origin }) => origin === 'declared' || graph.node(from)?.kind === graph.node(to)?.kind)
        .map(({ from, to }) => (from === card.key ? to : from)),
    )
    return { card, score, role, needs, hasFamily, bases: onShelf(ancestors), rivals }
  })
}
