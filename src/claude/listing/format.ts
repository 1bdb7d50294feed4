/** The two lists that Claude Code gives the model: one of skills and commands, and one of agents. */

import { groupBy } from '../../base/collections.ts'
import type { Entry } from '../../entry/entry.ts'

export type ListingKind = 'skill' | 'agent'

/** The host's own rule of thumb for its default model. */
export const CHARACTERS_PER_TOKEN = 3

/** One entry as the model reads it: `- label: text (Tools: tools)`. */
export interface ListingItem {
  id: string
  /** The id, perhaps with an alias in brackets. */
  label: string
  /** Missing where only the name is listed. */
  text?: string
  /** Agents only. */
  tools?: string
}

export interface HostListing {
  kind: ListingKind
  /** What stands before the first item and after the last, with its line breaks. */
  head: string
  foot: string
  items: ListingItem[]
}

const HEADS = { skill: /\bskills are available\b/, agent: /\bagent types\b/ }
const TOOLS = ' (Tools: '
const NAMED = /^- (([^\n]+?)(?: \([^\s()]+\))?)(?:: ([\s\S]*))?$/

/** Nothing where the text is not in the form that we know. */
export function parseListing(kind: ListingKind, text: string): HostListing | undefined {
  const lines = text.split('\n')
  const first = lines.findIndex((line) => line.startsWith('- '))
  const head = `${lines.slice(0, first).join('\n')}\n`
  if (first < 1 || !HEADS[kind].test(head)) return undefined
  const blocks = kind === 'agent' ? agentBlocks(lines.slice(first)) : skillBlocks(lines.slice(first))
  const items = blocks.flatMap((block) => itemIn(block, kind) ?? [])
  const listing = { kind, head, items, foot: text.slice(head.length + blocks.join('\n').length) }
  return items.length > 0 && printListing(listing) === text ? listing : undefined
}

/** Only a built-in skill's description runs over several lines. An empty line ends the list. */
function skillBlocks(lines: string[]): string[] {
  const lastItem = lines.findLastIndex((line) => line.startsWith('- '))
  const end = lines.indexOf('', lastItem)
  return lines
    .slice(0, end < 0 ? undefined : end)
    .join('\n')
    .split(/\n(?=- )/)
}

/** An agent's description may hold lists of its own, so an item ends only at its tools. */
function agentBlocks(lines: string[]): string[] {
  const endsItem = (line: string): boolean => line.endsWith(')') && line.includes(TOOLS)
  const last = lines.findLastIndex(endsItem)
  const blocks: string[] = []
  let start = 0
  for (const [at, line] of lines.entries())
    if (at === last || (at < last && endsItem(line) && lines[at + 1]?.startsWith('- '))) {
      blocks.push(lines.slice(start, at + 1).join('\n'))
      start = at + 1
    }
  return blocks
}

function itemIn(block: string, kind: ListingKind): ListingItem | undefined {
  const toolsAt = kind === 'agent' ? block.lastIndexOf(TOOLS) : block.length
  const [, label, id, text] = NAMED.exec(block.slice(0, toolsAt)) ?? []
  const tools = kind === 'agent' ? block.slice(toolsAt + TOOLS.length, -1) : undefined
  return label && id ? { id, label, text, tools } : undefined
}

const toolsText = (tools: string | undefined): string => (tools === undefined ? '' : `${TOOLS}${tools})`)

export function lineOf({ label, text, tools }: ListingItem): string {
  return `- ${label}${text === undefined ? '' : `: ${text}`}${toolsText(tools)}`
}

/** An item whose name stands with those of its plugin's other entries, and has no line of its own. */
export interface GroupedName {
  plugin: string
  item: ListingItem
}

const GROUP_HEADS = {
  skill: 'More skills, by plugin. Start one as plugin:name.',
  agent: 'More agent types, by plugin and tools. Start one as plugin:name.',
}

/** A second copy of this plugin, or a reload, can hand us a listing that has been rewritten already. */
export function isRewritten(kind: ListingKind, text: string): boolean {
  return text.includes(`\n${GROUP_HEADS[kind]}\n`)
}

export function printListing({ kind, head, items, foot }: HostListing, names: GroupedName[] = []): string {
  return head + [items.map(lineOf).join('\n'), groupsText(kind, names)].filter(Boolean).join('\n\n') + foot
}

export function groupsText(kind: ListingKind, names: GroupedName[]): string {
  return names.length > 0 ? [GROUP_HEADS[kind], ...groupLines(names)].join('\n') : ''
}

/** One line for each plugin, and among agents for each set of tools. */
export function groupLines(names: GroupedName[]): string[] {
  return [...groupBy(names, ({ plugin, item }) => `${plugin} ${item.tools}`).values()].map(
    (group) => `${group[0]?.plugin}: ${group.map(nameInGroup).join(', ')}${toolsText(group[0]?.item.tools)}`,
  )
}

export function nameInGroup({ plugin, item }: GroupedName): string {
  return item.label.slice(plugin.length + 1).replace(`(${plugin}:`, '(')
}

/** The plugin that an id names. Nothing for one that a list with commas could not hold. */
export function pluginOf(id: string): string | undefined {
  return /^([\w.-]+):[^\s,]+$/.exec(id)?.[1]
}

export function listedText({ description, whenToUse }: Pick<Entry, 'description' | 'whenToUse'>): string {
  return whenToUse ? `${description} - ${whenToUse}` : description
}

/** As the host does it, so that no description can open or close a tag. */
export function withoutMarkup(text: string): string {
  return text.replaceAll('<', '&lt;').replaceAll('>', '&gt;')
}
