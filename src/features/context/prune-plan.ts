/** Decides which plugins this project can do without. */

import { groupBy } from '../../base/collections.ts'
import { sum } from '../../base/numbers.ts'
import type { Entry } from '../../entry/entry.ts'
import { textIdentity } from '../../entry/likeness.ts'
import { type ListingSize, sizeIn, stackFitOf } from './costs.ts'
import { savingWithout } from './savings.ts'
import { type ListingScene, modeInEffect } from './scene.ts'

const OUR_PLUGIN = 'skill-graph'

export interface PrunedPlugin {
  name: string
  /** Its keys in the host's `enabledPlugins`: several where it is installed from several marketplaces. */
  keys: string[]
  /** It was never used here, and is for these stacks, which the repo lacks. */
  stacks?: string[]
  /** Each of its entries has a copy in one of these, which stay. */
  copyOf?: string[]
  /** It has hooks or MCP servers, which stop too. */
  hasMore?: true
}

export interface PrunePlan {
  plugins: PrunedPlugin[]
  /** Of all of them together, which is often more than the sum of each alone. */
  saving: ListingSize
}

export interface PruneFacts {
  /** By entry key. */
  usesHere: Map<string, number>
  /** By plugin, the names of the plugins that its manifest requires. The host drops it without them. */
  required: Map<string, string[]>
}

export function prunePlan(scene: ListingScene, { usesHere, required }: PruneFacts): PrunePlan {
  const { inventory, graph } = scene.compiled
  const byPlugin = groupBy(inventory.entries, ({ plugin }) => plugin)
  const listed = groupBy(scene.facts.record.entries, ({ plugin }) => plugin)
  const alike = groupBy(inventory.entries, identityOf)
  const usesOf = (name: string): number => sum((byPlugin.get(name) ?? []).map(({ key }) => usesHere.get(key) ?? 0))
  const candidates = [...groupBy(inventory.plugins, ({ name }) => name)].flatMap(([name, installs]): PrunedPlugin[] => {
    const keys = installs.flatMap(({ install }) => install?.key ?? [])
    const hasMore = [...inventory.hooks, ...inventory.mcpServers].some(({ plugin }) => plugin === name) || undefined
    return name !== OUR_PLUGIN && keys.length === installs.length && byPlugin.has(name) ? [{ name, keys, hasMore }] : []
  })

  const gone = new Map<string, PrunedPlugin>()
  const stays = (plugin: string | undefined): boolean => plugin === undefined || !gone.has(plugin)
  for (const plugin of candidates) {
    const { stacks, isInRepo } = stackFitOf(listed.get(plugin.name) ?? [], scene.facts.stacks)
    if (isInRepo === false && usesOf(plugin.name) === 0) gone.set(plugin.name, { ...plugin, stacks })
  }
  // Of two plugins that copy each other, the less used one goes, or else the one that loads later.
  const originals = new Set<string>()
  for (const plugin of candidates.toReversed().sort((a, b) => usesOf(a.name) - usesOf(b.name))) {
    if (plugin.hasMore || gone.has(plugin.name) || originals.has(plugin.name)) continue
    const twins = (byPlugin.get(plugin.name) ?? []).map((entry) =>
      alike.get(identityOf(entry))?.find((other) => other.plugin !== plugin.name && stays(other.plugin)),
    )
    if (twins.includes(undefined)) continue
    const copyOf = [...new Set(twins.flatMap((twin) => twin?.plugin ?? twin?.scope ?? []))]
    gone.set(plugin.name, { ...plugin, copyOf })
    for (const name of copyOf) originals.add(name)
  }

  const isNeeded = (name: string): boolean =>
    [...required].some(([other, names]) => stays(other) && names.includes(name)) ||
    (byPlugin.get(name) ?? []).some(({ key }) =>
      graph
        .incoming(key, 'depends-on')
        .some(({ from, origin }) => origin === 'declared' && stays(graph.node(from)?.plugin)),
    )
  // Keeping one plugin can make another one needed.
  for (let needed = [...gone.keys()].find(isNeeded); needed; needed = [...gone.keys()].find(isNeeded))
    gone.delete(needed)

  const saved = savingWithout(scene, modeInEffect(scene))(({ plugin }) => !stays(plugin))
  return { plugins: [...gone.values()], saving: sizeIn(scene, saved) }
}

/** A copy must start in the same way, too: one that is switched off replaces nothing. */
function identityOf(entry: Entry): string {
  return `${entry.kind === 'agent'}\n${entry.access}\n${textIdentity(entry)}`
}
