import { chmodSync, lstatSync, rmSync, statSync } from 'node:fs'
import { dirname, join, resolve } from 'pathe'
import { unique } from '../../base/collections.ts'
import { UserError } from '../../base/errors.ts'
import { withLock } from '../../base/lock.ts'
import { isTaken, statOf } from '../../base/read.ts'
import { makeFolder, rename, writeFile } from '../../base/write.ts'
import { SKILL_FILE } from '../../claude/discovery/entries.ts'
import type { Place } from '../../claude/place.ts'
import { LOCAL_PREFIX } from '../../entry/entry.ts'
import { refresh } from '../../workspace/workspace.ts'
import type { OwnScope } from '../contracts/settings.ts'
import { requireInside, trustedRoots } from '../contracts/trust.ts'

/** Beside `skills`, so that a move between the two is one rename, and out of the host's sight. */
const WORK_FOLDER = '.skill-graph'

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

/** A folder of ours that git ignores. No part of it may be a link, as we empty it. */
export function workFolder(shelf: RunbookShelf, name: 'trash' | 'staging'): string {
  const base = shelf.scope === 'project' ? pathOn(shelf) : shelf.base
  const folders = [join(base, WORK_FOLDER), join(base, WORK_FOLDER, name)] as const
  const link = folders.find((folder) => lstatSync(folder, { throwIfNoEntry: false })?.isSymbolicLink())
  if (link) throw new UserError(`${link} is a link, but must be a folder of its own. Remove the link.`)
  return folders[1]
}

export function makeWorkFolder(shelf: RunbookShelf, name: 'trash' | 'staging'): string {
  const folder = workFolder(shelf, name)
  makeFolder(folder)
  const ignore = join(dirname(folder), '.gitignore')
  if (!isTaken(ignore)) writeFile(ignore, '*\n')
  return folder
}

/** Builds a file or folder out of sight and moves it to `target` in one step, so a kill leaves the old or the new. */
export function putInPlace(shelf: RunbookShelf, target: string, build: (draft: string) => void): void {
  rmSync(workFolder(shelf, 'staging'), { recursive: true, force: true })
  const staging = makeWorkFolder(shelf, 'staging')
  const draft = join(staging, 'draft')
  try {
    build(draft)
    if (statOf(target)) chmodSync(draft, statSync(target).mode)
    makeFolder(dirname(target))
    rename(draft, target)
  } finally {
    rmSync(staging, { recursive: true, force: true })
  }
}

/** One change at a time, and the hooks know of it before this returns. */
export async function changing<T>(place: Place, change: () => T | Promise<T>): Promise<T> {
  const result = await withLock(join(place.state, 'runbooks.lock'), change)
  for (const project of unique([place.project, place.root])) await refresh({ ...place, project })
  return result
}
