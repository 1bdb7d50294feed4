/** What Claude Code would list for the entries that are installed, worked out without asking it. */

import { sortedBy } from '../../base/collections.ts'
import { sum } from '../../base/numbers.ts'
import { DAY_MS } from '../../base/time.ts'
import { type Fields, fieldsOf, listOf } from '../../base/values.ts'
import type { Entry } from '../../entry/entry.ts'
import type { HostFacts } from '../probe/record.ts'
import {
  CHARACTERS_PER_TOKEN,
  type HostListing,
  type ListingItem,
  lineOf,
  listedText,
  withoutMarkup,
} from './format.ts'

/** Claude Code 2.1.358 with its default model. A probe replaces them with what the installed host says. */
const ASSUMED = {
  contextWindow: 1_000_000,
  charactersPerToken: CHARACTERS_PER_TOKEN,
  builtinNames: 209,
  builtinDescriptions: [1436, 690, 228, 1060, 176, 163, 336, 1172, 230, 361, 255],
}
/** The length of the line of the one built-in skill that `disableBundledSkills` leaves. */
const LAST_BUILTIN = 275
/** The descriptions of the built-in commands get the room that is left at the very end. */
const BUILTIN_COMMANDS = [59, 71]
/** One built-in description has line breaks, which take no columns. */
const BUILTIN_LINE_BREAKS = 2
/** The built-in agents' lines, with the sentences around the list. */
const BUILTIN_AGENTS = 1636
const SKILLS_HEAD = 'The following skills are available for use with the Skill tool:\n\n'
const SMALL_CONTEXT_WINDOW = 200_000
const DEFAULT_FRACTION = 0.01
const DEFAULT_LONGEST_DESCRIPTION = 1536
/** A use counts half as much after a week, but never less than a tenth. */
const HALF_LIFE_MS = 7 * DAY_MS
const LEAST_RECENCY = 0.1

/** All that decides which descriptions the host keeps. Sizes are in characters. */
export interface BudgetRules {
  budget: number
  contextWindow: number
  charactersPerToken: number
  /** False where the context window is assumed. */
  isProbed: boolean
  longest: number
  /** The room that built-in skills take. They always keep their descriptions. */
  builtins: number
  builtinCommands: number[]
  skillOverrides: Fields
  /** The host's own count of uses, by id. */
  skillUsage: Fields
}

const positive = (value: unknown): number | undefined => (Number(value) > 0 ? Number(value) : undefined)

export function longestDescription(settings: Fields): number {
  return positive(settings.skillListingMaxDescChars) ?? DEFAULT_LONGEST_DESCRIPTION
}

export function budgetRules(
  host: Pick<BudgetRules, 'skillOverrides' | 'skillUsage'> & { settings: Fields; env: Fields },
  probed: HostFacts['listing'],
): BudgetRules {
  const { settings, env, skillOverrides, skillUsage } = host
  const smallWindow = env.CLAUDE_CODE_DISABLE_1M_CONTEXT ? { contextWindow: SMALL_CONTEXT_WINDOW } : {}
  const { builtinNames, builtinDescriptions, ...model } = { ...ASSUMED, ...probed, ...smallWindow }
  const longest = longestDescription(settings)
  const share = positive(settings.skillListingBudgetFraction) ?? DEFAULT_FRACTION
  const cut = (lengths: number[]): number[] => lengths.map((length) => Math.min(length, longest))
  return {
    ...model,
    budget:
      positive(env.SLASH_COMMAND_TOOL_CHAR_BUDGET) ??
      Math.floor(model.contextWindow * model.charactersPerToken * share),
    isProbed: probed !== undefined,
    longest,
    builtins: settings.disableBundledSkills ? LAST_BUILTIN : builtinNames + sum(cut(builtinDescriptions)),
    builtinCommands: settings.disableBundledSkills ? [] : cut(BUILTIN_COMMANDS),
    skillOverrides,
    skillUsage,
  }
}

export function isListedByHost({ listed, scope }: Entry): boolean {
  return listed && scope !== 'builtin' && scope !== 'local'
}

export function isBareByChoice(skillOverrides: Fields, { id, plugin }: { id: string; plugin?: string }): boolean {
  return !plugin && skillOverrides[id] === 'name-only'
}

/** How the host ranks past uses. */
export function useScore(uses: number, lastUsedAt: number, now: number): number {
  return uses * Math.max(0.5 ** ((now - lastUsedAt) / HALF_LIFE_MS), LEAST_RECENCY)
}

export function hostUseOf(record: unknown): { uses: number; lastUsedAt: number } {
  const { usageCount, lastUsedAt } = fieldsOf(record)
  return { uses: positive(usageCount) ?? 0, lastUsedAt: positive(lastUsedAt) ?? 0 }
}

/** An entry with the item that the host makes of it when there is room. */
export interface Contender {
  entry: Entry
  item: ListingItem
  useScore: number
  /** What its name and its description take of the budget. */
  columns: { name: number; text: number }
}

/** In the host's order. */
export function contendersOf(entries: Entry[], { longest, skillOverrides, skillUsage }: BudgetRules): Contender[] {
  const listed = entries.filter(isListedByHost)
  const part = (kind: Entry['kind'], ofPlugins: boolean): Entry[] =>
    listed.filter((entry) => entry.kind === kind && Boolean(entry.plugin) === ofPlugins)
  const skills = [
    ...part('skill', false),
    ...sortedBy(part('command', false), ({ id }) => id),
    ...part('command', true),
    ...part('skill', true),
  ]
  const now = Date.now()
  return [...skills, ...listed.filter(({ kind }) => kind === 'agent')].map((entry) => {
    const { uses, lastUsedAt } = hostUseOf(skillUsage[entry.id])
    const isBare = isBareByChoice(skillOverrides, entry)
    const item = entry.kind === 'agent' ? agentItem(entry) : skillItem(entry, isBare, longest)
    const name = columnsOf(`- ${item.label} `)
    const text = item.text === undefined ? 0 : columnsOf(`: ${item.text}`)
    return { entry, item, useScore: useScore(uses, lastUsedAt, now), columns: { name, text } }
  })
}

const WIDE =
  /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff01-\uff60]|(?=[\0-\uffff])\p{Emoji_Presentation}/gu
const NO_WIDTH = /[\u0300-\u036f\u200b-\u200d]/g

/** The host counts its budget in a terminal's columns, so a Chinese, Japanese or Korean character counts twice. */
function columnsOf(text: string): number {
  return text.length + (text.match(WIDE)?.length ?? 0) - (text.match(NO_WIDTH)?.length ?? 0)
}

function skillItem(entry: Entry, isBare: boolean, longest: number): ListingItem {
  if (isBare) return { id: entry.id, label: entry.id }
  const [alias] = entry.aliases
  const text = withoutMarkup(
    listedText(entry)
      .replace(/\s*\n\s*/g, ' ')
      .trim(),
  )
  return {
    id: entry.id,
    label: alias && !/[\s/]/.test(alias) ? `${entry.id} (${alias})` : entry.id,
    text: text.length > longest ? `${text.slice(0, longest - 1)}…` : text,
  }
}

export function agentItem({ id, description, reading: { fields } }: Entry): ListingItem {
  const named = (value: unknown): string[] =>
    listOf(value).flatMap((list) => list.match(/[^\s,(]+(?:\([^)]*\))?/g) ?? [])
  const [allowed, denied] = [named(fields.tools), named(fields.disallowedTools)]
  const unlimited = denied.length > 0 ? `All tools except ${denied.join(', ')}` : 'All tools'
  const tools = allowed.length > 0 ? allowed.filter((tool) => !denied.includes(tool)).join(', ') || 'None' : unlimited
  return { id, label: id, text: description, tools }
}

export interface Modelled {
  skill: HostListing
  agent: HostListing
  /** What the skills would need in order to be listed in full. */
  needed: number
  /** The entries whose descriptions do not fit. */
  dropped: Entry[]
}

/**
 * Every name is listed. What is left of the budget buys whole descriptions: the most used first, then in load order.
 * Agents have no budget. We know only the length of the built-in entries, so blanks stand in for them.
 */
export function modelledListings(contenders: Contender[], rules: BudgetRules): Modelled {
  const skills = contenders.filter(({ entry }) => entry.kind !== 'agent')
  const costOf = ({ columns }: Contender): number => columns.text
  const fixed = rules.builtins + sum(skills.map(({ columns }) => columns.name))
  let room = rules.budget - fixed + (rules.builtinCommands.length > 0 ? BUILTIN_LINE_BREAKS : 0)
  const buys = (cost: number): boolean => {
    const fits = cost <= room
    if (fits) room -= cost
    return fits
  }
  const byUse = skills.toSorted((a, b) => b.useScore - a.useScore)
  const dropped = new Set(byUse.filter((one) => costOf(one) > 0 && !buys(costOf(one))))
  const builtins = rules.builtins + sum(rules.builtinCommands.map((length) => ': '.length + length).filter(buys))
  const agents = contenders.filter(({ entry }) => entry.kind === 'agent').map(({ item }) => item)
  const items = skills.map((one) => (dropped.has(one) ? { ...one.item, text: undefined } : one.item))
  return {
    skill: { kind: 'skill', head: SKILLS_HEAD, items: [...items, blankOf(builtins)], foot: '' },
    agent: { kind: 'agent', head: '', items: [...agents, blankOf(BUILTIN_AGENTS)], foot: '' },
    needed: fixed + sum(skills.map(costOf)),
    dropped: [...dropped].map(({ entry }) => entry),
  }
}

function blankOf(length: number): ListingItem {
  const item = { id: '', label: '', text: '' }
  return { ...item, text: ' '.repeat(Math.max(0, length - lineOf(item).length)) }
}
