import { dirname, join, relative } from 'pathe'
import type { Checkout } from '../../../base/checkout.ts'
import { unique } from '../../../base/collections.ts'
import { UserError } from '../../../base/errors.ts'
import { MEGABYTE } from '../../../base/files.ts'
import { withLock } from '../../../base/lock.ts'
import { once } from '../../../base/once.ts'
import { nodeFiles, readText, realPathOf, statOf } from '../../../base/read.ts'
import { mainCheckoutOf } from '../../../base/repo.ts'
import { sha256 } from '../../../base/sha256.ts'
import { jsonText, listOf, parseFields } from '../../../base/values.ts'
import { writeFile } from '../../../base/write.ts'
import type { Place } from '../../../claude/place.ts'
import type { Fork } from '../../../workspace/forks.ts'
import { plainAddress } from './address.ts'

const CONSENT_VERSION = 1
const LARGEST_CONSENT = 16 * MEGABYTE

/**
 * Whoever wrote a repo also wrote its ledger and lock file. Until the user has named an upstream of theirs on the
 * command line, we read only what every clone could: the repo's shared files, and https without credentials.
 */
export interface TrackedFork extends Fork {
  checkout: Checkout
  /** Whether the user named this upstream for this fork, or the record is in a file of the user's own. */
  isNamed: boolean
}

/** Thrown where naming the upstream with `drift allow` may help. */
export class NotNamedError extends UserError {}

export function requireNamed({ isNamed }: TrackedFork, what: string): void {
  if (!isNamed) throw new NotNamedError(`It is ${what}, and only the project names it, so it was not read.`)
}

interface Consent {
  covers(fork: Fork): boolean
  give(forks: Fork[]): Promise<void>
}

/** Consent is for one entry of one repo, and one address, ref and path. A ledger that changes any of them loses it. */
export function openConsent(place: Place, { root }: Checkout): Consent {
  const file = join(place.state, 'allowed-upstreams.json')
  const read = (): string[] => listOf(parseFields(readText(file, LARGEST_CONSENT)).forks)
  const given = once(() => new Set(read()))
  const project = statOf(join(root, '.git')) ? mainCheckoutOf(nodeFiles, root) : root
  const markOf = ({ entry, file: ledger, source: { upstream, ref = 'HEAD', path = '' } }: Fork): string => {
    const address = plainAddress(upstream, dirname(ledger), place.home)
    const query = /\?.*/s.exec(upstream)?.[0]
    return sha256(JSON.stringify([project, relative(root, realPathOf(entry.path)), address, query, ref, path]))
  }
  return {
    covers: (fork) => given().size > 0 && given().has(markOf(fork)),
    give: (forks) =>
      withLock(`${file}.lock`, () =>
        writeFile(file, jsonText({ version: CONSENT_VERSION, forks: unique([...read(), ...forks.map(markOf)]) })),
      ),
  }
}
