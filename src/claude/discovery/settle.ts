import { uniqueBy } from '../../base/collections.ts'
import { fieldsOf, objectsIn, textOf } from '../../base/values.ts'
import type { Entry, Hook, Inventory, McpServer } from '../../entry/entry.ts'
import type { Disk } from './disk.ts'
import type { Owner } from './entries.ts'

/** What one folder, plugin or settings file holds, before clashes are settled. */
export type Found = Partial<Pick<Inventory, 'entries' | 'plugins' | 'hooks' | 'mcpServers' | 'roots'>>

/** `found` is in load order: user, project (nearest first), plugins. */
export function settle(disk: Disk, found: Found[]): Inventory {
  const candidates = oncePerFile(
    disk,
    found.flatMap((part) => part.entries ?? []),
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

/** Two links to one file load once. Two plugins may share a file, which then loads under both prefixes. */
function oncePerFile(disk: Disk, entries: Entry[]): Entry[] {
  const own = uniqueBy(
    entries.filter((entry) => !entry.plugin),
    ({ kind, path }) => `${kind}\n${disk.files.realPath(path)}`,
  )
  // A plugin's file that is also linked as one's own loads under the bare name alone. Only equal stamps can be one file.
  const ownStamps = new Set(own.map(({ stamp }) => stamp))
  const ownFiles = new Set(own.map(({ path }) => disk.files.realPath(path)))
  const isOwn = ({ path, stamp }: Entry): boolean => ownStamps.has(stamp) && ownFiles.has(disk.files.realPath(path))
  const inPlugins = entries.filter((entry) => entry.plugin && !isOwn(entry))
  return [...own, ...uniqueBy(inPlugins, ({ plugin, path }) => `${plugin}\n${path}`)]
}

/**
 * Outside plugins a skill beats a command, and a project's agent beats the user's.
 * Otherwise the first loaded wins, and a plugin's commands load before its skills.
 */
function precedence({ kind, scope, plugin }: Entry): number {
  return Number(!plugin && (kind === 'skill' || (kind === 'agent' && scope === 'project')))
}

function numbered<T extends { id: string }>(items: T[]): T[] {
  const counts = new Map<string, number>()
  return items.map((item) => {
    const count = (counts.get(item.id) ?? 0) + 1
    counts.set(item.id, count)
    return { ...item, id: `${item.id}:${count}` }
  })
}

/** `events` is the `hooks` object of a settings file or of a plugin's hooks.json. */
export function hooksOf(events: unknown, path: string, { scope, plugin }: Owner): Hook[] {
  return Object.entries(fieldsOf(events)).flatMap(([event, groups]) =>
    objectsIn(groups).flatMap((group) =>
      objectsIn(group.hooks).map((hook) => ({
        id: `${plugin ?? scope}:${event}`,
        event,
        matcher: textOf(group.matcher) ?? '',
        action: [hook.command, hook.args, hook.url, hook.server, hook.tool, hook.prompt, hook.if]
          .flat()
          .filter(Boolean)
          .join(' '),
        scope,
        plugin,
        path,
      })),
    ),
  )
}

/** Only names are kept: a server's settings may hold secrets. */
export function serversOf(names: string[], path: string, { scope, plugin }: Owner): McpServer[] {
  return names.map((name) => ({ id: plugin ? `plugin:${plugin}:${name}` : name, name, scope, plugin, path }))
}

export function serverNames(servers: unknown): string[] {
  return Object.keys(fieldsOf(servers))
}
