import { join } from 'pathe'
import { UserError } from '../../base/errors.ts'
import { isTaken } from '../../base/read.ts'
import { writeFile } from '../../base/write.ts'
import { SKILL_FILE } from '../../claude/discovery/entries.ts'
import { RESERVED_SKILL, SESSION_COMMANDS } from '../../claude/policy.ts'
import type { Graph } from '../../graph/graph.ts'
import { existingAttachment, makeRoomFor, type Payload, writePayload } from './attachments.ts'
import type { FileChange } from './changes.ts'
import { changeFile, setHistoryAside } from './changes.ts'
import { requireNoCredential } from './credentials.ts'
import type { RunbookChange } from './format.ts'
import { changed } from './format.ts'
import { type Runbook, revisionOf } from './runbook.ts'
import { idOn, pathOn, putInPlace, type RunbookShelf, skillFileIn, withShelfLock } from './shelf.ts'

/** The host's limit for a skill's name. */
const LONGEST_SLUG = 64
/** Windows cannot have folders of these names. */
const RESERVED = /^(?:con|prn|aux|nul|com\d|lpt\d)$/

export interface Saved {
  id: string
  path: string
  revision: string
}

export function slugOf(title: string): string {
  const bare = title
    .normalize('NFKD')
    .replace(/[\u0300-\u036f'’]/g, '')
    .normalize()
    .toLowerCase()
  const words = bare.match(/[\p{L}\p{N}\p{M}]+/gu) ?? []
  return [...words.join('-')].slice(0, LONGEST_SLUG).join('').replace(/-$/, '')
}

/** The real folder for a new runbook. Refuses a name that any skill has, as one of the two would be hidden. */
export function freeFolder(graph: Graph, shelf: RunbookShelf, slug: string): string {
  if (!slug || slug !== slugOf(slug))
    throw new UserError(
      `"${slug}" cannot name a runbook. Give a slug of lower-case letters, digits and single hyphens, up to ${LONGEST_SLUG}.`,
    )
  if (RESERVED.test(slug) || [RESERVED_SKILL, ...SESSION_COMMANDS].includes(slug))
    throw new UserError(`"${slug}" cannot name a runbook: Claude Code or Windows reserves it. Give another slug.`)
  const folder = join(pathOn(shelf, 'skills'), slug)
  const rival = graph.node(idOn(shelf, slug))
  if (rival || isTaken(folder))
    throw new UserError(
      `"${idOn(shelf, slug)}" exists already (${rival ? (rival.path ?? 'built in') : folder}). Update it, or give another slug.`,
    )
  return folder
}

export async function createRunbook(
  graph: Graph,
  shelf: RunbookShelf,
  slug: string,
  text: string,
  attachments = new Map<string, Payload>(),
): Promise<Saved> {
  freeFolder(graph, shelf, slug)
  await requireNoCredential(shelf, SKILL_FILE, text)
  for (const [name, { bytes }] of attachments) await requireNoCredential(shelf, name, bytes)
  return withShelfLock(shelf, () => {
    const folder = freeFolder(graph, shelf, slug)
    putInPlace(shelf, folder, (draft) => {
      for (const [name, payload] of attachments) writePayload(join(draft, name), payload)
      writeFile(skillFileIn(draft), text)
      setHistoryAside(shelf, slug)
    })
    return { id: idOn(shelf, slug), path: skillFileIn(folder), revision: revisionOf(text) }
  })
}

export async function updateRunbook(runbook: Runbook, change: RunbookChange): Promise<Saved & FileChange> {
  const { node, shelf, file, text } = runbook
  const next = changed(text, change)
  await requireNoCredential(shelf, SKILL_FILE, next, text)
  const made = changeFile(runbook, SKILL_FILE, { bytes: Buffer.from(text) }, { bytes: Buffer.from(next) })
  return { id: node.id, path: file, revision: revisionOf(next), ...made }
}

export async function addAttachment(
  runbook: Runbook,
  name: string,
  payload: Payload,
  replace = false,
): Promise<FileChange> {
  const replaced = makeRoomFor(runbook, name, payload, replace)
  await requireNoCredential(runbook.shelf, name, payload.bytes, replaced?.bytes)
  return changeFile(runbook, name, replaced, payload)
}

export function removeAttachment(runbook: Runbook, name: string): FileChange {
  existingAttachment(runbook, name)
  return changeFile(runbook, name, undefined, undefined)
}
