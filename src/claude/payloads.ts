import { type Fields, fieldsOf, textOf } from '../base/values.ts'

/** A hook payload, with the fields that all events share checked. */
export interface HookEvent {
  name: string
  session: string
  cwd?: string
  transcript?: string
  /** Set inside a subagent. */
  agent?: string
  agentType?: string
  /** The same for both runs of a hook that is registered twice. */
  identity: string
  fields: Fields
}

export class HookError extends Error {
  constructor(readonly code: string) {
    super(code)
  }
}

/** It names a file, so it may hold nothing that leads out of the log folder. */
const SESSION_ID = /^\w[\w.-]{0,127}$/

export function eventOf(payload: unknown): HookEvent {
  const fields = fieldsOf(payload)
  const session = required(fields.session_id)
  if (!SESSION_ID.test(session)) throw new HookError('bad-input')
  return {
    name: required(fields.hook_event_name),
    session,
    cwd: textOf(fields.cwd),
    transcript: textOf(fields.transcript_path),
    agent: textOf(fields.agent_id)?.slice(0, 64),
    agentType: textOf(fields.agent_type),
    identity: textOf(fields.tool_use_id) ?? textOf(fields.prompt_id) ?? '',
    fields,
  }
}

export function required(value: unknown): string {
  if (typeof value !== 'string') throw new HookError('bad-input')
  return value
}
