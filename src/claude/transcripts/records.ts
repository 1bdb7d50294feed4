import { type Fields, fieldsOf, listOf, textOf } from '../../base/values.ts'
import { isSlashCommand, typedText } from '../turn.ts'
import { PREFIX } from '../wording.ts'

export type Happening =
  /** `isCertain` is false for a typed name that may be one of the host's own commands, or just a word. */
  | { type: 'use'; kind: 'skill' | 'agent'; name: string; via: 'tool' | 'typed'; isCertain: boolean; call?: string }
  | { type: 'failed-call'; call: string }
  /** `prompt` is what a person wrote; a command or a machine-written turn has none. */
  | { type: 'turn'; prompt?: string }
  /** This plugin was active, and named these ids. */
  | { type: 'plugin'; named: string[] }

/** Bookkeeping, and copies of what the three types that we read already say. */
const PASSED_OVER = new Set(
  (
    'agent-name ai-title api-request api-request-blob api-request-route api-request-shape atis-latch call-started ' +
    'cost-state custom-title file-history-snapshot last-prompt mode permission-mode progress queue-operation ' +
    'summary system tools-used'
  ).split(' '),
)
const COMMAND_NAME = /<command-name>\/?([^<\n]{1,128})<\/command-name>/
const OWN_SKILL_PREFIX = 'skill-graph:'
const OWN_HOOK = /dist\/(?:session-start|prompt-submit|post-skill|tool-failure)\.cjs/

/** What one transcript record says. Nothing for a type of record that we do not know. */
export function happeningsIn(record: Fields): Happening[] | undefined {
  if (record.type === 'assistant') return blocksOf(record).flatMap(callIn)
  if (record.type === 'user') return userHappenings(record)
  if (record.type === 'attachment') return pluginSigns(fieldsOf(record.attachment))
  return PASSED_OVER.has(textOf(record.type) ?? '') ? [] : undefined
}

function blocksOf(record: Fields): Fields[] {
  const { content } = fieldsOf(record.message)
  return Array.isArray(content) ? content.map(fieldsOf) : [{ type: 'text', text: content }]
}

function callIn({ type, name: tool, id, input }: Fields): Happening[] {
  const kind = tool === 'Skill' ? 'skill' : 'agent'
  if (type !== 'tool_use' || (tool !== 'Skill' && tool !== 'Agent' && tool !== 'Task')) return []
  const name = textOf(fieldsOf(input)[kind === 'skill' ? 'skill' : 'subagent_type'])
    ?.trim()
    .replace(/^\//, '')
  return name ? [{ type: 'use', kind, name, via: 'tool', isCertain: true, call: textOf(id) }] : []
}

function userHappenings(record: Fields): Happening[] {
  const blocks = blocksOf(record)
  const results = blocks.filter(({ type }) => type === 'tool_result')
  if (results.length > 0)
    return results
      .filter((result) => result.is_error === true)
      .map((result) => ({ type: 'failed-call', call: textOf(result.tool_use_id) ?? '' }))
  if (record.isMeta || record.isSidechain || record.isCompactSummary) return []

  const texts = blocks.flatMap(({ text }) => textOf(text) ?? [])
  const typed = typedIn(texts[0] ?? '', record)
  if (typed) return [{ type: 'turn' }, typed]
  // An editor puts a block about the open file before what the person wrote.
  const prompt = texts.flatMap((text) => typedText(text) ?? []).join('\n')
  return [{ type: 'turn', prompt: prompt.trim() === '' || isSlashCommand(prompt) ? undefined : prompt }]
}

/** A skill's record opens with its message, the host's own command with its name, and a forked skill is left as typed. */
function typedIn(text: string, { promptSource }: Fields): Happening | undefined {
  const isBare = promptSource === undefined && isSlashCommand(text)
  const name = text.startsWith('<command-') ? COMMAND_NAME.exec(text)?.[1] : isBare && /\/(\S+)/.exec(text)?.[1]
  if (!name) return undefined
  return { type: 'use', kind: 'skill', name, via: 'typed', isCertain: text.startsWith('<command-message>') }
}

function pluginSigns({ type, content, names, command }: Fields): Happening[] {
  const isHint = type === 'hook_additional_context' || type === 'hook_system_message'
  const hints = isHint ? listOf(content).filter((text) => text.startsWith(PREFIX)) : []
  const isListed = type === 'skill_listing' && listOf(names).some((name) => name.startsWith(OWN_SKILL_PREFIX))
  if (hints.length === 0 && !isListed && !OWN_HOOK.test(textOf(command) ?? '')) return []
  return [{ type: 'plugin', named: hints.flatMap((hint) => hint.split('`').filter((_, at) => at % 2 === 1)) }]
}
