import { dirname, join } from 'pathe'
import { UserError } from '../../base/errors.ts'
import { unknownChoice } from '../../base/nearest.ts'
import { isTaken, namesIn } from '../../base/read.ts'
import { makeFolder, rename } from '../../base/write.ts'
import type { Place } from '../../claude/place.ts'
import type { Graph } from '../../graph/graph.ts'
import type { Guide } from '../../workspace/workspace.ts'
import { holdersOf } from '../contracts/trust.ts'
import type { Runbook } from './runbook.ts'
import { idOn, makeTrash, pathOn, type RunbookShelf, shelfOf, skillFileIn, trashesOf, withShelfLock } from './shelf.ts'

const TRASHED = /^(\d{13})-(.+)$/

export interface Deleted {
  id: string
  slug: string
  shelf: RunbookShelf
  folder: string
  /** In ms since 1970. */
  at: number
}

/** One rename takes the whole folder, attachments included. Nothing is ever erased. */
export function deleteRunbook({ shelf, slug }: Runbook): string {
  const kept = join(makeTrash(shelf), `${Date.now()}-${slug}`)
  rename(join(pathOn(shelf, 'skills'), slug), kept)
  return kept
}

/** The latest first. */
export function deletedRunbooks(place: Place): Deleted[] {
  const shelves = [
    ...holdersOf(place).map((project) => ({ ...shelfOf('project', { ...place, project, root: project }), place })),
    shelfOf('user', place),
    shelfOf('local', place),
  ]
  return shelves
    .flatMap((shelf) => trashesOf(shelf).map((trash) => ({ shelf, trash })))
    .flatMap(({ shelf, trash }) =>
      namesIn(trash).flatMap((name): Deleted[] => {
        const [, at, slug] = TRASHED.exec(name) ?? []
        return slug ? [{ id: idOn(shelf, slug), slug, shelf, folder: join(trash, name), at: Number(at) }] : []
      }),
    )
    .sort((a, b) => b.at - a.at)
}

/** `copy` counts back from the latest deleted runbook of that id. */
export function restoreRunbook(
  graph: Graph,
  { id, copy = 1 }: { id: string; copy?: number },
  place: Place,
  guide: Guide,
): Promise<{ id: string; path: string }> {
  const deleted = deletedRunbooks(place)
  const chosen = deleted.filter((one) => one.id === id)[copy - 1]
  if (!chosen && deleted.some((one) => one.id === id))
    throw new UserError(`"${id}" was deleted fewer than ${copy} times. Give a lower --copy.`)
  if (!chosen) {
    const choices = unknownChoice(
      'deleted runbook',
      id,
      deleted.map((one) => one.id),
    )
    throw new UserError(`${choices} List them with: ${guide.command('runbook', 'list', '--deleted')}`)
  }
  const folder = join(pathOn(chosen.shelf, 'skills'), chosen.slug)
  return withShelfLock(chosen.shelf, () => {
    if (graph.node(id) || isTaken(folder))
      throw new UserError(
        `Another skill is now called "${id}". Rename or delete that one first; the deleted one stays in ${chosen.folder}.`,
      )
    makeFolder(dirname(folder))
    rename(chosen.folder, folder)
    return { id, path: skillFileIn(folder) }
  })
}
