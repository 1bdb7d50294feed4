import type { Catalog } from '../graph/catalog.ts'
import type { Graph } from '../graph/graph.ts'
import type { Entry } from '../host/inventory.ts'
import type { Card } from '../index/card.ts'

/** An entry that a hook may suggest. */
export interface Routable {
  entry: Entry
  card: Card
  /** Extra search words that are not trigger phrases, from `tags` and `keywords`. */
  keywords: string[]
  /** From 0 to 1. Below 1 only for learned runbooks, which rank lower. */
  confidence: number
}

/** What each of the four indexes is written from. */
export interface IndexInput {
  graph: Graph
  catalog: Catalog
  /** Sorted by key. Leaves out what nobody can start, what is inactive, and the losers of `supersedes` and `replaces`. */
  routable: Routable[]
}
