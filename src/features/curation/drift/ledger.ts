import { dirname, join, resolve } from 'pathe'
import { sortedBy, unique, uniqueBy } from '../../../base/collections.ts'
import { messageOf, UserError } from '../../../base/errors.ts'
import { isInside } from '../../../base/paths.ts'
import { nodeFiles } from '../../../base/read.ts'
import { dayOf } from '../../../base/time.ts'
import { fieldsOf } from '../../../base/values.ts'
import { openDisk } from '../../../claude/discovery/disk.ts'
import { discoverLibrary } from '../../../claude/discovery/library.ts'
import type { Place } from '../../../claude/place.ts'
import type { Entry, Problem } from '../../../entry/entry.ts'
import { entryNamed } from '../../../graph/names.ts'
import type { LedgerEntry } from '../../../settings/schema.ts'
import { updateConfig } from '../../../settings/update.ts'
import { SETTINGS_FILE, userSettingsFile } from '../../../state/files.ts'
import { type Fork, forksOf } from '../../../workspace/forks.ts'
import { diskAt, machineSources } from '../../../workspace/sources.ts'
import { labelOf, type Upstream } from '../../../workspace/upstream.ts'
import { confined } from '../own-files.ts'
import { readSection } from '../settings-section.ts'
import { compare, type Drift } from './compare.ts'
import { fetchUpstream } from './fetch-upstream.ts'
import type { Fetcher } from './fetcher.ts'
import type { Snapshot } from './snapshot.ts'
import { baselineFile, removeBaseline, saveBaseline, snapshotOf } from './snapshot.ts'

export interface Ledgers {
  forks: Fork[]
  /** Ledger ids that name no entry. */
  problems: Problem[]
  entryNamed(id: string): Entry
  /** The project's ledger for what lies in the project, else the user's. */
  fileFor(entry: Entry): string
}

/**
 * The forks of one library, or else the project's and the user's. The ledgers that installed plugins ship are their
 * makers' business, and are never fetched.
 */
export function openLedgers(place: Place, library: string | undefined): Ledgers {
  const root = resolve(library ?? place.settingsFolder)
  const shared = join(root, SETTINGS_FILE)
  const { entries: own, plugins } = discoverLibrary(root, openDisk(nodeFiles))
  const installed = library === undefined ? machineSources(diskAt(nodeFiles, place), place, root).inventory.entries : []
  const entries = uniqueBy([...own, ...installed], ({ key }) => key).filter(({ path }) => path)
  const files = [
    ...(library === undefined ? [userSettingsFile(place)] : []),
    ...plugins.map((plugin) => join(plugin.root, SETTINGS_FILE)),
    shared,
  ]
  const ledgers = unique(files).map((file) => readSection(file, 'forks'))
  const where = { root, machine: library === undefined ? place : undefined }
  const { forks, problems } = forksOf(entries, ledgers, openDisk(nodeFiles), where)

  return {
    forks: sortedBy(forks, ({ entry }) => entry.key),
    problems,
    entryNamed: (id) => entryNamed(id, entries),
    fileFor: ({ path, scope }) =>
      scope !== 'local' && (library !== undefined || (isInside(root, path) && !isInside(place.config, path)))
        ? shared
        : userSettingsFile(place),
  }
}

/** Saves `snapshot` as the fork's baseline, and removes the old one unless another fork shares it. */
export async function record(file: string, key: string, source: LedgerEntry, snapshot: Snapshot): Promise<string> {
  confined(dirname(file), file)
  const baseline = saveBaseline(file, snapshot)
  const baselines = (): (string | undefined)[] =>
    Object.values(readSection(file, 'forks').config.forks ?? {}).map((fork) => fork.baseline)
  const before = baselines()
  await updateConfig(file, (fields) => {
    const reviewed = dayOf(Date.now())
    fields.forks = { ...fieldsOf(fields.forks), [key]: { ...source, baseline, reviewed } }
  })
  const after = baselines()
  for (const digest of before) if (digest && !after.includes(digest)) removeBaseline(file, digest)
  return baseline
}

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
