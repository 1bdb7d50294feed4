import { unique } from '../base/collections.ts'
import { didYouMean } from '../base/nearest.ts'
import type { KeyPath } from '../base/values.ts'
import type { Inventory } from '../entry/entry.ts'
import { LOCAL_PREFIX, type McpServer, type Problem } from '../entry/entry.ts'
import type { ConfigFile } from '../settings/file.ts'
import type { Catalog } from './catalog.ts'
import { type Declared, dropped, type Subjects } from './declarations.ts'
import { type Edge, type EdgeType, nodeKey, type TAG_KINDS } from './map.ts'
import { resolverOf } from './names.ts'

/** The names that declarations may use. In a library they include the third-party ids in its skill-graph.json. */
export function vocabularyOf(
  inventory: Inventory,
  configs: ConfigFile[],
  catalog: Catalog,
  isLibrary: boolean,
): KnownTargets {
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

export interface KnownTargets extends Subjects {
  catalog: Catalog
  mcpServers: McpServer[]
  /** In a library every target must exist. On a machine, what is retired is rightly gone. */
  isLibrary: boolean
}

export const ENTRY_RELATIONS = [
  'supersedes',
  'replaces',
  'overlaps-with',
  'depends-on',
  'extends',
  'precedes',
  'related-to',
  'variant-of',
] as const
const MCP_PREFIX = 'mcp:'

type TagKind = (typeof TAG_KINDS)[number]

export function declaredEdges(declared: Declared, vocabulary: KnownTargets): { edges: Edge[]; problems: Problem[] } {
  const { subject, declaration, source } = declared
  const edges: Edge[] = []
  const problems: Problem[] = []
  const link = (type: EdgeType, to: string, keys: KeyPath): void => {
    edges.push({ type, from: subject.key, to, origin: 'declared', file: source.path, line: source.lineOf(...keys) })
  }

  const linkTags = (
    field: 'topics' | 'stacks' | 'augments' | 'remediates' | 'serves',
    type: EdgeType,
    kinds: TagKind[],
  ): void => {
    const slugsOf = (kind: TagKind): string[] => Object.keys(vocabulary.catalog[`${kind}s`])
    declaration[field]?.forEach((slug, at) => {
      const kind = kinds.find((candidate) => slugsOf(candidate).includes(slug))
      const unknown = (): string =>
        `Unknown ${kinds.join(' or ')} "${slug}".${didYouMean(slug, kinds.flatMap(slugsOf))}`
      if (kind) link(type, nodeKey(kind, slug), [field, at])
      else problems.push(...dropped(source, [field, at], unknown))
    })
  }
  linkTags('topics', 'tagged', ['topic'])
  linkTags('stacks', 'tagged', ['stack'])
  linkTags('augments', 'augments', ['topic', 'stack'])
  linkTags('remediates', 'remediates', ['condition'])
  linkTags('serves', 'serves', ['intent'])

  const linkEntry = (type: EdgeType, name: string, keys: KeyPath): void => {
    const server = type === 'depends-on' ? serverKey(name, vocabulary.mcpServers) : undefined
    const entry = vocabulary.resolve(name, subject.plugin)
    if (entry && entry.key.startsWith(LOCAL_PREFIX) !== subject.key.startsWith(LOCAL_PREFIX)) {
      const message = `Local and shared skills cannot refer to each other, so "${name}" is ignored. Keep both in one place.`
      problems.push(...dropped(source, keys, () => message))
      return
    }
    const target = entry?.key ?? server
    const isExpected =
      type === 'supersedes' || type === 'replaces' || (type !== 'depends-on' && vocabulary.isAbsent(name))
    if (target) link(type, target, keys)
    else if (vocabulary.isLibrary || !isExpected) {
      const message = (): string => `Unknown ${type} target "${name}".${didYouMean(name, vocabulary.ids)}`
      problems.push(...dropped(source, keys, message, type === 'depends-on' ? 'missing-dependency' : undefined))
    }
  }
  for (const type of ENTRY_RELATIONS)
    for (const [at, name] of (declaration[type] ?? []).entries()) linkEntry(type, name, [type, at])
  for (const name of Object.keys(declaration.contract?.dependencies ?? {}))
    linkEntry('depends-on', name, ['contract', 'dependencies', name])

  const linkFreely = (type: EdgeType, kind: 'type' | 'external', names: string[] | undefined, keys: KeyPath): void => {
    for (const [at, name] of (names ?? []).entries()) link(type, nodeKey(kind, name), [...keys, at])
  }
  linkFreely('produces', 'type', declaration.produces, ['produces'])
  linkFreely('consumes', 'type', declaration.consumes, ['consumes'])
  linkFreely('produces', 'type', declaration.contract?.output, ['contract', 'output'])
  linkFreely('consumes', 'type', declaration.contract?.input, ['contract', 'input'])
  linkFreely('references', 'external', declaration.references, ['references'])
  return { edges, problems }
}

/** A server named with the prefix need not be configured: `doctor` says when it is missing. */
function serverKey(name: string, servers: McpServer[]): string | undefined {
  const isExplicit = name.startsWith(MCP_PREFIX)
  const bare = isExplicit ? name.slice(MCP_PREFIX.length) : name
  const id = servers.find((server) => server.id === bare || server.name === bare)?.id ?? (isExplicit && bare)
  return id ? nodeKey('mcp', id) : undefined
}
