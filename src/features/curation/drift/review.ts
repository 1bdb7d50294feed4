import { messageOf, UserError } from '../../../base/errors.ts'
import type { Entry } from '../../../entry/entry.ts'
import { labelOf, type Upstream } from '../../../workspace/upstream.ts'
import { baselineFile } from './baselines.ts'
import { compare, type Drift } from './compare.ts'
import { fetchUpstream } from './fetch-upstream.ts'
import type { Fetcher } from './fetcher.ts'
import { record } from './ledger.ts'
import { snapshotOf } from './snapshot.ts'

export interface Reviewed extends Drift {
  baselineFile: string
}

/** Makes the upstream as it is now the fork's baseline, under `key` in the ledger at `file`. */
export async function markReviewed(
  { entry, file, key, upstream }: { entry: Entry; file: string; key: string; upstream: Upstream },
  fetcher: Fetcher,
): Promise<Reviewed> {
  const fork = { entry, file, source: upstream, ledger: { key } }
  const fetched = await fetchUpstream(fork, fetcher).catch((error) => {
    throw new UserError(`${labelOf(upstream)} cannot be read, so the ledger is unchanged. ${messageOf(error)}`)
  })
  const source = { upstream: upstream.upstream, ref: upstream.ref, path: fetched.path ?? upstream.path }
  const baseline = await record(file, key, { ...source, commit: fetched.commit }, snapshotOf(fetched.files))
  const drift = await compare({ ...fork, source: { ...source, baseline } }, fetched)
  return { ...drift, baselineFile: baselineFile(file, baseline) }
}
