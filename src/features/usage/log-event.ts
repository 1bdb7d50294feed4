import { randomUUID } from 'node:crypto'
import type { Environment, Place } from '../../claude/place.ts'
import { openJournal } from '../../runtime/journal.ts'
import { nodePlatform } from '../../runtime/node/platform.ts'
import type { LogEvent } from '../../state/log.ts'

/** Outside Claude Code, one process counts as one session. */
const OWN_SESSION = `direct-${randomUUID()}`

/** Adds a record to the log of the session that this process serves. */
export async function logEvent({ place, env }: { place: Place; env: Environment }, event: LogEvent): Promise<void> {
  const session = /^[\w-]{1,128}$/.exec(env.CLAUDE_CODE_SESSION_ID ?? '')?.[0] ?? OWN_SESSION
  await openJournal(nodePlatform, place, session).write(event)
}
