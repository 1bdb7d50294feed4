import { type Fields, fieldsOf, listOf, textOf } from '../../base/values.ts'
import { type ListingItem, type ListingKind, parseListing } from '../listing/format.ts'

/** What the host says that one session has. The in-process module asks it, and the scripts read its listings. */
export interface Statement {
  version: string
  /** What the model is told of, each name with its description. The description is empty where the host gave none. */
  skills: Map<string, string>
  agents: Map<string, Pick<ListingItem, 'text' | 'tools'>>
  /** What the user can type. A transcript does not say. */
  typeable?: Map<string, string>
  /** Those of `skills` and of `agents` that ship with the host. */
  builtins: string[]
  builtinAgents: string[]
}

/** The types of the two attachments that list what the model can start. */
export const LISTING_TYPES = ['skill_listing', 'agent_listing_delta']

/**
 * A listing does not say where a skill comes from, but the host's own follow all others and start with one of the
 * first names here. One that is missing from both lists is still routed to, in the sessions that list it.
 */
const FIRST_BUILTINS = ['dataviz', 'update-config', 'keybindings-help']
const OTHER_BUILTINS = (
  'claude-api code-review fewer-permission-prompts init loop plugin-authoring review run schedule security-review ' +
  'simplify verify workflow-authoring'
).split(' ')
/** For hosts whose agent listing does not name its own. */
const BUILTIN_AGENTS = ['claude', 'claude-code-guide', 'Explore', 'general-purpose', 'Plan', 'statusline-setup']

/** The host ends a nested skill's line with its folder. */
const FOLDER_NOTE = / \(from \S*\.claude[\\/]skills.*\)$/

/** Adds up a transcript's listing records, in order. The host sends each listing whole once, and then only changes. */
export function statementIn(records: Fields[]): Statement {
  const statement: Statement = { version: '', skills: new Map(), agents: new Map(), builtins: [], builtinAgents: [] }
  for (const record of records) {
    const { type, isInitial, names, content, addedTypes, addedLines, removedTypes, builtInTypes, builtInPluginTypes } =
      fieldsOf(record.attachment)
    statement.version = textOf(record.version) ?? statement.version
    if (type === 'skill_listing') {
      const items = itemsIn('skill', content)
      if (isInitial) Object.assign(statement, { skills: new Map(), builtins: builtinsAmong(listOf(names)) })
      for (const name of listOf(names))
        statement.skills.set(name, items.get(name)?.text?.replace(FOLDER_NOTE, '') ?? '')
    } else {
      const items = itemsIn('agent', addedLines)
      if (isInitial) statement.agents.clear()
      for (const name of listOf(addedTypes)) statement.agents.set(name, items.get(name) ?? {})
      for (const name of listOf(removedTypes)) statement.agents.delete(name)
      statement.builtinAgents.push(...listOf(builtInTypes ?? BUILTIN_AGENTS), ...listOf(builtInPluginTypes))
    }
  }
  return statement
}

function builtinsAmong(names: string[]): string[] {
  const first = names.findIndex((name) => FIRST_BUILTINS.includes(name))
  const last = first < 0 ? [] : names.slice(first)
  return last.filter((name) => FIRST_BUILTINS.includes(name) || OTHER_BUILTINS.includes(name))
}

/** A transcript holds a listing's lines without the sentence that opens it. */
function itemsIn(kind: ListingKind, lines: unknown): Map<string, ListingItem> {
  const items =
    parseListing(kind, ['These agent types and skills are available:', ...listOf(lines)].join('\n'))?.items ?? []
  return new Map(items.map((item) => [item.id, item]))
}

/** As `toolsLacking`, from the tools as an agent listing words them. */
export function toolsLackingIn(tools = '*'): string[] {
  const [, except] = tools.split(/^All tools(?: except )?/)
  return except === undefined ? toolsLacking(tools.split(', '), []) : toolsLacking(['*'], except.split(', '))
}

/** Of the tools that start an entry, those that are left out. A tool that is allowed only for some names counts too. */
export function toolsLacking(allowed: string[], denied: string[]): string[] {
  // `Task` is the Agent tool's name in older hosts.
  const has = (tools: string[], tool: string): boolean =>
    tools.includes(tool) || (tool === 'Agent' && tools.includes('Task'))
  return ['Skill', 'Agent'].filter((tool) => has(denied, tool) || !(allowed.includes('*') || has(allowed, tool)))
}
