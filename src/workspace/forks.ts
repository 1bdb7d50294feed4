import { uniqueBy } from '../base/collections.ts'
import { didYouMean } from '../base/nearest.ts'
import type { Disk } from '../claude/discovery/disk.ts'
import type { Place } from '../claude/place.ts'
import type { Entry, Inventory, Problem } from '../entry/entry.ts'
import { dropped } from '../graph/declarations.ts'
import { type Edge, nodeKey } from '../graph/map.ts'
import { resolverOf } from '../graph/names.ts'
import type { ConfigFile } from '../settings/file.ts'
import type { LedgerEntry } from '../settings/schema.ts'
import { installedForks } from './skill-locks.ts'
import { labelOf } from './upstream.ts'

export interface Fork {
  entry: Entry
  /** The ledger, lock file or frontmatter that names it. */
  file: string
  source: LedgerEntry
  /** Its key and line in a ledger. An installer's fork has none. */
  ledger?: { key: string; line?: number }
  /** Of the upstream folder as it was installed: a git tree id, or a SHA-256 over its names and bytes. */
  hash?: string
}

/** `root` is the project or library; `machine` is left out for a library, whose map holds nothing machine-local. */
export interface Where {
  root?: string
  machine?: Place
}

/** `ledgers` come weakest first, and any of them beats a lock file. */
export function forksOf(
  entries: Entry[],
  ledgers: ConfigFile[],
  disk: Disk,
  where: Where,
): { forks: Fork[]; problems: Problem[] } {
  const records = ledgers.flatMap((ledger) =>
    Object.entries(ledger.config.forks ?? {}).map(([key, source]) => ({ ledger, key, source })),
  )
  const resolve = resolverOf(records.length > 0 ? entries : [])
  const ids = entries.map(({ id }) => id)
  const problems: Problem[] = []
  const recorded = records.flatMap(({ ledger, key, source }): Fork[] => {
    const entry = resolve(key)
    if (entry) return [{ entry, file: ledger.path, source, ledger: { key, line: ledger.lineOf('forks', key) } }]
    const message = (): string => `The fork ledger names "${key}", which is not here.${didYouMean(key, ids)}`
    problems.push(...dropped(ledger, ['forks', key], message))
    return []
  })
  const installed = installedForks(entries, disk, where)
  const all = [...recorded.reverse(), ...installed.forks]
  return { forks: uniqueBy(all, ({ entry }) => entry.key), problems: [...problems, ...installed.problems] }
}

/** Fetches nothing. On a machine, a ledger may well speak of a plugin that is not installed. */
export function forkEdges(
  { entries }: Inventory,
  configs: ConfigFile[],
  disk: Disk,
  where: Where,
): { edges: Edge[]; problems: Problem[] } {
  const { forks, problems } = forksOf(entries, configs, disk, where)
  const edges = forks.map(({ entry, file, source, ledger }): Edge => {
    const to = nodeKey('external', labelOf(source))
    return { type: 'fork-of', from: entry.key, to, origin: 'declared', file, line: ledger?.line }
  })
  return { edges, problems: where.machine === undefined ? problems : [] }
}
