import { groupBy, uniqueBy } from '../../base/collections.ts'
import type { Scope } from '../../entry/entry.ts'
import { familyOf } from '../../graph/catalog.ts'
import { MADE_FOR_IT } from '../../graph/infer/intents.ts'
import { nodeKey } from '../../graph/map.ts'
import { type IntentRecord, type IntentServer, serversKey } from '../../suggest/prompt/servers.ts'
import type { Records } from '../format.ts'
import type { IndexInput, Routable } from './routable.ts'
import { requirementsOf, stackTagsOf } from './stack-needs.ts'

/**
 * Added to an edge's weight, which is at most 1. Each outweighs all that follows it, down to `modelMayStart`. The rest
 * only settle between entries that are about as much made for the job.
 */
const BONUS = { declared: 32, madeForIt: 16, scope: 4, modelMayStart: 2, forStack: 0.06, loadsIntoWork: 0.04 }
/** In a repo of several languages, a request may well be about another one than the entry's. */
const MIXED_REPO_COST = 0.3
const SCOPE_RANK: Record<Scope, number> = { project: 2, local: 1, user: 1, plugin: 0, builtin: 0 }
/** Stand-ins for a muted entry, among those with the same needs. */
const MOST_ALIKE = { general: 6, withNeeds: 2 }

interface Scored extends Omit<IntentServer, 'placeIfMixed'> {
  score: number
  scoreIfMixed: number
}

function scoredServers(intent: string, routable: Map<string, Routable>, input: IndexInput): Scored[] {
  return input.graph.incoming(nodeKey('intent', intent), 'serves').flatMap(({ from, origin, weight = 1 }) => {
    const found = routable.get(from)
    if (!found) return []
    const { entry, card, confidence } = found
    // A project's own entry is about that project, whichever stacks session start found there.
    const tags = entry.scope === 'project' ? [] : stackTagsOf(from, input)
    const isForStack = tags.some(({ kind }) => kind !== 'tool')
    const score =
      weight * confidence +
      (origin === 'declared' ? BONUS.declared : 0) +
      (weight * confidence >= MADE_FOR_IT ? BONUS.madeForIt : 0) +
      SCOPE_RANK[entry.scope] * BONUS.scope +
      (card.access === 'user' ? 0 : BONUS.modelMayStart) +
      (isForStack ? BONUS.forStack : 0) +
      (card.kind === 'agent' ? 0 : BONUS.loadsIntoWork)
    const needs = tags.length > 0 ? requirementsOf(tags) : undefined
    return { card, weight, needs, score, scoreIfMixed: score - (isForStack ? MIXED_REPO_COST : 0) }
  })
}

function rankedBy(score: 'score' | 'scoreIfMixed', servers: Scored[]): Scored[] {
  return [...servers].sort((a, b) => Number(!!a.via) - Number(!!b.via) || b[score] - a[score])
}

/** Short enough for a hook to read at any library size. */
function shortlist(servers: Scored[]): IntentServer[] {
  const ranked = uniqueBy(rankedBy('score', servers), ({ card }) => card.key)
  const kept = [...groupBy(ranked, ({ needs }) => JSON.stringify(needs))].flatMap(([needs, alike]) =>
    alike.slice(0, needs ? MOST_ALIKE.withNeeds : MOST_ALIKE.general),
  )
  const ifMixed = rankedBy('scoreIfMixed', kept)
  return rankedBy('score', kept).map((server) => {
    const { card, weight, needs, via } = server
    return { card, weight, needs, via, placeIfMixed: ifMixed.indexOf(server) }
  })
}

export function intentRecords(input: IndexInput): Records {
  const { intents, stacks } = input.catalog
  const routable = new Map(input.routable.map((item) => [item.card.key, item]))
  const languages = Object.keys(stacks).filter(
    (slug) => stacks[slug]?.kind === 'language' && familyOf(slug, stacks) === slug,
  )
  const records: Records = new Map()
  for (const [intent, { broader }] of Object.entries(intents)) {
    const standIns = broader ? scoredServers(broader, routable, input).map((one) => ({ ...one, via: broader })) : []
    const servers = shortlist([...scoredServers(intent, routable, input), ...standIns])
    const record: IntentRecord = { servers, languages: servers.some(({ needs }) => needs) ? languages : [] }
    if (servers.length > 0) records.set(serversKey(intent), record)
  }
  return records
}
