import { sortedBy } from '../../base/collections.ts'
import type { Entry } from '../../entry/entry.ts'
import { phrasesOf } from '../../entry/frontmatter.ts'
import { derivedFrom } from '../../entry/reading-cache.ts'
import type { Catalog } from '../../graph/catalog.ts'
import type { Compiled } from '../../graph/compile.ts'
import type { Graph } from '../../graph/graph.ts'
import { isEntryNode } from '../../graph/graph.ts'
import type { GraphNode } from '../../graph/map.ts'
import type { Card } from '../card.ts'
import { glossOf } from './gloss.ts'

/** An entry that a hook may suggest. */
export interface Routable {
  entry: Entry
  card: Card
  /** Extra search words that are not trigger phrases, from `tags` and `keywords`. */
  searchWords: string[]
  /** From 0 to 1. Below 1 only for learned runbooks, which rank lower. */
  confidence: number
}

/** What each of the four indexes is written from. */
export interface IndexInput {
  graph: Graph
  catalog: Catalog
  /** All of them, in the host's load order. */
  entries: Entry[]
  /** Sorted by key. Leaves out what nobody can start, what is inactive, and the losers of `supersedes` and `replaces`. */
  routable: Routable[]
}

/** An id goes into hints as it is, so it must be too plain and too short to carry an instruction. */
const PRINTABLE_ID = /^(?=.{1,128}$)[^\p{C}\p{Z}`<>"]+(?: [^\p{C}\p{Z}`<>"]+){0,3}$/u

const MOST_SEARCH_WORDS = 40

export type Exclusion = 'no-access' | 'inactive' | 'retired' | 'unprintable-id'

/** Why no hook will ever suggest an entry, if that is so. */
export function exclusionOf(
  entry: Pick<Entry, 'key' | 'id'> & Pick<GraphNode, 'access'>,
  { graph }: Pick<Compiled, 'graph'>,
): Exclusion | undefined {
  if (entry.access === 'none') return 'no-access'
  if (!PRINTABLE_ID.test(entry.id)) return 'unprintable-id'
  if (graph.node(entry.key)?.contract?.lifecycle === 'inactive') return 'inactive'
  const isRetired = graph.incoming(entry.key).some(({ type, from }) => {
    const winner = graph.node(from)
    return (type === 'supersedes' || type === 'replaces') && winner && isEntryNode(winner) && winner.access !== 'none'
  })
  return isRetired ? 'retired' : undefined
}

export function routableOf(compiled: Compiled): Routable[] {
  const entries = compiled.inventory.entries.filter((entry) => !exclusionOf(entry, compiled))
  return sortedBy(entries, (entry) => entry.key).map((entry) => {
    const { tags = [], confidence = 1 } = compiled.declarations.get(entry.key)?.runbook ?? {}
    const { fields } = entry.reading
    const searchWords = [tags, fields.tags, fields.keywords].flatMap(phrasesOf).slice(0, MOST_SEARCH_WORDS)
    return { entry, card: cardOf(entry, compiled.library === undefined), searchWords, confidence }
  })
}

function cardOf(entry: Entry, isOnMachine: boolean): Card {
  const { key, id, kind, access, plugin, path, stamp, install } = entry
  const gloss = derivedFrom(entry.reading, 'gloss', entry.name, () => glossOf(entry.reading.summary, entry.name))
  return {
    key,
    id,
    kind,
    access,
    gloss,
    plugin,
    ...(isOnMachine && path && entry.scope !== 'project' ? { file: { path, stamp }, install } : {}),
  }
}
