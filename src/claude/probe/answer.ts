import { unique } from '../../base/collections.ts'
import { canonicalPath } from '../../base/paths.ts'
import { type Fields, fieldsOf, listOf, objectsIn, parseJson, textOf } from '../../base/values.ts'

/** One line of the list that the model gets. Older hosts give no `path`, and name a skill by its frontmatter. */
export interface VisibleSkill {
  name: string
  isBuiltin: boolean
  plugin?: string
  path?: string
  tokens: number
}

/** What Claude Code says that it registered. */
export interface HostAnswer {
  version: string
  project?: string
  /** Skills that have a description and can be typed. */
  skills: string[]
  /** Everything that can be typed, the host's own commands included. */
  typeable: string[]
  agents: string[]
  /** The keys of the plugins that it loaded. */
  plugins: string[]
  pluginErrors: PluginError[]
  /** The rest comes from control responses, which a bare `init` record lacks. */
  descriptions: Map<string, string>
  visible?: VisibleSkill[]
  contextWindow?: number
  settingsErrors: { file: string; field: string; message: string }[]
  /** The settings that it applied, such as `userSettings`. */
  settingsSources: string[]
  /** Whether an organisation governs the session, by its settings or through the account. */
  isManaged: boolean
}

export interface PluginError {
  plugin: string
  message: string
  path?: string
}

/** Reads a session's stream-json output, a JSON array of its events, or its `init` record alone. */
export function parseAnswer(output: string): HostAnswer | undefined {
  const whole = eventsIn(output)
  const events = whole.length > 0 ? whole : output.split('\n').flatMap(eventsIn)
  const init = events.find(({ skills, slash_commands }) => Array.isArray(skills) || Array.isArray(slash_commands))
  if (!init) return undefined
  const responses = events.map(({ response }) => fieldsOf(fieldsOf(response).response))
  const commands = objectsIn(responses.find((response) => response.commands)?.commands)
  const usage = responses.find((response) => response.maxTokens)
  const settings = responses.find((response) => response.sources)
  const settingsSources = objectsIn(settings?.sources).flatMap(({ source }) => listOf(source))
  const plan = textOf(fieldsOf(responses.find((response) => response.account)?.account).subscriptionType) ?? ''
  return {
    plugins: objectsIn(init.plugins).flatMap(({ source }) => listOf(source)),
    pluginErrors: objectsIn(init.plugin_errors).map(({ plugin, message }) => ({
      plugin: textOf(plugin) ?? '',
      message: textOf(message) ?? '',
    })),
    settingsErrors: objectsIn(settings?.errors).map(({ file, path, message }) => ({
      file: canonicalPath(textOf(file) ?? ''),
      field: textOf(path) ?? '',
      message: textOf(message) ?? '',
    })),
    settingsSources,
    isManaged: settingsSources.includes('policySettings') || /team|enterprise/i.test(plan),
    version: textOf(init.claude_code_version) ?? 'of unknown version',
    project: textOf(init.cwd),
    skills: listOf(init.skills),
    typeable: unique([...listOf(init.slash_commands), ...listOf(init.skills)]),
    agents: listOf(init.agents),
    descriptions: new Map(commands.map(({ name, description }) => [textOf(name) ?? '', textOf(description) ?? ''])),
    visible: usage && objectsIn(fieldsOf(usage.skills).skillFrontmatter).map(visibleSkill),
    contextWindow: Number(usage?.rawMaxTokens ?? usage?.maxTokens) || undefined,
  }
}

/** Reads `claude plugin list --json`, which has reasons that the `init` record lacks. */
export function errorsInPluginList(output: string): PluginError[] {
  return eventsIn(output).flatMap(({ id, enabled, errors, errorDetails }) =>
    listOf(enabled ? errors : []).map((message, at) => ({
      plugin: textOf(id) ?? '',
      message,
      path: textOf(objectsIn(errorDetails)[at]?.path),
    })),
  )
}

/** Reads `claude plugin validate --json`. Only a fault in the manifest keeps a plugin from loading. */
export function errorsInValidation(plugin: string, output: string): PluginError[] {
  const errors = objectsIn(fieldsOf(eventsIn(output)[0]?.manifest).errors)
  return errors.map(({ path, message }) => ({ plugin, message: listOf([path, message]).join(': ') }))
}

function visibleSkill({ name, source, pluginName, path, tokens }: Fields): VisibleSkill {
  return {
    name: textOf(name) ?? '',
    isBuiltin: source === 'built-in',
    plugin: textOf(pluginName),
    path: textOf(path),
    tokens: Number(tokens) || 0,
  }
}

function eventsIn(json: string): Fields[] {
  try {
    return objectsIn([parseJson(json)].flat())
  } catch {
    return []
  }
}
