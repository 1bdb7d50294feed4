import { type Fields, textOf } from '../../base/values.ts'
import { eventOf } from '../../claude/payloads.ts'
import { withoutPrefix } from '../../claude/wording.ts'
import type { Moment } from '../moment.ts'
import { postSkill } from '../moments/post-skill.ts'
import { promptSubmit } from '../moments/prompt-submit.ts'
import { sessionStart } from '../moments/session-start.ts'
import { toolFailure } from '../moments/tool-failure.ts'
import type { Platform } from '../platform.ts'
import { placeFor, runHook } from '../runner.ts'
import { findIndex, refreshArguments } from '../served.ts'
import { readSettings } from '../settings.ts'
import { afterRequest, allWritten } from './appender.ts'
import { hasNode, urgently } from './builds.ts'
import type { Engine, EventResult, Next, On } from './engine.ts'
import { registerHearing } from './hearing.ts'
import { type InjectedText, serveListing } from './listing.ts'
import { enginePlatform } from './platform.ts'

const MOMENTS = [sessionStart, promptSubmit, postSkill, toolFailure]

interface HookRun {
  moment: Moment
  platform: Platform
}

let eventsInFlight = 0
/** The last notice, which a turn's end waits for. */
let told: Promise<void> = Promise.resolve()

export function registerHooks(on: On): void {
  on('classic.SessionStart', ($, event, next) => serve($, event, next))
  on('classic.UserPromptSubmit', ($, event, next) => serve($, event, next))
  on('classic.UserPromptExpansion', ($, event, next) => serve($, event, next))
  on('classic.PostToolUse', ($, event, next) => serve($, event, next))
  on('classic.PostToolUseFailure', ($, event, next) => serve($, event, next))
  on<InjectedText>('prompt.attachment', { type: 'skill_listing' }, ($, event, next) =>
    urgently(serveListing($, event, next)),
  )
  on<InjectedText>('prompt.attachment', { type: 'agent_listing_delta' }, ($, event, next) =>
    urgently(serveListing($, event, next)),
  )
  on('classic.Stop', ($, event, next) => told.then(() => serve($, event, next)))
  on('classic.SessionEnd', ($, event, next) => allWritten().then(() => serve($, event, next)))
  registerHearing(on)
}

function serve($: Engine, event: Fields, next: Next): Promise<EventResult> {
  return urgently(resultOf($, event, next))
}

async function resultOf($: Engine, event: Fields, next: Next): Promise<EventResult> {
  const job = await takeOn($, event).catch(() => undefined)
  if (!job) return next(event)
  try {
    // In this order we compute while the host starts its shell hooks.
    const [result, answer] = await Promise.all([next(event), runHook(job.moment, () => event, job.platform)])
    if (job.moment === sessionStart) afterStart($, job.platform).catch(() => undefined)
    // A twin that is registered elsewhere may have answered before our line reached the log.
    if (answer?.context && result?.additionalContext?.includes(answer.context)) return result
    if (answer?.notice) tell($, answer.notice)
    return answer?.context
      ? { ...result, additionalContext: [...(result?.additionalContext ?? []), answer.context] }
      : result
  } finally {
    // Set only while an event is ours, so that neither a nested `claude` nor a later failure here mutes the scripts.
    if (--eventsInFlight === 0) $.env.set('SKILL_GRAPH_SERVED', undefined).catch(() => undefined)
  }
}

function tell($: Engine, notice: string): void {
  told = afterRequest($)
    .then(() => $.ui.log(withoutPrefix(notice)))
    .catch(() => undefined)
}

/** Loads the prompt index while the user is still typing. Where there is a Node, a command hook does the refresh. */
async function afterStart($: Engine, platform: Platform): Promise<void> {
  const place = placeFor(platform, undefined)
  await findIndex('prompt-submit', platform, place).catch(() => undefined)
  if (!(await hasNode($))) await platform.start(refreshArguments(place), 0)
}

/** Fetches the event's files and tells its script to stand down, unless the event is not ours to answer. */
async function takeOn($: Engine, event: Fields): Promise<HookRun | undefined> {
  const moment = MOMENTS.find((candidate) => candidate.concerns(eventOf(event)))
  if (!moment) return undefined
  const platform = await enginePlatform($, textOf(event.hook_event_name))
  // Settings that cannot be read are the runner's to log.
  const settings = await readSettings(platform, placeFor(platform, undefined)).catch(() => undefined)
  if (settings?.runtime === 'scripts') return undefined
  eventsInFlight++
  await $.env.set('SKILL_GRAPH_SERVED', textOf(event.session_id)).catch(() => undefined)
  return { moment, platform }
}
