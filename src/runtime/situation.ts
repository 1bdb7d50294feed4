import type { HookEvent } from '../claude/payloads.ts'
import type { Place } from '../claude/place.ts'
import { canStart, type Roster } from '../claude/roster/roster.ts'
import { entryKey } from '../entry/entry.ts'
import type { HookName } from '../index/format.ts'
import type { Settings } from '../settings/reader.ts'
import { isEntryMuted, isHookMuted } from '../settings/reader.ts'
import type { LogRecord } from '../state/log.ts'
import { sessionState } from '../state/log.ts'
import { quietFile, quietUntil } from '../state/quiet.ts'
import type { Situation } from '../suggest/situation.ts'
import type { Platform } from './platform.ts'
import { readSettings } from './settings.ts'

/** The moments at which an entry that keeps being ignored is left out. */
const QUIET_HOOKS: HookName[] = ['prompt-submit', 'tool-failure']

/** What a decision may know of the settings and the session. With no `session`, one that has just begun. */
export async function situationOf(
  hook: HookName,
  platform: Platform,
  place: Place,
  session?: { event: HookEvent; roster: Roster; records: Promise<LogRecord[]> },
): Promise<{ situation: Situation; settings: Settings }> {
  const event = session?.event
  const [settings, records = [], quiet, transcript] = await Promise.all([
    readSettings(platform, place),
    session?.records,
    QUIET_HOOKS.includes(hook) ? platform.readText(quietFile(place)) : undefined,
    // The host makes the transcript after the first prompt's hooks.
    hook === 'prompt-submit' && event?.transcript ? platform.stat(event.transcript) : undefined,
  ])
  const { stacks, known } = sessionState(records, event?.agent)
  // A subagent has no use for the advice to start itself.
  if (event?.agentType) known.set(entryKey('agent', event.agentType), Number.POSITIVE_INFINITY)
  const situation: Situation = {
    sensitivity: settings.sensitivity,
    stacks,
    isFirstTurn: !transcript?.size,
    isHookMuted: isHookMuted(settings.mutes, hook),
    // What cannot be started here counts as muted, so that a twin can stand in for it.
    isMuted: (card) => isEntryMuted(settings.mutes, card) || !canStart(session?.roster ?? {}, card, event?.agentType),
    isQuiet: (card) => quietUntil(quiet, card.key, Date.now()) !== undefined,
    toldAt: (card) => known.get(card.key),
  }
  return { situation, settings }
}
