import { groupBy, uniqueBy } from '../../base/collections.ts'
import type { Entry } from '../../entry/entry.ts'
import { derivedFrom } from '../../entry/reading-cache.ts'
import type { Catalog } from '../catalog.ts'
import { catalogDigest } from '../catalog.ts'
import { type Edge, nodeKey } from '../map.ts'
import { type TagFinder, tagFinder } from './phrases.ts'
import { evidenceIn, stackEvidence, type TagEvidence } from './stack-evidence.ts'

const MOST_TOPICS = 3
/** Further on, a description lists examples and neighbours. */
const TOPIC_WITHIN = 160

export function inferTags(entries: Entry[], catalog: Catalog): Edge[] {
  const findStacks = tagFinder(catalog.stacks)
  const findTopics = tagFinder(catalog.topics)
  return entries.flatMap((entry) => {
    const edges = (kind: 'topic' | 'stack', found: TagEvidence[]): Edge[] =>
      found.map(({ slug, weight, evidence }) => ({
        type: 'tagged',
        from: entry.key,
        to: nodeKey(kind, slug),
        origin: 'inferred',
        file: entry.path,
        evidence,
        weight,
      }))
    if (!entry.path) return []
    const { stacks, topics } = derivedFrom(entry.reading, 'tags', `${entry.id} ${catalogDigest(catalog)}`, () => ({
      stacks: stackEvidence(entry, findStacks, catalog.stacks),
      topics: topicEvidence(entry, findTopics),
    }))
    return [...edges('stack', stacks), ...edges('topic', topics)]
  })
}

function topicEvidence({ name, plugin = '', reading }: Entry, find: TagFinder): TagEvidence[] {
  const opening = reading.summary.wanted[0]?.slice(0, TOPIC_WITHIN) ?? ''
  const found = [
    ...evidenceIn('name', find(name)),
    ...evidenceIn('plugin', find(plugin)),
    ...evidenceIn('description', find(opening)),
  ]
  return uniqueBy(found, ({ slug }) => slug).slice(0, MOST_TOPICS)
}

/** The slugs of an entry's stacks, for use before there is a graph to ask. */
export function stackLookup(tags: Edge[]): (key: string) => string[] {
  const prefix = nodeKey('stack', '')
  const byEntry = groupBy(
    tags.filter(({ to }) => to.startsWith(prefix)),
    ({ from }) => from,
  )
  return (key) => (byEntry.get(key) ?? []).map(({ to }) => to.slice(prefix.length))
}
