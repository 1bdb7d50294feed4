import { join } from 'pathe'
import { UserError } from '../../base/errors.ts'
import { isTaken } from '../../base/read.ts'
import { writeFile } from '../../base/write.ts'
import { RESERVED_SKILL, SESSION_COMMANDS } from '../../claude/policy.ts'
import type { Graph } from '../../graph/graph.ts'
import { type Payload, writePayload } from './attachments.ts'
import { changed, newRunbook, type RunbookContent } from './format.ts'
import { type Runbook, revisionOf } from './runbook.ts'
import { idOn, pathOn, putInPlace, type RunbookShelf, skillFileIn } from './shelf.ts'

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

export function createRunbook(
  graph: Graph,
  shelf: RunbookShelf,
  slug: string,
  content: Partial<RunbookContent>,
  { body = '', attachments = new Map<string, Payload>() } = {},
): Saved {
  const folder = freeFolder(graph, shelf, slug)
  const text = newRunbook(slug, content, body)
  putInPlace(shelf, folder, (draft) => {
    for (const [name, payload] of attachments) writePayload(join(draft, name), payload)
    writeFile(skillFileIn(draft), text)
  })
  return { id: idOn(shelf, slug), path: skillFileIn(folder), revision: revisionOf(text) }
}

export function updateRunbook({ node, shelf, file, text }: Runbook, change: Partial<RunbookContent>): Saved {
  const next = changed(text, change)
  if (next !== text) putInPlace(shelf, file, (draft) => writeFile(draft, next))
  return { id: node.id, path: file, revision: revisionOf(next) }
}
