/** Finds the version of an upstream that a copy was made from. */

import { createHash } from 'node:crypto'
import { countsOf } from '../../../base/collections.ts'
import { sum } from '../../../base/numbers.ts'
import type { Fetched, Version } from './fetch-upstream.ts'
import { type SkillFiles, type Snapshot, snapshotOf } from './snapshot.ts'

const GIT_TREE_ID = /^[0-9a-f]{40}$/
/** What the `skills` CLI does not install. */
export const NOT_INSTALLED = /(?:^|\/)(?:__pycache__\/|__pypackages__\/|metadata\.json$)/

interface Origin {
  version: Version
  /** The version was chosen as the one most like the copy, and differs from it. */
  isGuess: boolean
}

/**
 * The version that an installer's `hash` names, or else the one nearest to the copy. Nothing where the upstream has no
 * history and the hash fits neither side.
 */
export async function originOf(own: SkillFiles, fetched: Fetched, hash?: string): Promise<Origin | undefined> {
  const hasHash = async ({ files, treeId }: Version): Promise<boolean> =>
    Boolean(hash && (GIT_TREE_ID.test(hash) ? hash === (await treeId?.()) : lockHashesOf(files).includes(hash)))
  for (const version of [fetched, { files: own }]) if (await hasHash(version)) return { version, isGuess: false }
  if (!fetched.history) return undefined

  const ownLines = lineCounts(snapshotOf(own))
  const distanceOf = ({ files }: Version): number => distance(ownLines, lineCounts(snapshotOf(files)))
  let nearest: Version = fetched
  let least = distanceOf(fetched)
  if (least > 0)
    for await (const version of fetched.history()) {
      if (await hasHash(version)) return { version, isGuess: false }
      const apart = distanceOf(version)
      // Of two that are as near, the older one hides no change from the reviewer.
      if (apart <= least) [nearest, least] = [version, apart]
      if (least === 0 && !hash) break
    }
  return { version: nearest, isGuess: least > 0 }
}

/** Each line counts with the one before it too, so that a change of order is a difference. */
function lineCounts(snapshot: Snapshot): Map<string, number> {
  return countsOf(
    snapshot.flatMap(([name, text]) =>
      text.split('\n').flatMap((line, at, lines) => [`${name}\n${line}`, `${name}\n${lines[at - 1]}\n${line}`]),
    ),
  )
}

/** Counts the lines that only one side has. A real diff would take the square of the time, for each version. */
function distance(a: Map<string, number>, b: Map<string, number>): number {
  const extra = (one: typeof a, other: typeof a): number =>
    sum([...one].map(([line, count]) => Math.max(0, count - (other.get(line) ?? 0))))
  return extra(a, b) + extra(b, a)
}

/** As the `skills` CLI computes them for lock versions 1 and 2. The user's own lock file may hold either. */
function lockHashesOf(files: SkillFiles): string[] {
  const [first, second] = [createHash('sha256'), createHash('sha256')]
  for (const [name, bytes] of [...files].sort(([a], [b]) => a.localeCompare(b))) first.update(name).update(bytes)
  for (const [name, bytes] of [...files].sort(([a], [b]) => Buffer.compare(Buffer.from(a), Buffer.from(b)))) {
    if (NOT_INSTALLED.test(name)) continue
    const content = bytes.includes(0) ? bytes : Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1')
    second.update(`${name}\0${content.length}\0`).update(content)
  }
  return [first.digest('hex'), second.digest('hex')]
}
