import { inBatches, type Steps } from '../../base/steps.ts'
import type { Inventory, McpServer } from '../../entry/entry.ts'
import type { Catalog } from '../catalog.ts'
import type { Declaration } from '../declaration.ts'
import { type Edge, nodeKey } from '../map.ts'
import { inferIntents } from './intents.ts'
import { inferOverlaps } from './overlaps.ts'
import { inferRelations } from './relations.ts'
import { inferRemedies } from './remedies.ts'
import { inferTags } from './tags.ts'

/** Declared beats inferred: declaring a list, even an empty one, switches off its inference for that entry. */
export function* inferredEdges(
  { entries, mcpServers }: Inventory,
  catalog: Catalog,
  declared: Edge[],
  declarations: Map<string, Declaration>,
  tagsOnly: boolean,
): Steps<Edge[]> {
  const isOpen = (edge: Edge): boolean => !Object.hasOwn(declarations.get(edge.from) ?? {}, fieldOf(edge))
  const tags = yield* inBatches(entries, (batch) => inferTags(batch, catalog).filter(isOpen))
  if (tagsOnly) return tags
  const allTags = [...declared.filter(({ type }) => type === 'tagged'), ...tags]
  // An overlap has no direction, so either end's declaration switches it off.
  const overlaps = inferOverlaps(
    entries.filter(({ key }) => !declarations.get(key)?.['overlaps-with']),
    allTags,
    catalog,
  )
  yield
  const relations = inferRelations(entries, allTags, catalog).map((edge) => toConfiguredServer(edge, mcpServers))
  yield
  const remedies = yield* inBatches(entries, (batch) => inferRemedies(batch, catalog))
  const jobs = [...remedies, ...inferIntents(entries, allTags, catalog)]
  return [...tags, ...[...relations, ...jobs, ...overlaps].filter(isOpen)]
}

/** Prose says "Exa" where settings say `exa-search` or `plugin:web:exa`. */
function toConfiguredServer(edge: Edge, servers: McpServer[]): Edge {
  const prefix = nodeKey('mcp', '')
  if (!edge.to.startsWith(prefix)) return edge
  const asWords = (name: string): string => `-${name.toLowerCase().replace(/[^a-z0-9]+/g, '-')}-`
  const server = servers.find(({ name }) => asWords(name).includes(asWords(edge.to.slice(prefix.length))))
  return server ? { ...edge, to: nodeKey('mcp', server.id) } : edge
}

function fieldOf({ type, to }: Edge): string {
  if (type !== 'tagged') return type
  return to.startsWith(nodeKey('stack', '')) ? 'stacks' : 'topics'
}
