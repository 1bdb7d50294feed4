import { groupBy } from '../../base/collections.ts'
import { grouped } from '../../base/numbers.ts'
import { plural } from '../../base/text.ts'
import { contendersOf, modelledListings } from '../../claude/listing/budget.ts'
import { userHostSettingsFile } from '../../claude/policy.ts'
import { SettingsError } from '../../settings/reader.ts'
import type { ListingMode } from '../../suggest/listing.ts'
import type { Caller, Workspace } from '../../workspace/workspace.ts'
import { ownerOf } from '../context/costs.ts'
import { type CostBasis, listingsLength, savingWithout } from '../context/savings.ts'
import { budgetRulesAt, listingScene, modeInEffect } from '../context/scene.ts'
import type { Finding } from './rules.ts'
import type { Subject } from './subject.ts'

interface OwnerCost {
  /** A plugin's name, or `user` or `project`. */
  owner: string
  /** Its listed skills and commands, and how many of them Claude Code describes. */
  entries: number
  described: number
  agents: number
  /** What every request would lose without it, agents included. */
  characters: number
}

/** Claude Code's own list of skills and commands, in characters. */
export interface ListingBudget {
  budget: number
  needed: number
  contextWindow: number
  charactersPerToken: number
  /** False where the context window is assumed. */
  isProbed: boolean
  /** Ids whose description does not fit. */
  nameOnly: string[]
  /** Ids whose description the user took off with `skillOverrides`. */
  nameOnlyByChoice: string[]
}

export interface ListingReport extends ListingBudget {
  /** The value of the `listing` setting that is in effect, and the length of both lists under it. */
  mode: ListingMode
  characters: number
  /** Costliest first. */
  owners: OwnerCost[]
}

export function costBasisOf(subject: Subject): CostBasis {
  const rules = budgetRulesAt(subject.files, subject.compiled, subject)
  return { rules, contenders: contendersOf(subject.compiled.inventory.entries, rules) }
}

export function listingBudgetOf({ rules, contenders }: CostBasis): ListingBudget {
  const { budget, contextWindow, charactersPerToken, isProbed } = rules
  const { needed, dropped } = modelledListings(contenders, rules)
  return {
    budget,
    needed,
    contextWindow,
    charactersPerToken,
    isProbed,
    nameOnly: dropped.map(({ id }) => id),
    nameOnlyByChoice: contenders.filter(({ item }) => item.text === undefined).map(({ entry }) => entry.id),
  }
}

/** A library gets the host's listing, and so does a machine whose skill-graph.json cannot be read. */
export async function listingOf(ofHost: CostBasis, workspace: Workspace, caller: Caller): Promise<ListingReport> {
  const { library } = await workspace.compiled()
  const scene = library
    ? undefined
    : await listingScene(workspace, caller).catch((error: unknown) => {
        if (!(error instanceof SettingsError)) throw error
      })
  const basis = scene ?? ofHost
  const mode = scene ? modeInEffect(scene) : 'host'
  const budget = listingBudgetOf(basis)
  const bare = new Set([...budget.nameOnly, ...budget.nameOnlyByChoice])
  const characters = listingsLength(basis, mode)
  const savingOf = savingWithout(basis, mode)
  const owners = [...groupBy(basis.contenders, ({ entry }) => ownerOf(entry))].map(([owner, own]) => {
    const skills = own.filter(({ entry }) => entry.kind !== 'agent')
    return {
      owner,
      entries: skills.length,
      described: skills.filter(({ entry }) => !bare.has(entry.id)).length,
      agents: own.length - skills.length,
      characters: savingOf((entry) => ownerOf(entry) === owner),
    }
  })
  return { ...budget, mode, characters, owners: owners.sort((a, b) => b.characters - a.characters) }
}

export function budgetFindings(listing: ListingReport, { compiled, place, layers, command }: Subject): Finding[] {
  const { budget, needed, contextWindow, isProbed, nameOnly, mode } = listing
  if (nameOnly.length === 0) return []
  const window = `${isProbed ? 'your' : 'an assumed'} ${grouped(contextWindow)}-token context`
  const setter = layers.findLast(({ settings }) => settings.skillListingBudgetFraction !== undefined)
  const prune = `\`${command('context', 'prune')}\` to switch off the plugins that this project does not need`
  const fixes = {
    host: `Run ${prune}. Where the hooks module runs, \`${command('context', 'fit')}\` gives the room to what matters here.`,
    fit: `Run ${prune}, or \`${command('context', 'lean')}\` to shrink the listing.`,
    lean: `Run ${prune}.`,
  }
  return [
    {
      rule: 'listing-overflow',
      severity: 'warning',
      path: compiled.library ?? setter?.path ?? userHostSettingsFile(place),
      message:
        `Claude Code drops ${plural(nameOnly.length, 'description')}: the full listing needs ` +
        `${grouped(needed)} characters, and the budget is ${grouped(budget)} with ${window}.` +
        (mode === 'host' ? '' : ' skill-graph describes the entries that matter here first.'),
      fix: compiled.library
        ? 'Shorten the descriptions, or split the library into plugins that people can install one by one.'
        : fixes[mode],
    },
  ]
}
