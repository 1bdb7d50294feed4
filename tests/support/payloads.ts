import { randomUUID } from 'node:crypto'

const event = (hook_event_name: string, fields: object, rest: object) => ({
  session_id: 'session-1',
  hook_event_name,
  ...fields,
  ...rest,
})
const toolEvent = (name: string, tool_name: string, fields: object, rest: object) =>
  event(name, { prompt_id: randomUUID(), tool_use_id: randomUUID(), tool_name, ...fields }, rest)

export const sessionStart = (source = 'startup', rest = {}) => event('SessionStart', { source }, rest)

export const prompt = (text: string, rest = {}) =>
  event('UserPromptSubmit', { prompt_id: randomUUID(), prompt: text }, rest)

export const typedSkill = (command_name: string, rest = {}) =>
  event('UserPromptExpansion', { prompt_id: randomUUID(), expansion_type: 'slash_command', command_name }, rest)

export const skillCall = (skill: string, rest = {}) =>
  toolEvent(
    'PostToolUse',
    'Skill',
    { tool_input: { skill }, tool_response: { success: true, commandName: skill } },
    rest,
  )

export const agentCall = (subagent_type: string, rest = {}) =>
  toolEvent(
    'PostToolUse',
    'Agent',
    { tool_input: { subagent_type }, tool_response: { status: 'async_launched' } },
    rest,
  )

export const failedCommand = (command: string, output: string, rest = {}) =>
  toolEvent(
    'PostToolUseFailure',
    'Bash',
    { tool_input: { command }, error: `Exit code 1\n${output}`, is_interrupt: false },
    rest,
  )

export const REFERRAL_PROMPT = 'help me design a referral program so customers invite their friends'

export const RUST_ERROR = `   Compiling shop v0.1.0 (/home/user/project)
error[E0382]: borrow of moved value: \`name\`
 --> src/main.rs:4:20
error: could not compile \`shop\` (bin "shop") due to 1 previous error`

export const cargoFailure = (rest = {}) => failedCommand('cargo build', RUST_ERROR, rest)

export const DJANGO_REPO = { 'manage.py': 'import django\n', 'requirements.txt': 'Django==5.1\n' }
