import type { Card } from '../../index/card.ts'
import type { Index } from '../../index/format.ts'
import type { Situation } from '../situation.ts'
import { type Candidate, type Shelf, shelfKey } from './records.ts'

export interface StartPick {
  card: Card
  hasFamily: boolean
}

const MOST_PICKS = 8
const MOST_SHELVES = 12
/** What a pick costs: by its stack's kind, and for each earlier pick of its stack and of its family. */
const KIND_COST = [0, 0.5, 0.9]
const STACK_COST = 0.15
const FAMILY_COST = 0.3

interface Chosen {
  shelf: Shelf
  candidate: Candidate
}

/** The entries for the repo's stacks: frameworks, then languages, then tools, each best first. */
export function decideStart(index: Index, situation: Situation): StartPick[] {
  const shelves: Shelf[] = []
  for (const slug of situation.stacks) {
    const shelf = shelves.length < MOST_SHELVES ? index.json<Shelf>(shelfKey(slug)) : undefined
    if (shelf) shelves.push({ ...shelf, candidates: fitting(shelf.candidates, situation) })
  }
  const chosen: Chosen[] = []
  for (let next = cheapest(shelves, chosen); next && chosen.length < MOST_PICKS; next = cheapest(shelves, chosen)) {
    const pick = next.candidate
    chosen.push(next)
    for (const shelf of shelves)
      shelf.candidates = shelf.candidates.filter(
        ({ card, role, rivals }) =>
          card.key !== pick.card.key &&
          !rivals?.includes(pick.card.key) &&
          !(shelf === next?.shelf && role === pick.role),
      )
  }
  return chosen
    .sort((a, b) => a.shelf.kind - b.shelf.kind)
    .map(({ candidate }) => ({ card: candidate.card, hasFamily: candidate.hasFamily ?? false }))
}

/** A family folds into its base, unless the base itself cannot be listed. */
function fitting(candidates: Candidate[], { stacks, isMuted }: Situation): Candidate[] {
  const fit = candidates.filter(
    ({ card, needs = [] }) => needs.every((anyOf) => anyOf.some((slug) => stacks.includes(slug))) && !isMuted(card),
  )
  return fit.filter(({ bases }) => !bases || !fit.some(({ card }) => bases.includes(card.key)))
}

function cheapest(shelves: Shelf[], chosen: Chosen[]): Chosen | undefined {
  let best: Chosen | undefined
  let lowest = Number.POSITIVE_INFINITY
  for (const shelf of shelves) {
    const candidate = shelf.candidates[0]
    if (!candidate) continue
    let cost = (KIND_COST[shelf.kind] ?? 0) - candidate.score
    for (const earlier of chosen)
      cost += (earlier.shelf === shelf ? STACK_COST : 0) + (earlier.shelf.family === shelf.family ? FAMILY_COST : 0)
    if (cost >= lowest) continue
    lowest = cost
    best = { shelf, candidate }
  }
  return best
}
