import satisfies from 'semver/functions/satisfies'
import valid from 'semver/functions/valid'
import validRange from 'semver/ranges/valid'
import { uniqueBy } from '../../base/collections.ts'
import { oncePerObject } from '../../base/once.ts'
import { nodeFiles } from '../../base/read.ts'
import { openDisk } from '../../claude/discovery/disk.ts'
import { entryAt } from '../../claude/discovery/entries.ts'
import { frontmatterDeclarations } from '../../graph/declarations.ts'
import type { Graph } from '../../graph/graph.ts'
import { isEntryNode } from '../../graph/graph.ts'
import type { GraphNode } from '../../graph/map.ts'
import { isActive, resolverFor } from './skills.ts'

/** Real ranges are a few comparators long. */
const LONGEST_RANGE = 200

interface Dependency {
  name: string
  range?: string
  /** Absent where nothing of that name is installed or configured. */
  node?: GraphNode
  /** The skill is installed, but the link to it was left out of the map, for example because it makes a cycle. */
  isDropped?: boolean
}

export interface StepFault {
  code:
    | 'unknown'
    | 'inactive'
    | 'type-mismatch'
    | 'missing-dependency'
    | 'out-of-range'
    | 'invalid-range'
    | 'invalid-contract'
  message: string
}

/** Returns only declared dependencies, since an inferred one is a guess and must not fail a chain. */
export function dependenciesOf(graph: Graph, skill: GraphNode): Dependency[] {
  const linked = graph
    .outgoing(skill.key, 'depends-on')
    .flatMap(({ to, origin }) => (origin === 'declared' && graph.node(to)) || [])
  const named = (name: string, range?: string): Dependency => {
    const entry = resolverFor(graph)(name, skill.plugin)
    const isServer = ({ kind, id }: GraphNode): boolean =>
      kind === 'mcp' && `:${id}`.endsWith(`:${name.replace(/^mcp:/, '')}`)
    const node = linked.find((one) => (entry ? one === entry : isServer(one)))
    return { name, range, node, isDropped: entry && !node }
  }
  const all: Dependency[] = [
    ...Object.entries(skill.contract?.dependencies ?? {}).map(([name, range]) => named(name, range)),
    ...asWritten(skill).dependsOn.map((name) => named(name)),
    ...linked.map((node) => ({ name: node.id, node })),
  ]
  // A server that is named but not configured has a node with no file.
  return uniqueBy(all, ({ name, node }) => node ?? name).map((one) =>
    one.node?.kind === 'mcp' && !one.node.path ? { ...one, node: undefined } : one,
  )
}

/** What is wrong with a dependency in any chain. */
export function faultsOf({ name, range, node, isDropped }: Dependency): StepFault[] {
  const faults: StepFault[] = []
  const report = (code: StepFault['code'], message: string): number => faults.push({ code, message })
  const parsed = range !== undefined && range.length <= LONGEST_RANGE ? validRange(range) : null
  if (range !== undefined && !parsed)
    report('invalid-range', `The range "${range}" for ${name} is not a semver range. Write one such as ^1.2.0.`)
  const absence = isDropped
    ? 'but that link makes a cycle or crosses the local overlay. Take it out; `doctor` shows where'
    : `which is not ${name.startsWith('mcp:') ? 'configured' : 'installed'}`
  if (!node) report('missing-dependency', `It depends on ${name}, ${absence}.`)
  else if (!isActive(node)) report('inactive', `It depends on ${name}, which is inactive.`)

  if (node && isEntryNode(node) && parsed && parsed !== '*') {
    const version = node.contract?.version
    // YAML reads 1.10 as 1.1, so of the short forms only a whole number is safe to complete.
    const full = valid(version) ?? valid(`${version}.0.0`)
    const needs = `It needs ${name} ${range}, but that`
    if (version === undefined) report('out-of-range', `${needs} declares no version. Give its contract one.`)
    else if (!full)
      report('out-of-range', `${needs} has "${version}" as its version. Write three numbers, as in 1.2.0.`)
    else if (!satisfies(full, parsed)) report('out-of-range', `${needs} is at ${version}.`)
  }
  return faults
}

/** What a skill's own file says that the map had to leave out. A chain must not pass because a line was dropped. */
interface AsWritten {
  dependsOn: string[]
  /** The reasons why its contract, or a part of it, was not understood. */
  slips: string[]
}

const CONTRACT_KEY = /^"(?:contract|depends-on|produces|consumes)/
export const asWritten: (node: GraphNode) => AsWritten = oncePerObject(read)

function read({ id, path, scope }: GraphNode): AsWritten {
  const [entry] = path && scope ? entryAt(openDisk(nodeFiles), path, 'skill', { scope }, id) : []
  if (!entry) return { dependsOn: [], slips: [] }
  const { declared, problems } = frontmatterDeclarations(entry)
  const { fault } = entry.reading
  const slips = problems
    .filter(({ message }) => CONTRACT_KEY.test(message))
    .map(({ line, message }) => `${path}:${line}: ${message}`)
  return {
    dependsOn: declared[0]?.declaration['depends-on'] ?? [],
    slips: fault ? [`The frontmatter of ${path} is ignored, as ${fault}`] : slips,
  }
}
