import { basename, dirname } from 'pathe'
import { messageOf } from '../../../base/errors.ts'
import { readBytes } from '../../../base/read.ts'
import { LARGEST_DOCUMENT } from '../../../entry/reading-cache.ts'
import type { Fork } from '../../../workspace/forks.ts'
import { labelOf } from '../../../workspace/upstream.ts'
import { plainAddress } from './address.ts'
import type { TrackedFork } from './consent.ts'
import { NotNamedError } from './consent.ts'
import { type Fetched, fetchUpstream } from './fetch-upstream.ts'
import type { Fetcher } from './fetcher.ts'
import { NOT_INSTALLED, originOf } from './origin.ts'
import {
  BASELINES_FOLDER,
  changedFiles,
  diffOf,
  digestOf,
  readBaseline,
  readFolder,
  type SkillFiles,
  type Snapshot,
  sharedAmong,
  snapshotOf,
} from './snapshot.ts'

const FETCHES_AT_ONCE = 4

const VERDICTS = ['diverged', 'upstream-moved', 'unreachable', 'local-only', 'in-sync'] as const
export type DriftVerdict = (typeof VERDICTS)[number]

export interface Drift {
  id: string
  verdict: DriftVerdict
  upstream: string
  /** The ledger or lock file that names it. */
  file: string
  /** A fork in the ledger that has nothing of its own but, at most, a name. */
  addsNothing?: boolean
  /** The files that the upstream changed since the baseline. */
  changed?: string[]
  diff?: string
  note?: string
  /** Set where more could be read or shown if the user named the upstream: the argument for `drift allow`. */
  allow?: string
}

export function needsReview({ verdict }: Pick<Drift, 'verdict'>): boolean {
  return verdict === 'upstream-moved' || verdict === 'diverged'
}

/** Compares three digests. With no baseline, nobody can tell which side made a difference. */
function verdictOf(local: string, baseline: string | undefined, upstream: string): DriftVerdict {
  if (local === upstream) return 'in-sync'
  if (upstream === baseline) return 'local-only'
  return local === baseline ? 'upstream-moved' : 'diverged'
}

/** Fetches and compares every fork. Those that need attention come first in the result. */
export async function compareAll(
  forks: TrackedFork[],
  fetcher: Fetcher,
  { diff = false },
  progress?: (message: string) => void,
): Promise<Drift[]> {
  if (forks.length > FETCHES_AT_ONCE) progress?.(`Checking ${forks.length} forks against their upstreams…`)
  const drifts: Drift[] = []
  const queue = forks.entries()
  const work = async (): Promise<void> => {
    for (const [at, fork] of queue) {
      const allow = (): string => plainAddress(fork.source.upstream, dirname(fork.file), fetcher.home)
      try {
        const drift = await compare(fork, await fetchUpstream(fork, fetcher), { diff })
        drifts[at] = diff && needsReview(drift) && drift.diff === undefined ? { ...drift, allow: allow() } : drift
      } catch (error) {
        const help = error instanceof NotNamedError ? allow() : undefined
        drifts[at] = { ...about(fork), verdict: 'unreachable', note: messageOf(error), allow: help }
      }
    }
  }
  await Promise.all(Array.from({ length: FETCHES_AT_ONCE }, work))
  return VERDICTS.flatMap((verdict) => drifts.filter((drift) => drift.verdict === verdict))
}

function about({ entry, source, file }: Fork): Pick<Drift, 'id' | 'upstream' | 'file'> {
  return { id: entry.id, upstream: labelOf(source), file }
}

export async function compare(fork: TrackedFork, fetched: Fetched, { diff = false } = {}): Promise<Drift> {
  const own = ownFiles(fork, fetched)
  const snapshot = (files: SkillFiles): Snapshot => snapshotOf(fork.ledger ? files : installable(files, fetched))
  const [local, upstream] = [snapshot(own), snapshot(fetched.files)]
  const [localDigest, upstreamDigest] = [digestOf(local), digestOf(upstream)]
  const recorded = fork.source.baseline
  const origin = recorded || localDigest === upstreamDigest ? undefined : await originOf(own, fetched, fork.hash)
  const baseline = recorded ? readBaseline(fork.file, recorded) : origin && snapshot(origin.version.files)
  const verdict = verdictOf(localDigest, baseline ? digestOf(baseline) : recorded, upstreamDigest)
  const addsNothing =
    fork.ledger !== undefined &&
    (verdict === 'upstream-moved' || [upstream, baseline].some((one) => one && isSameButForName(local, one)))
  if (!needsReview({ verdict })) return { ...about(fork), verdict, addsNothing }

  const before = baseline ?? (verdict === 'upstream-moved' ? local : undefined)
  const known = { ...about(fork), verdict, addsNothing }
  if (before)
    return {
      ...known,
      changed: changedFiles(before, upstream),
      diff: diff ? diffOf('baseline', before, upstream) : undefined,
      note: origin?.isGuess
        ? 'With no baseline on record, the upstream commit nearest to your copy stands in.'
        : undefined,
    }

  // This diff prints the fork's own files, which a repo's ledger or link could make any private file.
  const { entry, checkout, isNamed } = fork
  const shown = isNamed ? own : sharedAmong(own, dirname(entry.path), checkout)
  const isShown = shown.has(basename(entry.path))
  return {
    ...known,
    diff: diff && isShown ? diffOf('local', snapshot(shown), upstream) : undefined,
    note: `${whyNoBaseline(fork)}, so the upstream is compared with your copy${isShown ? '' : ', which is private and not shown'}.`,
  }
}

/** The entry's own file counts even where it is a link, as in a folder of dotfiles. */
export function ownFiles({ entry: { path } }: Fork, { isFolder }: Fetched): SkillFiles {
  const files: SkillFiles = isFolder ? readFolder(dirname(path)) : new Map()
  return files.set(basename(path), readBytes(path, LARGEST_DOCUMENT) ?? Buffer.of())
}

/** An installer leaves some files out, and puts a copy in the place of each link. Neither is the user's edit. */
function installable(files: SkillFiles, { links = [] }: Fetched): SkillFiles {
  const isLinked = (name: string): boolean => links.some((link) => `${name}/`.startsWith(`${link}/`))
  return new Map([...files].filter(([name]) => !NOT_INSTALLED.test(name) && !isLinked(name)))
}

function whyNoBaseline({ source, hash }: Fork): string {
  if (source.baseline) return `Its baseline is missing from ${BASELINES_FOLDER}, or damaged`
  return hash ? 'The version in the lock file was not found upstream' : 'It has no baseline yet'
}

function isSameButForName(a: Snapshot, b: Snapshot): boolean {
  const unnamed = (snapshot: Snapshot): Snapshot =>
    snapshot.map(([name, text]) => [name, text.replace(/^name: ".*\n/m, '')])
  return changedFiles(unnamed(a), unnamed(b)).length === 0
}
