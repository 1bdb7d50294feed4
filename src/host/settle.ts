import { realpathSync } from 'node:fs'
import { uniqueBy } from '../base/collections.ts'
import type { Disk } from './disk.ts'
import type { Entry, Inventory } from './inventory.ts'

/** What one folder, plugin or settings file holds, before clashes are settled. */
export type Found = Partial<Pick<Inventory, 'entries' | 'plugins' | 'hooks' | 'mcpServers' | 'roots'>>

/** `found` is in load order: user, project (nearest first), plugins. */
export function settle(disk: Disk, found: Found[]): Inventory {
  const candidates = uniqueBy(
    found.flatMap((part) => part.entries ?? []),
    (entry) => (entry.plugin ? `${entry.key}\n${entry.path}` : `${entry.kind}\n${realpathSync.native(entry.path)}`),
  )
  const winners = new Map<string, Entry>()
  for (const entry of candidates) {
    const rival = winners.get(entry.key)
    if (!rival || precedence(entry) > precedence(rival)) winners.set(entry.key, entry)
  }
  return {
    entries: candidates.filter((entry) => winners.get(entry.key) === entry),
    shadowed: candidates.flatMap((entry) => {
      const by = winners.get(entry.key)
      return by && by !== entry ? [{ entry, by }] : []
    }),
    plugins: found.flatMap((part) => part.plugins ?? []),
    hooks: numbered(found.flatMap((part) => part.hooks ?? [])),
    mcpServers: uniqueBy(
      found.flatMap((part) => part.mcpServers ?? []),
      (server) => server.id,
    ),
    roots: found.flatMap((part) => part.roots ?? []),
    problems: disk.problems,
  }
}

/** A skill beats a command, and a project's agent beats the user's. Otherwise the first loaded wins. */
function precedence({ kind, scope }: Entry): number {
  return Number(kind === 'skill' || (kind === 'agent' && scope === 'project'))
}

function numbered<T extends { id: string }>(items: T[]): T[] {
  const counts = new Map<string, number>()
  return items.map((item) => {
    const count = (counts.get(item.id) ?? 0) + 1
    counts.set(item.id, count)
    return { ...item, id: `${item.id}:${count}` }
  })
}
