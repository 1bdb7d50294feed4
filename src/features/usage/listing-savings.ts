import { uniqueBy } from '../../base/collections.ts'
import { sum } from '../../base/numbers.ts'
import { CHARACTERS_PER_TOKEN } from '../../claude/listing/format.ts'
import type { SessionLog } from './cohorts.ts'

/** What rewriting the model's listings has saved. Tokens are estimated from characters. */
export interface ListingSavings {
  /** Those in which a listing was rewritten. */
  sessions: number
  /** In each request of the main agent, on average over those sessions. Null where there are none. */
  savedTokensPerRequest: number | null
  /** No hook sees how many requests there were, so this counts one for each session and subagent. */
  savedTokens: number
}

export function listingSavings(logs: SessionLog[]): ListingSavings {
  // A listing is sent again after a compaction, and then takes the place of the first.
  const sessions = logs
    .map(({ records }) =>
      uniqueBy(
        records.filter((record) => record.type === 'listing'),
        ({ agent, kind }) => `${agent} ${kind}`,
      ),
    )
    .filter((listings) => listings.length > 0)
  const tokensIn = (listings: { host: number; sent: number }[]): number =>
    sum(listings.map(({ host, sent }) => host - sent || 0)) / CHARACTERS_PER_TOKEN
  const ofMainAgents = tokensIn(sessions.flat().filter(({ agent }) => !agent))
  return {
    sessions: sessions.length,
    savedTokensPerRequest: sessions.length > 0 ? Math.round(ofMainAgents / sessions.length) : null,
    savedTokens: Math.round(tokensIn(sessions.flat())),
  }
}
