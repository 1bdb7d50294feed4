import { fieldsOf, textOf } from '../../base/values.ts'
import { type HookEvent, required } from '../../claude/payloads.ts'
import { failureHint } from '../../claude/wording.ts'
import { canMaskFailure, decideFailure } from '../../suggest/failure/decide.ts'
import { type Moment, proposalOf } from '../moment.ts'

const commandOf = (event: HookEvent): string => required(fieldsOf(event.fields.tool_input).command)

export const toolFailure: Moment = {
  hook: 'tool-failure',

  concerns(event) {
    const { tool_name, is_interrupt, tool_response } = event.fields
    if (tool_name !== 'Bash' || is_interrupt || fieldsOf(tool_response).interrupted) return false
    return event.name === 'PostToolUseFailure' || (event.name === 'PostToolUse' && canMaskFailure(commandOf(event)))
  },

  propose({ event, index, situation }) {
    const command = commandOf(event)
    const masked = event.name === 'PostToolUse'
    const { stdout, stderr } = fieldsOf(event.fields.tool_response)
    const output = masked ? `${textOf(stdout) ?? ''}\n${textOf(stderr) ?? ''}` : required(event.fields.error)
    const { pick, label = 'this failure' } = decideFailure({ command, output, masked }, index, situation)
    return proposalOf(pick, command, (card) => failureHint(card, label))
  },
}
