import { chmodSync, chownSync, lstatSync, mkdtempSync, rmSync, statSync } from 'node:fs'
import { basename, dirname, join, normalize, relative, resolve } from 'pathe'
import { unique } from '../../base/collections.ts'
import { messageOf, UserError } from '../../base/errors.ts'
import { withLock } from '../../base/lock.ts'
import { isTaken, namesIn, nodeFiles, statOf } from '../../base/read.ts'
import { gitFolderOf, gitRootOf } from '../../base/repo.ts'
import { makeFolder, rename, writeFile } from '../../base/write.ts'
import { SKILL_FILE } from '../../claude/discovery/entries.ts'
import type { Place } from '../../claude/place.ts'
import { LOCAL_PREFIX } from '../../entry/entry.ts'
import { refresh } from '../../workspace/node-system.ts'
import type { Caller } from '../../workspace/workspace.ts'
import type { OwnScope } from '../contracts/settings.ts'
import { requireInside, trustedRoots } from '../contracts/trust.ts'

/** It lies beside `skills`, so that a move between the two is one rename, and the host does not look there. */
const WORK_FOLDER = '.skill-graph'
const TRASH_NOTE = 'skill-graph keeps deleted runbooks here, and the earlier versions of changed ones.\n'
/** No write takes this long, so an older draft was left by a killed process. */
const LONGEST_DRAFT_MS = 60 * 60_000

/** A place for runbooks: the folder that holds a `skills` folder. */
export interface RunbookShelf {
  scope: OwnScope
  base: string
  place: Place
}

export function shelfOf(scope: OwnScope, place: Place): RunbookShelf {
  const holder = statOf(join(place.project, '.claude')) ? place.project : place.root
  const bases = { project: join(holder, '.claude'), user: place.config, local: place.local }
  return { scope, base: resolve(bases[scope]), place }
}

export const idOn = ({ scope }: RunbookShelf, slug: string): string => (scope === 'local' ? LOCAL_PREFIX + slug : slug)
export const skillFileIn = (folder: string): string => join(folder, SKILL_FILE)

/** The real path of something on the shelf. Refuses one that a link leads out of the trusted roots. */
export function pathOn({ scope, base, place }: RunbookShelf, ...parts: string[]): string {
  const path = join(base, ...parts)
  return requireInside(trustedRoots({ scope, path }, place), path, scope === 'local' ? undefined : place)
}

/** A folder of ours that git ignores. No part of it may be a link, since we write and delete there. */
function workFolder(shelf: RunbookShelf, name: 'trash' | 'drafts'): string {
  const base = shelf.scope === 'project' ? pathOn(shelf) : shelf.base
  const folders = [join(base, WORK_FOLDER), join(base, WORK_FOLDER, name)] as const
  const link = folders.find((folder) => lstatSync(folder, { throwIfNoEntry: false })?.isSymbolicLink())
  if (link) throw new UserError(`${link} is a link, but must be a folder of its own. Remove the link.`)
  return folders[1]
}

function makeWorkFolder(shelf: RunbookShelf, name: 'trash' | 'drafts'): string {
  const folder = workFolder(shelf, name)
  makeFolder(folder)
  const ignore = join(dirname(folder), '.gitignore')
  if (!isTaken(ignore)) writeFile(ignore, '*\n')
  return folder
}

/** `git clean -x` removes whatever git ignores, but nothing in git's own folder. It has a trash for each project. */
function trashesInGit(shelf: RunbookShelf): string[] {
  const root = shelf.scope === 'project' && gitRootOf(nodeFiles, shelf.base)
  const folder = root && gitFolderOf(nodeFiles, root)
  if (!folder || !statOf(join(folder, 'HEAD'))) return []
  const ours = join(folder, 'skill-graph')
  // A project that was moved within the repo may be this one.
  const moved = namesIn(ours, { recursive: true })
    .map(normalize)
    .filter((path) => /(?:^|\/)\.claude\/trash$/.test(path) && !statOf(join(root, path, '../..')))
  return [join(relative(root, shelf.base), 'trash'), ...moved].map((path) => join(ours, path))
}

/** Every folder that may hold what was deleted or replaced on this shelf, the safest first. */
export function trashesOf(shelf: RunbookShelf): string[] {
  return [...trashesInGit(shelf), workFolder(shelf, 'trash')]
}

/** The trash to put things in. Git's folder may be read-only or on another disk, and moving a note there tells. */
export function makeTrash(shelf: RunbookShelf): string {
  const [trash] = trashesInGit(shelf)
  try {
    if (trash) putInPlace(shelf, join(trash, 'README'), (draft) => writeFile(draft, TRASH_NOTE, { durable: false }))
  } catch {
    return makeWorkFolder(shelf, 'trash')
  }
  return trash ?? makeWorkFolder(shelf, 'trash')
}

/** Builds a file or folder in a draft of its own, then moves it to `target` in one step. */
export function putInPlace(shelf: RunbookShelf, target: string, build: (draft: string) => void): void {
  const drafts = makeWorkFolder(shelf, 'drafts')
  for (const name of namesIn(drafts).filter((one) => /^draft-\w{6}$/.test(one)))
    if (Date.now() - (statOf(join(drafts, name))?.mtimeMs ?? Date.now()) > LONGEST_DRAFT_MS)
      rmSync(join(drafts, name), { recursive: true, force: true })
  const holder = mkdtempSync(join(drafts, 'draft-'))
  const draft = join(holder, basename(target))
  try {
    build(draft)
    const old = statSync(target, { throwIfNoEntry: false })
    if (old) chmodSync(draft, old.mode)
    if (old && process.getuid?.() === 0) chownSync(draft, old.uid, old.gid)
    makeFolder(dirname(target))
    rename(draft, target)
  } catch (error) {
    // The user has no use for the path of a draft that is about to be removed.
    if (error instanceof UserError) error.message = error.message.replace(draft, () => target)
    throw error
  } finally {
    rmSync(holder, { recursive: true, force: true })
  }
}

/** The lock lies on the shelf itself, since people with different config folders can save in one project. */
export function withShelfLock<T>(shelf: RunbookShelf, work: () => T | Promise<T>): Promise<T> {
  return withLock(join(dirname(makeWorkFolder(shelf, 'drafts')), 'shelf.lock'), work)
}

/** Runs one change at a time across this user's shelves, and tells the hooks of it before it returns. */
export async function changing<T>({ place, progress }: Caller, change: () => T | Promise<T>): Promise<T> {
  const result = await withLock(join(place.state, 'runbooks.lock'), change)
  try {
    for (const project of unique([place.project, place.root])) await refresh({ ...place, project })
  } catch (error) {
    // The change is made, so to fail now would say the opposite.
    progress(`warning: saved, but the hooks will not know of it until the next refresh: ${messageOf(error)}`)
  }
  return result
}
