import { fieldsOf, textOf } from '../../base/values.ts'
import { type HookEvent, required } from '../../claude/payloads.ts'
import { successorHint } from '../../claude/wording.ts'
import { entryKey } from '../../entry/entry.ts'
import { quietFile, quietUntil } from '../../state/quiet.ts'
import { decideSuccessor } from '../../suggest/successor.ts'
import { type Moment, proposalOf } from '../moment.ts'
import { refreshArguments } from '../served.ts'

/** `Task` is the Agent tool's name in older hosts. */
export const STARTING_TOOLS = ['Skill', 'Agent', 'Task']
/** A name that the index lacks, such as a built-in's, is logged only if it looks like an id. */
const PLAIN_ID = /^[\w.:-]{1,128}$/

export const postSkill: Moment = {
  hook: 'post-skill',
  concerns: ({ name, fields }) =>
    name === 'UserPromptExpansion' ||
    (name === 'PostToolUse' && STARTING_TOOLS.some((tool) => tool === fields.tool_name)),

  async propose({ event, index, situation, journal, platform, place }) {
    const started = startedBy(event)
    const { used, pick } = decideSuccessor(started, index, situation)
    const key = used?.key ?? (PLAIN_ID.test(started.name) ? entryKey(started.kind, started.name) : undefined)
    const via = event.name === 'PostToolUse' ? 'tool' : 'typed'
    if (key) await journal.write({ type: 'use', key, via, event: await journal.hash(event.identity) })
    // A use ends an entry's quiet time, which only a refresh can write down.
    if (key && quietUntil(await platform.readText(quietFile(place)), key, Date.now()))
      await platform.start(refreshArguments(place), 0)
    return used && proposalOf(pick, situation, '', (card) => successorHint(card, used.id))
  },
}

function startedBy({ name, fields }: HookEvent): { name: string; kind: 'skill' | 'agent' } {
  if (name === 'UserPromptExpansion') return { name: required(fields.command_name), kind: 'skill' }
  const input = fieldsOf(fields.tool_input)
  if (fields.tool_name !== 'Skill') return { name: textOf(input.subagent_type) ?? '', kind: 'agent' }
  return { name: required(fieldsOf(fields.tool_response).commandName ?? input.skill), kind: 'skill' }
}
