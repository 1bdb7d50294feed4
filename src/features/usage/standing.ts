import { sortedBy } from '../../base/collections.ts'
import { DAY_MS } from '../../base/time.ts'
import type { Graph } from '../../graph/graph.ts'
import { isEntryNode } from '../../graph/graph.ts'
import type { EntryUsage } from './counts.ts'

export const STALE_DAYS = 30

export type UsedEntry = EntryUsage & { key: string }

/** Where each entry stands. */
export interface Standing {
  /** Everything that was used, most used first. */
  frequent: UsedEntry[]
  /** Installed here, and last used over `STALE_DAYS` ago; oldest first. */
  stale: UsedEntry[]
  /** The keys of the entries that are installed here and have no recorded use. */
  neverUsed: string[]
}

export function standingOf(usage: Map<string, EntryUsage>, graph: Graph, now: number): Standing {
  const installed = graph.nodes.filter((node) => isEntryNode(node) && node.scope !== 'builtin').map(({ key }) => key)
  const used = mostUsed(usage)
  return {
    frequent: used,
    stale: used
      .filter(({ key, lastUsedAt }) => graph.node(key)?.path && now - lastUsedAt > STALE_DAYS * DAY_MS)
      .sort((a, b) => a.lastUsedAt - b.lastUsedAt),
    neverUsed: installed.filter((key) => !usage.has(key)),
  }
}

export function mostUsed(usage: Map<string, EntryUsage>): UsedEntry[] {
  return sortedBy(usage, ([key]) => key)
    .map(([key, entry]) => ({ key, ...entry }))
    .sort((a, b) => b.uses - a.uses)
}
