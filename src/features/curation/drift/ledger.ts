import { basename, dirname, join, resolve } from 'pathe'
import { checkoutOf } from '../../../base/checkout.ts'
import { sortedBy, unique, uniqueBy } from '../../../base/collections.ts'
import { messageOf, UserError } from '../../../base/errors.ts'
import { unknownChoice } from '../../../base/nearest.ts'
import { isInside } from '../../../base/paths.ts'
import { nodeFiles, realPathOf } from '../../../base/read.ts'
import { sha256 } from '../../../base/sha256.ts'
import { dayOf } from '../../../base/time.ts'
import { fieldsOf } from '../../../base/values.ts'
import { openDisk } from '../../../claude/discovery/disk.ts'
import { discoverLibrary, projectOf } from '../../../claude/discovery/library.ts'
import type { Place } from '../../../claude/place.ts'
import type { Entry, Problem } from '../../../entry/entry.ts'
import { entryNamed } from '../../../graph/names.ts'
import type { LedgerEntry } from '../../../settings/schema.ts'
import { updateConfig } from '../../../settings/update.ts'
import { SETTINGS_FILE, userSettingsFile } from '../../../state/files.ts'
import { type Fork, forksOf, type Where } from '../../../workspace/forks.ts'
import { nodeSystem } from '../../../workspace/node-system.ts'
import { diskAt, machineSources } from '../../../workspace/sources.ts'
import { labelOf, type Upstream } from '../../../workspace/upstream.ts'
import { confined } from '../own-files.ts'
import { readSection } from '../settings-section.ts'
import { plainAddress, typedUpstream } from './address.ts'
import { compare, type Drift, ownFiles } from './compare.ts'
import { NotNamedError, openConsent, type TrackedFork } from './consent.ts'
import { fetchUpstream } from './fetch-upstream.ts'
import type { Fetcher } from './fetcher.ts'
import { originOf } from './origin.ts'
import { baselineFile, removeBaseline, type Snapshot, saveBaseline, snapshotOf } from './snapshot.ts'

const FOLDER_HASH_LENGTH = 16

export interface Reviewed extends Drift {
  baselineFile: string
  /** The upstream commit that became the baseline. */
  commit?: string
}

export interface Ledgers {
  forks: TrackedFork[]
  /** Ledger ids that name no entry, and lock files that cannot be read. */
  problems: Problem[]
  forkNamed(id: string): TrackedFork
  /** Records an upstream that the user typed, with the version nearest to the fork as the baseline. */
  add(id: string, typed: Upstream & { force?: boolean }, fetcher: Fetcher): Promise<Reviewed>
  /** Makes the present state of a fork's upstream its baseline. */
  accept(id: string, fetcher: Fetcher): Promise<Reviewed>
  /** Consents to the forks that now come from an upstream that the user typed, and returns them. */
  allow(upstream: string): Promise<Fork[]>
}

/**
 * The forks of one library, or else the project's and the user's. The ledgers that installed plugins ship are their
 * makers' business, and are never fetched.
 */
export function openLedgers(place: Place, library: string | undefined): Ledgers {
  const isMachine = library === undefined
  const root = resolve(library ?? place.settingsFolder)
  const { entries: own, plugins } = discoverLibrary(root, openDisk(nodeFiles))
  const installed = isMachine ? machineSources(diskAt(nodeFiles, place), place, root).inventory.entries : []
  const entries = uniqueBy([...own, ...installed], ({ key }) => key).filter(({ path }) => path)
  const checkout = checkoutOf(root)
  const consent = openConsent(place, checkout)

  const users = userSettingsFile(place)
  const shared = join(root, SETTINGS_FILE)
  // A baseline is a near copy of the skill, so the forks among a project's git-ignored skills are kept out of it.
  const unshared = join(
    place.state,
    'forks',
    sha256(projectOf(realPathOf(root))).slice(0, FOLDER_HASH_LENGTH),
    SETTINGS_FILE,
  )
  const isUsers = ({ path, scope }: Entry): boolean =>
    scope === 'local' || (isMachine && (isInside(place.config, path) || !isInside(root, path)))
  const fileFor = (entry: Entry): string => (isUsers(entry) ? users : checkout.isShared(entry.path) ? shared : unshared)

  /** A record stays where it is, unless its entry is private and the ledger is the project's. */
  const ledgerFor = (entry: Entry, known?: Fork): string =>
    known?.ledger && (known.file === users || fileFor(entry) === shared) ? known.file : fileFor(entry)

  const lockFiles = openDisk(nodeFiles)
  const recordedIn = (files: string[], among: Entry[], where: Where): ReturnType<typeof forksOf> =>
    forksOf(
      among,
      unique(files).map((file) => readSection(file, 'forks')),
      lockFiles,
      where,
    )
  const ofUser = isMachine ? recordedIn([users], entries, { machine: place }) : { forks: [], problems: [] }
  // A project's files may speak only of the project's entries.
  const ofProject = recordedIn(
    [...plugins.map((plugin) => join(plugin.root, SETTINGS_FILE)), shared, unshared],
    entries.filter((entry) => !isUsers(entry)),
    { root },
  )
  const tracked = [
    ...ofProject.forks.map((fork) => ({ ...fork, checkout, isNamed: consent.covers(fork) })),
    // A skill's own frontmatter may be a stranger's work, wherever the skill lies.
    ...ofUser.forks.map((fork) => ({
      ...fork,
      checkout,
      isNamed: fork.file !== fork.entry.path || consent.covers(fork),
    })),
  ]
  const ledgersFirst = [...tracked.filter(({ ledger }) => ledger), ...tracked]
  const forks = sortedBy(
    uniqueBy(ledgersFirst, ({ entry }) => entry.key),
    ({ entry }) => entry.key,
  )

  const forkNamed: Ledgers['forkNamed'] = (id) => {
    const { key } = entryNamed(id, entries)
    const fork = forks.find(({ entry }) => entry.key === key)
    if (fork) return fork
    throw new UserError(`"${id}" is in no ledger or lock file. Record its upstream with the command \`drift add\`.`)
  }

  const review = async (fork: TrackedFork, fetcher: Fetcher, { isNew = false } = {}): Promise<Reviewed> => {
    const { entry, file } = fork
    const { upstream, ref, path } = fork.source
    if (file !== users) requireOwnLedger(file)
    const refuse = (error: unknown): never => {
      const message = `${labelOf(fork.source)} cannot be read, so the ledger is unchanged. ${messageOf(error)}`
      throw error instanceof NotNamedError ? new NotNamedError(message) : new UserError(message)
    }
    const fetched = await fetchUpstream(fork, fetcher).catch(refuse)
    // Nobody has yet reviewed what the upstream changed since the copy was made.
    const origin = isNew ? await originOf(ownFiles(fork, fetched), fetched).catch(refuse) : undefined
    const { files, commit } = origin?.version ?? fetched
    const source = { upstream, ref, path: fetched.path ?? path, commit }
    if (fork.isNamed && file !== users) await consent.give([{ ...fork, source }])
    const baseline = await record(file, fork.ledger?.key ?? entry.key, source, snapshotOf(files))
    const drift = await compare({ ...fork, source: { ...source, baseline } }, fetched)
    const isBlind = isNew && !origin && drift.verdict === 'local-only'
    const note = isBlind
      ? 'This upstream has no history, so all that differs from it today counts as your edit.'
      : drift.note
    return { ...drift, note, baselineFile: baselineFile(file, baseline), commit }
  }

  return {
    forks,
    problems: [...ofUser.problems, ...ofProject.problems, ...lockFiles.problems],
    forkNamed,

    add(id, typed, fetcher) {
      const entry = entryNamed(id, entries)
      const known = forks.find((fork) => fork.entry === entry && fork.ledger)
      if (known && !typed.force)
        throw new UserError(
          `"${entry.id}" is already in ${known.file}. Use \`drift accept\` for a new baseline or \`drift allow\` to let its upstream be read, or add --force for a new upstream.`,
        )
      const file = ledgerFor(entry, known)
      const ledger = known?.ledger ?? { key: entry.key }
      return review({ entry, file, ledger, source: typedUpstream(typed, file), checkout, isNamed: true }, fetcher, {
        isNew: true,
      })
    },

    accept(id, fetcher) {
      const fork = forkNamed(id)
      // A lock file is another tool's, so a fork from one moves into a ledger.
      const file = ledgerFor(fork.entry, fork)
      const source = file === fork.file ? fork.source : typedUpstream(fork.source, file, dirname(fork.file))
      return review({ ...fork, file, source, ledger: fork.ledger ?? { key: fork.entry.key } }, fetcher)
    },

    async allow(upstream) {
      const addressOf = ({ source, file }: Fork): string => plainAddress(source.upstream, dirname(file), place.home)
      const typed = plainAddress(upstream, resolve('.'), place.home)
      const named = forks.filter((fork) => addressOf(fork) === typed)
      if (named.length === 0) throw new UserError(unknownChoice('upstream', typed, unique(forks.map(addressOf))))
      await consent.give(named)
      return named
    },
  }
}

/** A cloned repo's ledger may be a link to a file outside it, or to a file of another kind. */
function requireOwnLedger(file: string): void {
  if (basename(realPathOf(confined(dirname(file), file))) !== SETTINGS_FILE)
    throw new UserError(`${file} is a link to another kind of file, so it is left alone. Replace the link with a file.`)
}

/** Saves `snapshot` as the fork's baseline, and removes the old one unless another fork shares it. */
async function record(file: string, key: string, source: LedgerEntry, snapshot: Snapshot): Promise<string> {
  const baseline = saveBaseline(file, snapshot)
  const baselines = (): (string | undefined)[] =>
    Object.values(readSection(file, 'forks').config.forks ?? {}).map((fork) => fork.baseline)
  const before = baselines()
  await updateConfig(nodeSystem, file, (fields) => {
    const reviewed = dayOf(Date.now())
    fields.forks = { ...fieldsOf(fields.forks), [key]: { ...source, baseline, reviewed } }
  })
  const after = baselines()
  for (const digest of before) if (digest && !after.includes(digest)) removeBaseline(file, digest)
  return baseline
}
