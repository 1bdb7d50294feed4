import { codeOf } from '../base/errors.ts'
import { rounded } from '../base/numbers.ts'
import { eventOf, type HookEvent } from '../claude/payloads.ts'
import { type Place, placeOf } from '../claude/place.ts'
import { canStart } from '../claude/roster/roster.ts'
import { byteLength, type Hint } from '../claude/wording.ts'
import { IndexError } from '../index/format.ts'
import { openJournal } from './journal.ts'
import { liveAmong } from './liveness.ts'
import type { Moment, Proposal, Turn } from './moment.ts'
import type { Platform } from './platform.ts'
import { refreshArguments, serve } from './served.ts'
import { situationOf } from './situation.ts'
import { isPause, placeServing } from './witness.ts'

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
  const roster = await platform.witness.roster(event, platform, place)
  if (isPause(event)) return undefined
  const journal = openJournal(platform, place, event.session, event.agent)
  const [served, { situation, settings }] = await Promise.all([
    placeServing(roster, platform, place).then((own) => serve(moment.hook, platform, own)),
    situationOf(moment.hook, platform, place, { event, roster, records: journal.read() }),
  ])
  const turn = { ...served, event, platform, place, journal, roster, situation }
  const proposal = await moment.propose(turn)
  const hint = proposal && !situation.isHookMuted && (await vetted(proposal, moment, turn))
  if (!hint) return undefined
  const isShown = !hint.context || (settings.notice && (await moment.isNews?.(hint.notice, turn)) !== false)
  return { event: event.name, context: hint.context, notice: isShown ? hint.notice : undefined }
}

/** Checks that the proposed entries are still installed, then words the hint and logs it. */
async function vetted(
  { cards, confidence, ...proposal }: Proposal,
  { hook }: Moment,
  turn: Turn,
): Promise<Hint | undefined> {
  const { platform, place, journal, pointer } = turn
  if (cards.length === 0) return undefined
  const [live, input] = await Promise.all([liveAmong(cards, turn), journal.hash(proposal.input)])
  if (live.length < cards.length && pointer) await platform.start(refreshArguments(place), 0)

  const worded = proposal.word(live)
  if (!worded) return undefined
  if (hook === 'session-start' && worded.hint.context)
    platform.witness.revise?.(
      worded.hint.context,
      (roster) => proposal.word(live.filter((card) => canStart(roster, card)))?.hint.context,
    )
  const keys = worded.named.map((card) => card.key)
  const bytes = byteLength(worded.hint.context ?? '')
  const logged = {
    type: 'suggestion',
    hook,
    keys,
    bytes,
    input,
    confidence: confidence && rounded(confidence),
  } as const
  return (await journal.claim(logged)) ? worded.hint : undefined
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
