import { agentItem, isListedByHost } from '../../claude/listing/budget.ts'
import { listedText } from '../../claude/listing/format.ts'
import { LISTING_KEY, type ListedEntry, type ListingRecord } from '../../suggest/listing.ts'
import type { Records } from '../format.ts'
import type { IndexInput } from './routable.ts'
import { requirementsOf, stackTagsOf } from './stack-needs.ts'

/** The only words in it are those of the entries' own descriptions. No skill-graph.json can add any. */
export function listingRecords(input: IndexInput): Records {
  const glosses = new Map(input.routable.map(({ card }) => [card.key, card.gloss]))
  const entries = input.entries.filter(isListedByHost).map((entry): ListedEntry => {
    const { key, id, plugin, kind, scope } = entry
    const tags = stackTagsOf(key, input)
    const { text = '', tools } = kind === 'agent' ? agentItem(entry) : { text: listedText(entry) }
    const needs = tags.length > 0 ? requirementsOf(tags) : undefined
    return {
      key,
      id,
      plugin,
      isOfProject: scope === 'project' || undefined,
      gloss: glosses.get(key),
      text,
      tools,
      needs,
    }
  })
  const record: ListingRecord = { entries, intents: Object.keys(input.catalog.intents) }
  return new Map([[LISTING_KEY, record]])
}
