import { groupBy, sortedBy } from '../../base/collections.ts'
import { sum } from '../../base/numbers.ts'
import { plural } from '../../base/text.ts'
import { DAY_MS } from '../../base/time.ts'
import { type Fields, fieldsOf } from '../../base/values.ts'
import { openDisk } from '../../claude/discovery/disk.ts'
import { readHostState } from '../../claude/host-state.ts'
import { userHostSettingsFile } from '../../claude/policy.ts'
import { readHostFacts } from '../../claude/probe/record.ts'
import type { Entry } from '../../entry/entry.ts'
import type { Finding } from './rules.ts'
import { grouped } from './screen.ts'
import type { Subject } from './subject.ts'

/** Claude Code 2.1.358 with its default model. A probe replaces them with what the installed host says. */
const ASSUMED = {
  contextWindow: 1_000_000,
  charactersPerToken: 3,
  builtinNames: 209,
  builtinDescriptions: [1436, 690, 228, 1060, 176, 163, 336, 1172, 230, 361, 255],
}
/** The length of the line of the one built-in skill that `disableBundledSkills` leaves. */
const LAST_BUILTIN = 275
const SMALL_CONTEXT_WINDOW = 200_000
const DEFAULT_FRACTION = 0.01
const DEFAULT_LONGEST_DESCRIPTION = 1536
const BUDGET_VARIABLE = 'SLASH_COMMAND_TOOL_CHAR_BUDGET'
/** A use counts half as much after a week, but never less than a tenth. */
const HALF_LIFE_MS = 7 * DAY_MS
const LEAST_RECENCY = 0.1

interface OwnerCost {
  /** A plugin's name, or `user` or `project`. */
  owner: string
  entries: number
  described: number
  /** What its entries need in order to be listed in full. */
  characters: number
}

/** The list of skills and commands that the model gets, in characters. */
export interface Listing {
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
  /** Costliest first. */
  owners: OwnerCost[]
}

const positive = (value: unknown): number | undefined => (Number(value) > 0 ? Number(value) : undefined)

export function longestDescription(settings: Fields): number {
  return positive(settings.skillListingMaxDescChars) ?? DEFAULT_LONGEST_DESCRIPTION
}

export function listedText({ description, whenToUse }: Entry): string {
  return whenToUse ? `${description} - ${whenToUse}` : description
}

/** Every name is listed. What is left of the budget buys whole descriptions: the most used first, then in load order. */
export function listingOf({ files, compiled, place, settings, sessionEnv, policy, isMachine }: Subject): Listing {
  const probed = isMachine ? readHostFacts(openDisk(files), place)?.listing : undefined
  const smallWindow = sessionEnv.CLAUDE_CODE_DISABLE_1M_CONTEXT ? { contextWindow: SMALL_CONTEXT_WINDOW } : {}
  const { contextWindow, charactersPerToken, builtinNames, builtinDescriptions } = {
    ...ASSUMED,
    ...probed,
    ...smallWindow,
  }
  const cut = (length: number): number => Math.min(length, longestDescription(settings))
  const fraction = positive(settings.skillListingBudgetFraction) ?? DEFAULT_FRACTION
  const budget = positive(sessionEnv[BUDGET_VARIABLE]) ?? Math.floor(contextWindow * charactersPerToken * fraction)

  const lines = inListingOrder(compiled.inventory.entries).map((entry) => {
    const isBare = !entry.plugin && policy.skillOverrides[entry.id] === 'name-only'
    const text = isBare ? 0 : ': '.length + cut(listedText(entry).length)
    return { entry, isBare, name: `- ${isBare ? entry.id : labelOf(entry)}\n`.length, text }
  })
  // Built-in skills always keep their descriptions.
  const builtins = settings.disableBundledSkills ? LAST_BUILTIN : builtinNames + sum(builtinDescriptions.map(cut))
  const fixed = builtins + sum(lines.map(({ name }) => name))

  const usage = isMachine ? fieldsOf(readHostState(files, place).skillUsage) : {}
  const byUse = lines.toSorted((a, b) => useScore(usage[b.entry.id]) - useScore(usage[a.entry.id]))
  const dropped = new Set<Entry>()
  let room = budget - fixed
  for (const { entry, text, isBare } of byUse) {
    if (text <= room) room -= text
    else if (!isBare) dropped.add(entry)
  }

  const owners = [...groupBy(lines, ({ entry }) => entry.plugin ?? entry.scope)].map(([owner, own]) => ({
    owner,
    entries: own.length,
    described: own.filter(({ entry, isBare }) => !isBare && !dropped.has(entry)).length,
    characters: sum(own.map(({ name, text }) => name + text)),
  }))
  return {
    budget,
    needed: fixed + sum(lines.map(({ text }) => text)),
    contextWindow,
    charactersPerToken,
    isProbed: probed !== undefined,
    nameOnly: [...dropped].map(({ id }) => id),
    nameOnlyByChoice: lines.filter(({ isBare }) => isBare).map(({ entry }) => entry.id),
    owners: owners.sort((a, b) => b.characters - a.characters),
  }
}

function inListingOrder(entries: Entry[]): Entry[] {
  const listed = entries.filter(({ listed, scope }) => listed && scope !== 'builtin' && scope !== 'local')
  const part = (kind: Entry['kind'], ofPlugins: boolean): Entry[] =>
    listed.filter((entry) => entry.kind === kind && Boolean(entry.plugin) === ofPlugins)
  return [
    ...part('skill', false),
    ...sortedBy(part('command', false), ({ id }) => id),
    ...part('command', true),
    ...part('skill', true),
  ]
}

function labelOf({ id, aliases: [alias] }: Entry): string {
  return alias && !/\s/.test(alias) ? `${id} (${alias})` : id
}

function useScore(use: unknown): number {
  const { usageCount, lastUsedAt } = fieldsOf(use)
  const recency = 0.5 ** ((Date.now() - (positive(lastUsedAt) ?? 0)) / HALF_LIFE_MS)
  return (positive(usageCount) ?? 0) * Math.max(recency, LEAST_RECENCY)
}

export function budgetFindings(listing: Listing, { compiled, place, layers, sessionEnv }: Subject): Finding[] {
  const { budget, needed, contextWindow, charactersPerToken, isProbed, nameOnly } = listing
  if (nameOnly.length === 0) return []
  const fraction = Math.ceil((needed / (contextWindow * charactersPerToken)) * 1000) / 1000
  const raise = sessionEnv[BUDGET_VARIABLE]
    ? `set ${BUDGET_VARIABLE}=${needed}`
    : `add \`"skillListingBudgetFraction": ${fraction}\` to Claude Code's settings.json`
  const extraTokens = grouped(Math.round((needed - budget) / charactersPerToken))
  const window = `${isProbed ? 'your' : 'an assumed'} ${grouped(contextWindow)}-token context`
  const setter = layers.findLast(({ settings }) => settings.skillListingBudgetFraction !== undefined)
  return [
    {
      rule: 'listing-overflow',
      severity: 'warning',
      path: compiled.library ?? setter?.path ?? userHostSettingsFile(place),
      message:
        `The model does not get ${plural(nameOnly.length, 'description')}: the full listing needs ` +
        `${grouped(needed)} characters, and the budget is ${grouped(budget)} with ${window}.`,
      fix:
        `Disable plugins that you do not use, or ${raise}, which adds about ${extraTokens} tokens to every request. ` +
        'A lower `skillListingMaxDescChars` and `disableBundledSkills` also make room.',
    },
  ]
}
