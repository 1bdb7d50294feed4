import { groupBy, uniqueBy } from '../../base/collections.ts'
import type { Scope } from '../../entry/entry.ts'
import { MADE_FOR_IT } from '../../graph/infer/intents.ts'
import { nodeKey } from '../../graph/map.ts'
import { type IntentServer, serversKey } from '../../suggest/prompt/servers.ts'
import type { Records } from '../format.ts'
import type { IndexInput, Routable } from './routable.ts'
import { requirementsOf, stackTagsOf } from './stack-needs.ts'

/**
 * Added to an edge's weight, which is at most 1. Each outweighs all that follows it, down to `modelMayStart`. The rest
 * only settle between entries that are about as much made for the job.
 */
const BONUS = { declared: 32, madeForIt: 16, scope: 4, modelMayStart: 2, forStack: 0.06, loadsIntoWork: 0.04 }
const SCOPE_RANK: Record<Scope, number> = { project: 2, local: 1, user: 1, plugin: 0, builtin: 0 }
/** Stand-ins for a muted entry, among those with the same needs. */
const MOST_ALIKE = { general: 6, withNeeds: 2 }

function rankedServers(intent: string, routable: Map<string, Routable>, input: IndexInput): IntentServer[] {
  const scored = input.graph.incoming(nodeKey('intent', intent), 'serves').flatMap(({ from, origin, weight = 1 }) => {
    const found = routable.get(from)
    if (!found) return []
    const { entry, card, confidence } = found
    // A project's own entry is about that project, whichever stacks session start found there.
    const tags = entry.scope === 'project' ? [] : stackTagsOf(from, input)
    const score =
      weight * confidence +
      (origin === 'declared' ? BONUS.declared : 0) +
      (weight * confidence >= MADE_FOR_IT ? BONUS.madeForIt : 0) +
      SCOPE_RANK[entry.scope] * BONUS.scope +
      (card.access === 'user' ? 0 : BONUS.modelMayStart) +
      (tags.some(({ kind }) => kind !== 'tool') ? BONUS.forStack : 0) +
      (card.kind === 'agent' ? 0 : BONUS.loadsIntoWork)
    return { score, server: { card, weight, needs: tags.length > 0 ? requirementsOf(tags) : undefined } }
  })
  return scored.sort((a, b) => b.score - a.score).map(({ server }) => server)
}

/** Short enough for a hook to read at any library size. */
function shortlist(ranked: IntentServer[]): IntentServer[] {
  const alike = groupBy(ranked, ({ needs }) => JSON.stringify(needs))
  const kept = [...alike].flatMap(([needs, group]) => group.slice(0, needs ? MOST_ALIKE.withNeeds : MOST_ALIKE.general))
  return ranked.filter((server) => kept.includes(server))
}

export function intentRecords(input: IndexInput): Records {
  const routable = new Map(input.routable.map((item) => [item.card.key, item]))
  const records: Records = new Map()
  for (const [intent, { broader }] of Object.entries(input.catalog.intents)) {
    const standIns = broader ? rankedServers(broader, routable, input).map((one) => ({ ...one, via: broader })) : []
    const ranked = uniqueBy([...rankedServers(intent, routable, input), ...standIns], ({ card }) => card.key)
    if (ranked.length > 0) records.set(serversKey(intent), shortlist(ranked))
  }
  return records
}
