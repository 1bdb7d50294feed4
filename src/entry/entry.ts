import type { Access, EntryKind, Install } from '../index/card.ts'
import type { Reading } from './reading.ts'

export const SCOPES = ['user', 'project', 'plugin', 'builtin', 'local'] as const
export type Scope = (typeof SCOPES)[number]

/** Starts the id of every skill of the local-only overlay. */
export const LOCAL_PREFIX = 'local:'

/** A skill, command or agent. */
export interface Entry {
  /** Unique in the map: the id, after `agent/` for agents, which have a namespace of their own. */
  key: string
  /** The host's canonical name. */
  id: string
  kind: EntryKind
  /** The id without its plugin prefix. */
  name: string
  /** Other names that the host accepts for it. */
  aliases: string[]
  scope: Scope
  plugin?: string
  install?: Install
  /** The absolute path of its Markdown file; empty for built-ins. */
  path: string
  stamp: string
  access: Access
  /** Whether its name is in the list of skills or agents that the model gets. */
  listed: boolean
  /** As the host has it: the first body line where the frontmatter gives none. */
  description: string
  whenToUse: string
  /** Words and phrases that should lead here: `triggers`, declared triggers, and skill-rules.json keywords. */
  triggers: string[]
  /** Those of the triggers that were written to make a hook fire: declared ones, and skill-rules.json keywords. */
  keywords: string[]
  reading: Reading
}

export interface Plugin {
  name: string
  root: string
  description: string
  version?: string
  /** The folder of the marketplace that lists it. */
  marketplace?: string
  install?: Install
}

export interface Hook {
  id: string
  event: string
  matcher: string
  /** The command line, or the tool, URL or prompt of another type of hook. Never stored in the map. */
  action: string
  scope: Scope
  plugin?: string
  path: string
}

export interface McpServer {
  id: string
  name: string
  scope: Scope
  plugin?: string
  path: string
}

/** Something wrong in a file. `doctor` shows it, and `build` fails on the errors. */
export interface Problem {
  rule: string
  severity: 'error' | 'warning' | 'note'
  path: string
  line?: number
  message: string
}

/** A folder in which the host looks for entries. */
export interface Root {
  path: string
  kind: EntryKind
  scope: Scope
  plugin?: string
}

export interface Inventory {
  /** In the host's load order, with clashes settled. */
  entries: Entry[]
  shadowed: { entry: Entry; by: Entry }[]
  plugins: Plugin[]
  hooks: Hook[]
  mcpServers: McpServer[]
  roots: Root[]
  problems: Problem[]
}

export function entryKey(kind: EntryKind, id: string): string {
  return kind === 'agent' ? `agent/${id}` : id
}

export function idIn({ plugin }: { plugin?: string }, name: string): string {
  return plugin ? `${plugin}:${name}` : name
}
