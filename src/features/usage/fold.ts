import { uniqueBy } from '../../base/collections.ts'
import { stampOf } from '../../base/stamp.ts'
import { inTimeOrder } from '../../base/time.ts'
import type { Digest, Ledger } from './ledger.ts'
import { type LogFile, recordsIn } from './logs.ts'
import { countsTowardsQuiet, outcomesOf } from './outcomes.ts'

/** Reads the logs that changed into `ledger`. Uses only ever add up, so they outlive the log that held them. */
export function foldLogs(ledger: Ledger, logs: LogFile[]): void {
  for (const log of logs) {
    const known = ledger.get(log.session)
    if (known?.stamp !== stampOf(log)) ledger.set(log.session, digestOf(log, known))
  }
}

function digestOf(log: LogFile, known: Digest | undefined): Digest {
  const records = recordsIn(log.path)
  const { suggestions, uses } = outcomesOf(records)
  const found = uses.map(({ key, at, via, id, suggested }) => ({ key, at, via, id, suggested }))
  return {
    session: log.session,
    stamp: stampOf(log),
    uses: inTimeOrder(uniqueBy([...(known?.uses ?? []), ...found], ({ key, at, id }) => `${key} ${at} ${id}`)),
    ignored: suggestions.filter(countsTowardsQuiet).map(({ key, at }) => ({ key, at })),
    since: records[0]?.at,
    restoredAt: known?.restoredAt,
  }
}
