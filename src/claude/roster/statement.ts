import { type Fields, fieldsOf, listOf, textOf } from '../../base/values.ts'

/** What the host says that one session has. The in-process module asks it, and the scripts read its listings. */
export interface Statement {
  version: string
  /** What the model is told of, each name with its description. The description is empty where the host gave none. */
  skills: Map<string, string>
  agents: Map<string, string>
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

/** The host ends an agent's line with its tools, and a nested skill's with its folder. */
const TOOLS_NOTE = / \(Tools: (.*)\)$/
const FOLDER_NOTE = / \(from \S*\.claude[\\/]skills.*\)$/

/** Adds up a transcript's listing records, in order. The host sends each listing whole once, and then only changes. */
export function statementIn(records: Fields[]): Statement {
  const statement: Statement = { version: '', skills: new Map(), agents: new Map(), builtins: [], builtinAgents: [] }
  for (const record of records) {
    const { type, isInitial, names, content, addedTypes, addedLines, removedTypes, builtInTypes, builtInPluginTypes } =
      fieldsOf(record.attachment)
    const isOfSkills = type === 'skill_listing'
    const known = isOfSkills ? statement.skills : statement.agents
    const added = listOf(isOfSkills ? names : addedTypes)
    const described = linesIn(listOf(isOfSkills ? content : addedLines).join('\n'))
    if (isInitial) known.clear()
    for (const name of added) known.set(name, described.get(name)?.replace(FOLDER_NOTE, '') ?? '')
    for (const name of listOf(removedTypes)) known.delete(name)
    if (isOfSkills && isInitial) statement.builtins = builtinsAmong(added)
    if (!isOfSkills)
      statement.builtinAgents.push(...listOf(builtInTypes ?? BUILTIN_AGENTS), ...listOf(builtInPluginTypes))
    statement.version = textOf(record.version) ?? statement.version
  }
  return statement
}

function builtinsAmong(names: string[]): string[] {
  const first = names.findIndex((name) => FIRST_BUILTINS.includes(name))
  const last = first < 0 ? [] : names.slice(first)
  return last.filter((name) => FIRST_BUILTINS.includes(name) || OTHER_BUILTINS.includes(name))
}

/** The text after each name, in lines of the form `- name: text` or `- name (alias): text`. */
export function linesIn(listing: string): Map<string, string> {
  const described = new Map<string, string>()
  for (const item of `\n${listing}`.split('\n- ').slice(1)) {
    const [head, name] = /^(.+?)(?: \([^()\n]*\))?: /.exec(item) ?? []
    if (head && name) described.set(name, item.slice(head.length).trim())
  }
  return described
}

/** Splits the text of an agent's line into its description and the tools that it lacks. */
export function agentLineOf(text: string): { description: string; lacks: string[] } {
  const lines = text.split('\n')
  const last = lines.findLastIndex((line) => TOOLS_NOTE.test(line))
  const tools = TOOLS_NOTE.exec(lines[last] ?? '')?.[1] ?? '*'
  const [, except] = tools.split(/^All tools(?: except )?/)
  const description =
    last < 0
      ? text
      : lines
          .slice(0, last + 1)
          .join('\n')
          .replace(TOOLS_NOTE, '')
  const lacks = except === undefined ? toolsLacking(tools.split(', '), []) : toolsLacking(['*'], except.split(', '))
  return { description, lacks }
}

/** Of the tools that start an entry, those that are left out. A tool that is allowed only for some names counts too. */
export function toolsLacking(allowed: string[], denied: string[]): string[] {
  // `Task` is the Agent tool's name in older hosts.
  const has = (tools: string[], tool: string): boolean =>
    tools.includes(tool) || (tool === 'Agent' && tools.includes('Task'))
  return ['Skill', 'Agent'].filter((tool) => has(denied, tool) || !(allowed.includes('*') || has(allowed, tool)))
}
