/** The two sides of a change: the files as they are now, and as they were where the branch left its base. */

import { join, relative } from 'pathe'
import { UserError } from '../../../base/errors.ts'
import { isInside, lineage } from '../../../base/paths.ts'
import { askGit, git } from '../../../base/programs.ts'
import { realPathOf, stampAt, statOf } from '../../../base/read.ts'
import type { Entry } from '../../../entry/entry.ts'
import { textIdentity } from '../../../entry/likeness.ts'
import { lendReading } from '../../../entry/reading-cache.ts'
import type { Compiled } from '../../../graph/compile.ts'
import { compileLibrary, EmptyLibraryError } from '../library.ts'

export interface Side {
  library: string
  compiled: Compiled
}

export interface Sides {
  head: Side
  /** Missing where the change brings the library's first entries. */
  base?: Side
  /** What an entry was on the base, even under another name. */
  formerOf(entry: Entry): Entry | undefined
  isChanged(entry: Entry): boolean
  /** Where a file of the base is now. Both paths are from the library. */
  movedTo(path: string): string
}

/** The last commit that HEAD shares with `ref`, so that what the base has gained since is not laid at its door. */
export async function baseCommit(root: string, ref: string, env: NodeJS.ProcessEnv): Promise<string> {
  const ask = async (...args: string[]): Promise<string> => (await git(args, { cwd: root, env })).toString().trim()
  const commitOf = (name: string): Promise<string> =>
    ask('rev-parse', '--verify', '--end-of-options', `${name}^{commit}`)
  const named = await commitOf(ref)
    // A clone for CI has the remote's branches and none of its own.
    .catch(() => commitOf(`origin/${ref}`))
    .catch(() => {
      throw new UserError(`"${ref}" is no branch, tag or commit of ${root}. Correct --base, or fetch it.`)
    })
  return ask('merge-base', named, 'HEAD').catch(async () => {
    // A shallow clone hides a commit's parents from `merge-base`, but the commit itself still names them.
    if ((await ask('cat-file', 'commit', 'HEAD')).includes(`\nparent ${named}\n`)) return named
    throw new UserError(`HEAD shares no history with "${ref}" here. In a shallow clone, run: git fetch --unshallow`)
  })
}

/** `copy` holds the files of `commit`. Only those that differ from the working tree are read and parsed again. */
export function sidesOf(head: Side, root: string, commit: string, copy: string): Sides {
  const { changed, moves } = differences(root, commit)
  const inCopy = (path: string): string => join(copy, relative(root, path))
  for (const { path } of entriesOf(head)) {
    const real = realPathOf(path)
    const isSame = !lineage(real).some((part) => changed.has(part)) && realPathOf(inCopy(path)) === inCopy(real)
    if (isSame) lendReading(path, inCopy(path), stampAt(inCopy(path)))
  }
  const formerLibrary = statOf(inCopy(head.library)) ? head.library : movedFrom(head.library, moves)
  const base = sideAt(inCopy(formerLibrary))

  const place = (side: Side, { path }: Entry): string => relative(side.library, path)
  const moved = new Map(moves.map(([from, to]) => [relative(formerLibrary, from), relative(head.library, to)]))
  const movedTo = (path: string): string => moved.get(path) ?? path
  const places = new Set(entriesOf(head).map((entry) => place(head, entry)))
  const former = new Map<string, Entry>()
  for (const entry of base ? entriesOf(base) : []) {
    const now = movedTo(relative(base?.library ?? '', entry.path))
    // Git knows of a move only once it is staged.
    const marks = places.has(now) ? [`${entry.plugin} ${now}`, now] : [`key ${entry.key}`, textIdentity(entry)]
    for (const mark of marks) former.set(mark, entry)
  }
  const formerOf = (entry: Entry): Entry | undefined =>
    former.get(`${entry.plugin} ${place(head, entry)}`) ??
    former.get(place(head, entry)) ??
    former.get(`key ${entry.key}`) ??
    former.get(textIdentity(entry))

  const isChanged = (entry: Entry): boolean => {
    const was = formerOf(entry)
    const declared = (side: Side | undefined): string => JSON.stringify(side?.compiled.declarations.get(entry.key))
    return was?.reading !== entry.reading || was.key !== entry.key || declared(base) !== declared(head)
  }
  return { head, base, formerOf, isChanged, movedTo }
}

export function entriesOf({ compiled: { inventory } }: Side): Entry[] {
  return [...inventory.entries, ...inventory.shadowed.map(({ entry }) => entry)]
}

/** Where a folder was before the change moved it, going by a file that kept its place in it. */
function movedFrom(folder: string, moves: [from: string, to: string][]): string {
  for (const [from, to] of moves) {
    const within = to.slice(folder.length)
    if (isInside(folder, to) && from.endsWith(within)) return from.slice(0, -within.length)
  }
  return folder
}

function sideAt(library: string): Side | undefined {
  try {
    return statOf(library)?.isFolder ? { library, compiled: compileLibrary(library) } : undefined
  } catch (error) {
    if (error instanceof EmptyLibraryError) return undefined
    throw error
  }
}

/** The tracked files that differ between a commit and the working tree, by absolute path. */
function differences(root: string, commit: string): { changed: Set<string>; moves: [from: string, to: string][] } {
  const fields = askGit(root, [
    '--no-optional-locks',
    'diff',
    '--name-status',
    '-z',
    '--find-renames',
    '--ignore-submodules=none',
    commit,
    '--',
  ])
  const changed = new Set<string>()
  const moves: [string, string][] = []
  while (fields.length > 0) {
    const isMove = fields.shift()?.startsWith('R')
    const [from = '', to = from] = fields.splice(0, isMove ? 2 : 1).map((name) => join(root, name))
    changed.add(from).add(to)
    if (isMove) moves.push([from, to])
  }
  return { changed, moves }
}
