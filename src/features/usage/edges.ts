import { sortedBy } from '../../base/collections.ts'
import { rounded } from '../../base/numbers.ts'
import { entryKey } from '../../entry/entry.ts'
import { edgeIdentity } from '../../graph/graph.ts'
import type { LearnedEdge } from '../../workspace/learned.ts'
import type { Conversation } from './counts.ts'
import type { Use } from './digests.ts'

const FEWEST_SESSIONS = 2
/** A share of the sessions that use the first entry. Among many sessions, any two entries meet twice by accident. */
const SMALLEST_SHARE = 0.25
const SMALLEST_LIFT = 1.5
/**
 * A session that tries a whole library says nothing about which entries go together, and its pairs are costly to
 * count.
 */
const MOST_ENTRIES_IN_A_SESSION = 40
const AGENT_PREFIX = entryKey('agent', '')

type Pairs = Map<string, Map<string, number>>

interface PairCounts {
  /** Sessions with a use that we did not suggest. */
  total: number
  sessions: Map<string, number>
  /**
   * For each pair of entries, the sessions in which both were used, the first came earlier, or it came directly
   * before.
   */
  together: Pairs
  earlier: Pairs
  directly: Pairs
  /** Sessions that are no evidence either way, as the second entry was used on our suggestion. */
  prompted: Pairs
}

const countOf = (pairs: Pairs, first: string, second: string): number => pairs.get(first)?.get(second) ?? 0

export function minedEdges(conversations: Pick<Conversation, 'uses'>[]): LearnedEdge[] {
  const tally: PairCounts = {
    total: 0,
    sessions: new Map(),
    together: new Map(),
    earlier: new Map(),
    directly: new Map(),
    prompted: new Map(),
  }
  for (const { uses } of conversations) count(uses, tally)

  const edges: LearnedEdge[] = []
  for (const [first, partners] of tally.together)
    for (const [second, together] of partners) {
      if (together < FEWEST_SESSIONS) continue
      const directly = countOf(tally.directly, first, second)
      const isUsualOrder = countOf(tally.earlier, first, second) >= 2 * countOf(tally.earlier, second, first)
      const onward = isUsualOrder && liftOf(directly, first, second, tally)
      if (onward) edges.push({ type: 'follows', from: second, to: first, sessions: directly, lift: onward })
      const mutual = Math.min(liftOf(together, first, second, tally), liftOf(together, second, first, tally))
      if (first < second && mutual)
        edges.push({ type: 'usage-cooccurs', from: first, to: second, sessions: together, lift: mutual })
    }
  return sortedBy(edges, edgeIdentity)
}

/** How much likelier `second` is after `first` than in sessions without it; 0 where that may be chance. */
function liftOf(hits: number, first: string, second: string, tally: PairCounts): number {
  const withFirst = tally.sessions.get(first) ?? 0
  const share = hits / (withFirst - countOf(tally.prompted, first, second))
  const elsewhere = (tally.sessions.get(second) ?? 0) - countOf(tally.together, first, second)
  // The rule of succession: with no other session to judge by, the chance is one half.
  const chance = (elsewhere + 1) / (tally.total - withFirst + 2)
  const lift = rounded(share / chance)
  return hits >= FEWEST_SESSIONS && share >= SMALLEST_SHARE && lift >= SMALLEST_LIFT ? lift : 0
}

function count(uses: Use[], tally: PairCounts): void {
  const own = new Set(uses.filter((use) => !use.suggested).map(({ key }) => key))
  if (own.size === 0 || own.size > MOST_ENTRIES_IN_A_SESSION) return
  const add = (pairs: Pairs, first: string, second: string): void => {
    pairs.set(first, (pairs.get(first) ?? new Map()).set(second, countOf(pairs, first, second) + 1))
  }
  const steps = stepsIn(uses)
  const prompted = new Set(uses.map(({ key }) => key).filter((key) => !own.has(key)))
  const before: string[] = []
  tally.total++
  for (const key of own) {
    tally.sessions.set(key, (tally.sessions.get(key) ?? 0) + 1)
    for (const other of prompted) add(tally.prompted, key, other)
    for (const first of before) {
      add(tally.together, first, key)
      add(tally.together, key, first)
      add(tally.earlier, first, key)
      if (steps.has(`${first}\n${key}`)) add(tally.directly, first, key)
    }
    before.push(key)
  }
}

/**
 * Pairs each use with the one before it. Skills start agents as they work, so an agent between two skills is skipped.
 */
function stepsIn(uses: Use[]): Set<string> {
  const steps = new Set<string>()
  let last: Use | undefined
  let lastSkill: Use | undefined
  for (const use of uses) {
    for (const earlier of [last, lastSkill])
      if (earlier && !earlier.suggested && !use.suggested) steps.add(`${earlier.key}\n${use.key}`)
    last = use
    if (!use.key.startsWith(AGENT_PREFIX)) lastSkill = use
  }
  return steps
}
