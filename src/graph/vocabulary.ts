import { unique } from '../base/collections.ts'
import type { Inventory } from '../host/inventory.ts'
import type { Catalog } from './catalog.ts'
import type { ConfigFile } from './config-file.ts'
import { ENTRY_RELATIONS, type Vocabulary } from './declared-edges.ts'
import { nodeKey } from './map.ts'
import { resolverOf } from './names.ts'

/** The names that declarations may use. In a library they include the third-party ids in its skill-graph.json. */
export function vocabularyOf(
  inventory: Inventory,
  configs: ConfigFile[],
  catalog: Catalog,
  isLibrary: boolean,
): Vocabulary {
  const { entries, plugins, mcpServers } = inventory
  const prefixes = new Set(['mcp', ...plugins.map(({ name }) => name), ...entries.map(({ id }) => id.split(':', 1)[0])])
  const isAbsent = (id: string): boolean => id.includes(':') && !prefixes.has(id.split(':', 1)[0])

  const mentioned = configs
    .flatMap(({ config }) => Object.entries(config.declarations ?? {}))
    .flatMap(([id, declaration]) => [id, ...ENTRY_RELATIONS.flatMap((type) => declaration[type] ?? [])])
  const thirdParty = isLibrary ? unique(mentioned).filter(isAbsent) : []
  const named = [...entries, ...thirdParty.map((id) => ({ key: nodeKey('external', id), id }))]
  return { resolve: resolverOf(named), ids: named.map(({ id }) => id), isAbsent, catalog, mcpServers, isLibrary }
}
