import { codeOf } from '../base/errors.ts'
import { grouped, sum } from '../base/numbers.ts'
import { composeListing, type ListingPlan } from '../claude/listing/compose.ts'
import {
  CHARACTERS_PER_TOKEN,
  type HostListing,
  isRewritten,
  type ListingKind,
  parseListing,
} from '../claude/listing/format.ts'
import { HookError } from '../claude/payloads.ts'
import type { Place } from '../claude/place.ts'
import { PREFIX } from '../claude/wording.ts'
import { type ListingMode, listingRecordIn } from '../suggest/listing.ts'
import { fingerprint } from '../suggest/start/fingerprint.ts'
import { type Journal, openJournal } from './journal.ts'
import { personalFacts, planOf } from './listing-plan.ts'
import type { Platform } from './platform.ts'
import { placeFor } from './runner.ts'
import { findIndex } from './served.ts'
import { readSettings } from './settings.ts'

/** A smaller saving is not worth a line of the user's attention. */
const TOKENS_WORTH_A_NOTICE = 3000

/** Exists once the user has been told what the listings cost. */
const noticeFile = (place: Place): string => `${place.state}/listing-notice`

export interface ListingEvent {
  session: string
  /** The subagent; absent for the main one. */
  agent?: string
  kind: ListingKind
  text: string
}

interface SessionListing {
  mode: ListingMode
  plan: ListingPlan
  mayNotify: boolean
  /** The main agent's listings so far, and the length that each was given. */
  seen: Map<ListingKind, { host: HostListing; length: number }>
}

/** Settled at a session's first listing, so that a subagent or a compacted conversation gets the same text again. */
let current: { session: string; listing: Promise<SessionListing | undefined> } | undefined

/** Never rejects: on an error the host's text goes through, and a code goes to the log. */
export async function rewriteListing(
  { session, agent, kind, text }: ListingEvent,
  platform: Platform,
): Promise<{ text: string; notice?: string }> {
  const place = placeFor(platform, undefined)
  const journal = openJournal(platform, place, session, agent)
  try {
    if (current?.session !== session) current = { session, listing: sessionListing(platform, place, journal) }
    const listing = await current.listing
    if (!listing || isRewritten(kind, text)) return { text }
    // A change to the agents may only take some away, and then lists none.
    if (kind === 'agent' && !text.includes('(Tools: ')) return { text }
    const host = parseListing(kind, text)
    if (!host) throw new HookError('listing-format')
    const { mode, plan, seen } = listing
    const composed = composeListing(host, mode, plan)
    if (!agent) seen.set(kind, { host, length: composed.length })
    if (composed !== text)
      await journal.write({ type: 'listing', kind, mode, host: text.length, sent: composed.length })
    // The skills come after the agents.
    const notice = !agent && kind === 'skill' ? await noticeOnce(listing, platform, place) : undefined
    return { text: composed, notice }
  } catch (error) {
    await journal.write({ type: 'error', hook: 'session-start', code: codeOf(error) ?? 'unexpected' }).catch(() => {})
    return { text }
  }
}

async function sessionListing(platform: Platform, place: Place, journal: Journal): Promise<SessionListing | undefined> {
  const { listing: mode, runtime, mutes, notice } = await readSettings(platform, place)
  if (mode === 'host' || runtime === 'scripts') return undefined
  const [start, prompt, personal, log] = await Promise.all([
    findIndex('session-start', platform, place),
    findIndex('prompt-submit', platform, place),
    personalFacts(platform, place),
    journal.read(),
  ])
  const record = start && listingRecordIn(start.index)
  if (!start || !prompt || !record) return undefined
  const stacks =
    log.findLast((line) => line.type === 'start')?.stacks ?? (await fingerprint(place.project, platform, start.index))
  const plan = planOf({ record, indexes: { start: start.index, prompt: prompt.index }, stacks, mutes, ...personal })
  return { mode, plan, mayNotify: notice && mode !== 'lean', seen: new Map() }
}

async function noticeOnce(listing: SessionListing, platform: Platform, place: Place): Promise<string | undefined> {
  if (!listing.mayNotify || (await platform.stat(noticeFile(place)))) return undefined
  const seen = [...listing.seen.values()]
  const tokensOf = (lengths: number[]): number => Math.round(sum(lengths) / CHARACTERS_PER_TOKEN)
  const cost = tokensOf(seen.map(({ length }) => length))
  const saving = cost - tokensOf(seen.map(({ host }) => composeListing(host, 'lean', listing.plan).length))
  if (saving <= TOKENS_WORTH_A_NOTICE) return undefined
  await platform.append(noticeFile(place), 'shown\n')
  return (
    `${PREFIX} The lists of skills and agents take about ${grouped(cost)} tokens of every request. ` +
    `Type /skill-graph:context lean to save about ${grouped(saving)}.`
  )
}
