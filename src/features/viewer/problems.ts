/** Ties doctor's findings to the nodes that they are about. */

import { basename, dirname, join, resolve } from 'pathe'
import { checkoutOf } from '../../base/checkout.ts'
import { unique, uniqueBy } from '../../base/collections.ts'
import type { Compiled } from '../../graph/compile.ts'
import type { GraphNode } from '../../graph/map.ts'
import type { Diagnosis } from '../doctor/diagnose.ts'
import { type Finding, isUnloaded, RULES } from '../doctor/rules.ts'

export interface PageProblem extends Finding {
  title: string
  /** The nodes that it is about: none, one, both of a pair, or all that lose their description. */
  keys: string[]
}

/** Findings that stand for a whole plugin that does not load. */
const PLUGIN_RULES = ['plugin-refused', 'plugin-missing', 'plugin-untrusted', 'manifest-refused']

/** The map holds only what loads, so `unloaded` has a node for each thing that does not. */
export function problemsOf(
  { findings, listing }: Diagnosis,
  compiled: Compiled,
  shown: (path: string) => string,
): { problems: PageProblem[]; unloaded: GraphNode[] } {
  const { graph, inventory, library } = compiled
  const byPath = new Map(inventory.entries.map(({ path, key }) => [path, key]))
  const unloaded: GraphNode[] = []
  const keysOf = (finding: Finding): string[] => {
    const { rule, path, otherPath, id = '' } = finding
    if (rule === 'listing-overflow') return listing.nameOnly
    const loaded = path && byPath.get(path)
    const absent = loaded ? undefined : unloadedNode(finding, compiled, shown(path))
    if (absent) unloaded.push(absent)
    const own = loaded || (absent ?? graph.node(id) ?? graph.node(`plugin/${id}`))?.key
    return unique([own, otherPath && byPath.get(otherPath)].flatMap((key) => key || []))
  }
  const problems = (library ? publicAmong(findings, library) : findings).map((finding) => ({
    ...finding,
    title: RULES[finding.rule]?.title ?? finding.rule,
    keys: keysOf(finding),
    path: shown(finding.path),
    otherPath: undefined,
    ...(library && { message: shown(finding.message), fix: shown(finding.fix) }),
  }))
  return { problems, unloaded: uniqueBy(unloaded, ({ key }) => key) }
}

function unloadedNode(finding: Finding, { inventory }: Compiled, shownPath: string): GraphNode | undefined {
  const { rule, path } = finding
  const id = finding.id ?? basename(/^skill\.md$/i.test(basename(path)) ? dirname(path) : path)
  if (PLUGIN_RULES.includes(rule)) return { key: `unloaded/${id}`, id, kind: 'plugin', path: shownPath }
  if (rule !== 'shadowed' && !isUnloaded(finding)) return undefined
  const hidden = inventory.shadowed.find(({ entry }) => entry.path === path)?.entry
  const {
    kind = 'skill',
    plugin,
    scope,
  } = hidden ?? inventory.roots.find((root) => `${path}/`.startsWith(`${root.path}/`)) ?? {}
  return { key: `unloaded/${shownPath}`, id, kind, plugin, scope, path: shownPath, description: hidden?.description }
}

/** Doctor also looks at files that do not load, and some of those may be private or lead to private places. */
function publicAmong(findings: Finding[], library: string): Finding[] {
  const { isShared } = checkoutOf(library)
  const pathsIn = (text: string): string[] =>
    text
      .split(`${library}/`)
      .slice(1)
      .flatMap((rest) => join(library, rest.replace(/\. .*|\.$/s, '')))
  return findings.filter(({ path, message, fix }) =>
    [resolve(library, path), ...pathsIn(message), ...pathsIn(fix)].every(isShared),
  )
}
