import { relative } from 'pathe'
import { groupBy, sortedBy, unique, uniqueBy } from '../base/collections.ts'
import type { Steps } from '../base/steps.ts'
import { atOnce } from '../base/steps.ts'
import type { Entry, Inventory, Problem } from '../entry/entry.ts'
import type { ConfigFile } from '../settings/file.ts'
import { type Catalog, catalogWith, unknownSlugs } from './catalog.ts'
import { withoutCycles } from './cycles.ts'
import type { Declaration } from './declaration.ts'
import { configDeclarations, type Declared, frontmatterDeclarations } from './declarations.ts'
import { declaredEdges, vocabularyOf } from './declared-edges.ts'
import { edgeIdentity, type Graph, graphOf } from './graph.ts'
import { inferredEdges } from './infer/inference.ts'
import { type Edge, type GraphNode, MAP_VERSION } from './map.ts'
import { containsEdges, entryNode, impliedNode, surroundingNodes } from './nodes.ts'

export interface Sources {
  inventory: Inventory
  /** Weakest first. */
  configs: ConfigFile[]
  /** Edges from elsewhere, such as mined ones. Those with an end that is not in the map are left out. */
  extraEdges: Edge[]
  /** Set for a library: paths in its map are relative to this folder. */
  library?: string
}

export interface Compiled extends Sources {
  graph: Graph
  catalog: Catalog
  /** By entry key: its frontmatter's declaration with those of the settings files laid over it. */
  declarations: Map<string, Declaration>
  problems: Problem[]
}

export interface CompileOptions {
  /** Infers tags and no other edge, which saves time for a reader that needs no more. */
  tagsOnly?: boolean
}

export function compile(sources: Sources, options?: CompileOptions): Compiled {
  return atOnce(compiling(sources, options))
}

export function* compiling(sources: Sources, { tagsOnly = false }: CompileOptions = {}): Steps<Compiled> {
  const { configs, extraEdges, library } = sources
  const catalog = catalogWith(configs.flatMap(({ config }) => config.catalog ?? []))
  const vocabulary = vocabularyOf(sources.inventory, configs, catalog, library !== undefined)
  const gathered = [
    ...sources.inventory.entries.map(frontmatterDeclarations),
    ...configs.map((file) => configDeclarations(file, vocabulary)),
  ]
  const declared = gathered.flatMap((part) => part.declared)
  const declarations = mergedDeclarations(declared)
  const entries = sources.inventory.entries.map((entry) => withTriggers(entry, declarations.get(entry.key)))
  const inventory = { ...sources.inventory, entries }

  const stated = declared.map((one) => declaredEdges(one, vocabulary))
  const statedEdges = stated.flatMap((part) => part.edges)
  const known = [
    ...entries.map((entry) => entryNode(entry, declarations.get(entry.key)?.contract)),
    ...surroundingNodes(inventory, catalog),
  ]
  yield
  const inferred = yield* inferredEdges(inventory, catalog, statedEdges, declarations, tagsOnly)
  yield
  const acyclic = withoutCycles(
    uniqueBy([...containsEdges(known), ...statedEdges, ...extraEdges, ...inferred], edgeIdentity),
  )
  const ends = unique(acyclic.edges.flatMap(({ from, to }) => [from, to]))
  const nodes = uniqueBy([...known, ...ends.flatMap(impliedNode)], (node) => node.key)
  const problems = [inventory, ...configs, ...gathered, ...stated, acyclic].flatMap((part) => part.problems)
  problems.push(...configs.flatMap((file) => unknownSlugs(file.config.catalog ?? {}, file, catalog)))
  return { ...sources, inventory, graph: finished(nodes, acyclic.edges, library), catalog, declarations, problems }
}

function mergedDeclarations(declared: Declared[]): Map<string, Declaration> {
  const merged = new Map<string, Declaration>()
  for (const [key, group] of groupBy(declared, ({ subject }) => subject.key)) {
    const parts = group.map(({ declaration }) => declaration)
    merged.set(key, Object.assign({}, ...parts, { triggers: parts.flatMap(({ triggers }) => triggers ?? []) }))
  }
  return merged
}

function withTriggers(entry: Entry, declaration: Declaration | undefined): Entry {
  return declaration?.triggers?.length
    ? {
        ...entry,
        triggers: unique([...entry.triggers, ...declaration.triggers]),
        keywords: [...entry.keywords, ...declaration.triggers],
      }
    : entry
}

function finished(nodes: GraphNode[], edges: Edge[], library: string | undefined): Graph {
  const keys = new Set(nodes.map((node) => node.key))
  const portable = (path: string): string => (library ? relative(library, path) || '.' : path)
  return graphOf({
    version: MAP_VERSION,
    nodes: sortedBy(nodes, (node) => node.key).map((node) => ({ ...node, path: node.path && portable(node.path) })),
    edges: sortedBy(
      edges.filter(({ from, to }) => keys.has(from) && keys.has(to)),
      edgeIdentity,
    ).map((edge) => ({ ...edge, file: portable(edge.file) })),
  })
}
