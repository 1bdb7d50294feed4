import { fieldsOf, textOf } from '../../base/values.ts'
import { type HookEvent, required } from '../../claude/payloads.ts'
import { failureHint } from '../../claude/wording.ts'
import type { Shell } from '../../suggest/failure/command.ts'
import { canMaskFailure, decideFailure } from '../../suggest/failure/decide.ts'
import { type Moment, proposalOf } from '../moment.ts'

/** The host's tools that run a command line, with the grammar of each. */
export const SHELL_TOOLS: Record<string, Shell | undefined> = { Bash: 'posix', PowerShell: 'powershell' }

const shellOf = ({ fields }: HookEvent): Shell | undefined => {
  const tool = textOf(fields.tool_name) ?? ''
  return Object.hasOwn(SHELL_TOOLS, tool) ? SHELL_TOOLS[tool] : undefined
}
const commandOf = (event: HookEvent): string => required(fieldsOf(event.fields.tool_input).command)

export const toolFailure: Moment = {
  hook: 'tool-failure',

  concerns(event) {
    const { is_interrupt, tool_response } = event.fields
    const shell = shellOf(event)
    if (!shell || is_interrupt || fieldsOf(tool_response).interrupted) return false
    return (
      event.name === 'PostToolUseFailure' || (event.name === 'PostToolUse' && canMaskFailure(commandOf(event), shell))
    )
  },

  propose({ event, index, situation }) {
    const command = commandOf(event)
    const masked = event.name === 'PostToolUse'
    const { stdout, stderr } = fieldsOf(event.fields.tool_response)
    const output = masked ? `${textOf(stdout) ?? ''}\n${textOf(stderr) ?? ''}` : required(event.fields.error)
    const { pick, label = 'this failure' } = decideFailure(
      { command, output, masked, shell: shellOf(event) },
      index,
      situation,
    )
    return proposalOf(pick, situation, command, (card) => failureHint(card, label))
  },
}
