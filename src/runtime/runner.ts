import { codeOf } from '../base/errors.ts'
import { eventOf, type HookEvent } from '../claude/payloads.ts'
import { type Place, placeOf } from '../claude/place.ts'
import { byteLength, type Hint } from '../claude/wording.ts'
import { IndexError } from '../index/format.ts'
import { isEntryMuted, isHookMuted } from '../settings/reader.ts'
import { sessionState } from '../state/log.ts'
import { quietFile, quietUntil } from '../state/quiet.ts'
import { openJournal } from './journal.ts'
import { liveAmong } from './liveness.ts'
import type { Moment, Proposal, Turn } from './moment.ts'
import type { Platform } from './platform.ts'
import { refreshArguments, serve } from './served.ts'
import { readSettings } from './settings.ts'

export type Answer = Partial<Hint> & { event: string }

/** Takes the errors that come before a session id could be read. */
const NO_SESSION = 'no-session'

export function placeFor(platform: Platform, cwd: string | undefined): Place {
  return placeOf(platform.env, platform.env.CLAUDE_PROJECT_DIR || cwd || '')
}

/** Never rejects: an error leaves a code in the log and nothing else. */
export async function runHook(
  moment: Moment,
  readPayload: () => unknown,
  platform: Platform,
): Promise<Answer | undefined> {
  let event: HookEvent | undefined
  try {
    event = eventOf(readPayload())
    return moment.concerns(event) ? await answer(moment, event, platform) : undefined
  } catch (error) {
    await recordFailure(error, moment, event, platform).catch(() => undefined)
    return undefined
  }
}

async function answer(moment: Moment, event: HookEvent, platform: Platform): Promise<Answer | undefined> {
  const place = placeFor(platform, event.cwd)
  const journal = openJournal(platform, place, event.session, event.agent)
  const [served, settings, records] = await Promise.all([
    serve(moment.hook, platform, place),
    readSettings(platform, place),
    journal.read(),
  ])
  const session = sessionState(records, event.agent)
  // A subagent has no use for the advice to start itself.
  if (event.agentType) session.known.add(`agent/${event.agentType}`)
  const situation: Turn['situation'] = {
    sensitivity: settings.sensitivity,
    stacks: session.stacks,
    isMuted: (card) => isEntryMuted(settings.mutes, card),
  }
  const turn = { ...served, event, platform, place, journal, session, situation }

  const proposal = await moment.propose(turn)
  if (!proposal || isHookMuted(settings.mutes, moment.hook)) return undefined
  const hint = await vetted(proposal, moment, turn)
  if (!hint) return undefined
  return {
    event: event.name,
    context: hint.context,
    notice: settings.notice || !hint.context ? hint.notice : undefined,
  }
}

/** Words and logs what is new to this agent, not quiet, and still installed. */
async function vetted(proposal: Proposal, { hook }: Moment, turn: Turn): Promise<Hint | undefined> {
  const { platform, place, journal, session } = turn
  const fresh =
    hook === 'session-start' ? proposal.cards : proposal.cards.filter((card) => !session.known.has(card.key))
  if (fresh.length === 0) return undefined
  const [live, quiet, input] = await Promise.all([
    liveAmong(fresh, platform, place, turn.pointer),
    (hook === 'prompt-submit' || hook === 'tool-failure') && !proposal.isAsked
      ? platform.readText(quietFile(place))
      : undefined,
    journal.hash(proposal.input),
  ])
  if (live.length < fresh.length && turn.pointer) await platform.start(refreshArguments(place), 0)

  const worded = proposal.word(live.filter((card) => !quietUntil(quiet, card.key, Date.now())))
  if (!worded) return undefined
  const keys = worded.named.map((card) => card.key)
  const bytes = byteLength(worded.hint.context ?? '')
  return (await journal.claim({ type: 'suggestion', hook, keys, bytes, input })) ? worded.hint : undefined
}

async function recordFailure(
  error: unknown,
  { hook }: Moment,
  event: HookEvent | undefined,
  platform: Platform,
): Promise<void> {
  const place = placeFor(platform, event?.cwd)
  const journal = openJournal(platform, place, event?.session ?? NO_SESSION)
  const code = codeOf(error) ?? (error instanceof SyntaxError ? 'bad-input' : 'unexpected')
  const isKnown = (await journal.read()).some(
    (record) => record.type === 'error' && record.hook === hook && record.code === code,
  )
  if (isKnown) return
  await journal.write({ type: 'error', hook, code })
  if (!(error instanceof IndexError)) return
  // Damage that left the file's stamp alone would pass for fresh.
  await platform.start([...refreshArguments(place), ...(code === 'index-corrupt' ? ['--force'] : [])], 0)
}
