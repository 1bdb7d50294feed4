import type { Entry, Inventory } from '../entry/entry.ts'
import type { Catalog } from './catalog.ts'
import type { Contract } from './declaration.ts'
import { isEntryNode } from './graph.ts'
import { type Edge, type GraphNode, NODE_KINDS, nodeKey, TAG_KINDS } from './map.ts'

const unlessEmpty = <T>(items: T[]): T[] | undefined => (items.length > 0 ? items : undefined)

export function entryNode(entry: Entry, contract: Contract | undefined): GraphNode {
  const { key, id, kind, description, plugin, scope, access } = entry
  const [aliases, triggers] = [entry.aliases, entry.triggers].map(unlessEmpty)
  return {
    key,
    id,
    kind,
    description,
    path: entry.path || undefined,
    plugin,
    scope,
    access,
    aliases,
    triggers,
    contract,
  }
}

export function surroundingNodes({ plugins, hooks, mcpServers }: Inventory, catalog: Catalog): GraphNode[] {
  const node = (kind: Parameters<typeof nodeKey>[0], id: string, rest: Partial<GraphNode>): GraphNode => ({
    key: nodeKey(kind, id),
    id,
    kind,
    ...rest,
  })
  return [
    ...plugins.map(({ name, description, root }) => node('plugin', name, { description, path: root })),
    ...hooks.map(({ id, event, matcher, path, plugin, scope }) =>
      node('hook', id, { description: `${event} ${matcher}`.trim(), path, plugin, scope }),
    ),
    ...mcpServers.map(({ id, path, plugin, scope }) => node('mcp', id, { path, plugin, scope })),
    ...TAG_KINDS.flatMap((kind) =>
      Object.entries(catalog[`${kind}s`]).map(([slug, { description }]) => node(kind, slug, { description })),
    ),
  ]
}

export function containsEdges(nodes: GraphNode[]): Edge[] {
  return nodes.flatMap(({ key, plugin, path }): Edge[] =>
    plugin && path
      ? [{ type: 'contains', from: nodeKey('plugin', plugin), to: key, origin: 'structural', file: path }]
      : [],
  )
}

/** Types, externals and MCP servers that are not configured exist only as the end of an edge. */
export function impliedNode(key: string): GraphNode[] {
  const kind = NODE_KINDS.find((candidate) => key.startsWith(`${candidate}/`))
  return kind === 'type' || kind === 'external' || kind === 'mcp' ? [{ key, id: key.slice(kind.length + 1), kind }] : []
}

/** Leaves out the tags, types and externals that none of `edges` touches: they have no file, and would be clutter. */
export function connectedNodes(nodes: GraphNode[], edges: Edge[]): GraphNode[] {
  const ends = new Set(edges.flatMap(({ from, to }) => [from, to]))
  return nodes.filter((node) => isEntryNode(node) || node.path || ends.has(node.key))
}
