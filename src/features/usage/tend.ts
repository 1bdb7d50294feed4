import { withLock } from '../../base/lock.ts'
import { stamped } from '../../base/read.ts'
import { type Stamped, stampOf } from '../../base/stamp.ts'
import { writeFile } from '../../base/write.ts'
import type { Place } from '../../claude/place.ts'
import { logsFolder, userSettingsFile } from '../../state/files.ts'
import { quietFile } from '../../state/quiet.ts'
import { learnedFile } from '../../workspace/learned.ts'
import { cleanUp } from './cleanup.ts'
import { archiveFolder, loggedFile, minedFile, upkeepFile, usageLockFile } from './files.ts'
import { foldLogs } from './fold.ts'
import { readLedger, writeLedger } from './ledger.ts'
import { type LogFile, logsIn } from './logs.ts'
import { type Known, publish } from './publish.ts'
import { cutoffAt, forgetGone, pruneLogs } from './retention.ts'

/** A new session changes the folder's stamp. Of the logs that may still grow, these many are watched. */
const WATCHED_LOGS = 50

/** Whatever changes the usage folder holds this. */
export function withUsageLock<T>(place: Place, work: () => T): Promise<T> {
  return withLock(usageLockFile(place), work)
}

/** The work of upkeep. Each step can be run again, so a kill between two of them loses nothing. */
export function tend(place: Place, { exact = false } = {}): Known {
  const now = Date.now()

  cleanUp(place, now)

  const ledger = readLedger(loggedFile(place))
  let stored = JSON.stringify([...ledger.values()])
  const fold = (): { logs: LogFile[]; watched: Stamped[] } => {
    // Stamped before they are read, so that what is written meanwhile shows as a change.
    const inputs = stamped([logsFolder(place), userSettingsFile(place)])
    const logs = logsIn(logsFolder(place))
    foldLogs(ledger, logs)
    forgetGone(ledger, logs, now)
    const folded = JSON.stringify([...ledger.values()])
    if (folded !== stored) writeLedger(loggedFile(place), ledger)
    stored = folded
    const recent: Stamped[] = logs.slice(0, WATCHED_LOGS).map((log) => [log.path, stampOf(log)])
    return { logs, watched: [...inputs, ...recent] }
  }
  // The uses in a log are stored before it is cut.
  const first = fold()
  const { watched } = pruneLogs(first.logs, ledger, cutoffAt(place, now)) ? fold() : first

  const known = publish(place, ledger, exact)
  const own = stamped([loggedFile(place), minedFile(place), archiveFolder(place), learnedFile(place), quietFile(place)])
  writeFile(upkeepFile(place), JSON.stringify([...watched, ...own]), { durable: false })
  return known
}
