/** What the listings cost, and what each plugin adds to them. */

import { countsOf, groupBy } from '../../base/collections.ts'
import { sum } from '../../base/numbers.ts'
import { hostUseOf, modelledListings } from '../../claude/listing/budget.ts'
import type { Entry } from '../../entry/entry.ts'
import { fitsStacks, type ListedEntry, type ListingMode } from '../../suggest/listing.ts'
import type { EntryUsage } from '../usage/counts.ts'
import { type CostBasis, listingsLength, savingWithout } from './savings.ts'
import { type ListingEffect, type ListingScene, modeInEffect } from './scene.ts'

/** A plugin's name, or `user` or `project`. */
export const ownerOf = ({ plugin, scope }: Entry): string => plugin ?? scope

export interface ListingSize {
  characters: number
  tokens: number
}

export function sizeIn({ rules }: CostBasis, characters: number): ListingSize {
  return { characters, tokens: Math.round(characters / rules.charactersPerToken) }
}

export interface StackFit {
  /** The stacks that most of its entries are for. Empty for a plugin that is for no stack in particular. */
  stacks: string[]
  /** Null where `stacks` is empty. */
  isInRepo: boolean | null
}

/** A plugin is for its stacks if this share of its entries needs one. A few general ones usually come with them. */
const LEAST_FOR_STACKS = 0.7
/** It is of use in a repo that fits more than this share of those. */
const MOST_STRAY_FITS = 0.1
const MOST_NAMED_STACKS = 3

export function stackFitOf(entries: ListedEntry[], repo: readonly string[]): StackFit {
  const tied = entries.filter(({ needs }) => needs)
  if (tied.length === 0 || tied.length < LEAST_FOR_STACKS * entries.length) return { stacks: [], isInRepo: null }
  const fitting = tied.filter((entry) => fitsStacks(entry, repo))
  const isInRepo = fitting.length > MOST_STRAY_FITS * tied.length
  const telling = (isInRepo ? fitting : tied)
    .flatMap(({ needs = [] }) => needs.flat())
    .filter((stack) => repo.includes(stack) === isInRepo)
  const commonest = [...countsOf(telling)].sort((a, b) => b[1] - a[1])
  const stacks = commonest.filter(([, count]) => 2 * count >= (commonest[0]?.[1] ?? 0)).map(([stack]) => stack)
  return { stacks: stacks.slice(0, MOST_NAMED_STACKS), isInRepo }
}

/** `characters` and `tokens` are what every request would lose without it. */
export interface PluginCost extends ListingSize, StackFit {
  name: string
  /** Listed skills and commands, and listed agents. */
  skills: number
  agents: number
  /** In all projects. */
  uses: number
  /** In ms since 1970. */
  lastUsedAt: number | null
}

export interface ContextCosts extends ListingEffect {
  /** Both listings together, built-in entries included. */
  totals: Record<ListingMode, ListingSize>
  /** Costliest first. */
  plugins: PluginCost[]
  /** The entries of the user's and the project's own folders. */
  own: PluginCost[]
  /** The stacks that were found in this repo. */
  stacks: readonly string[]
  charactersPerToken: number
  /** The host has no room for every skill's description. */
  isOverBudget: boolean
}

export function contextCosts(scene: ListingScene, usage: Map<string, EntryUsage>): ContextCosts {
  const { listing, inertBecause, compiled, rules, facts } = scene
  const totalOf = (mode: ListingMode): ListingSize => sizeIn(scene, listingsLength(scene, mode))
  const totals = { host: totalOf('host'), fit: totalOf('fit'), lean: totalOf('lean') }
  const savingOf = savingWithout(scene, modeInEffect(scene))
  const records = new Map(facts.record.entries.map((entry) => [entry.key, entry]))

  const costOf = (name: string, entries: Entry[]): PluginCost => {
    const gone = new Set(entries)
    const listed = entries.flatMap(({ key }) => records.get(key) ?? [])
    const agents = listed.filter(({ tools }) => tools !== undefined).length
    // The host has counted uses since before we were installed, but only those of skills.
    const counts = entries.map((entry) => [
      usage.get(entry.key) ?? { uses: 0, lastUsedAt: 0 },
      hostUseOf(rules.skillUsage[entry.key]),
    ])
    return {
      name,
      ...sizeIn(
        scene,
        savingOf((entry) => gone.has(entry)),
      ),
      skills: listed.length - agents,
      agents,
      uses: sum(counts.map((both) => Math.max(...both.map(({ uses }) => uses)))),
      lastUsedAt: counts.flat().reduce((latest, { lastUsedAt }) => Math.max(latest, lastUsedAt), 0) || null,
      ...stackFitOf(listed, facts.stacks),
    }
  }
  const byPlugin = groupBy(compiled.inventory.entries, ({ plugin }) => plugin)
  const byScope = groupBy(byPlugin.get(undefined) ?? [], ({ scope }) => scope)
  const names = new Set(compiled.inventory.plugins.map(({ name }) => name))
  return {
    listing,
    inertBecause,
    totals,
    plugins: [...names]
      .map((name) => costOf(name, byPlugin.get(name) ?? []))
      .sort((a, b) => b.characters - a.characters),
    own: [...byScope]
      .filter(([scope]) => scope === 'user' || scope === 'project')
      .map(([scope, entries]) => costOf(scope, entries)),
    stacks: facts.stacks,
    charactersPerToken: rules.charactersPerToken,
    isOverBudget: modelledListings(scene.contenders, rules).dropped.length > 0,
  }
}
