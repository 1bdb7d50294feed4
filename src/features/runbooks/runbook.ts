import { isUtf8 } from 'node:buffer'
import { basename, dirname } from 'pathe'
import { UserError } from '../../base/errors.ts'
import { unknownChoice } from '../../base/nearest.ts'
import { oncePerObject } from '../../base/once.ts'
import { nodeFiles, readBytes } from '../../base/read.ts'
import { sha256 } from '../../base/sha256.ts'
import { openDisk } from '../../claude/discovery/disk.ts'
import { SKILL_FILE } from '../../claude/discovery/entries.ts'
import type { Place } from '../../claude/place.ts'
import { parseDocument } from '../../entry/frontmatter.ts'
import { LARGEST_DOCUMENT } from '../../entry/reading-cache.ts'
import type { Graph } from '../../graph/graph.ts'
import type { GraphNode } from '../../graph/map.ts'
import type { Guide } from '../../workspace/workspace.ts'
import { OWN_SCOPES } from '../contracts/settings.ts'
import { entriesOf, resolverFor } from '../contracts/skills.ts'
import { contentOf, type RunbookContent } from './format.ts'
import { pathOn, type RunbookShelf } from './shelf.ts'
import { deletedRunbooks } from './trash.ts'

const REVISION_LENGTH = 12

export class ConflictError extends UserError {
  readonly code = 'conflict'
}

/** A runbook as its file is now. */
export interface Runbook {
  node: GraphNode
  shelf: RunbookShelf
  slug: string
  /** The folder and the file are real paths, with links resolved. */
  folder: string
  file: string
  text: string
  /** Changes whenever the file does. */
  revision: string
  content: RunbookContent
  body: string
}

const ownScopeOf = ({ kind, scope }: GraphNode): RunbookShelf['scope'] | undefined =>
  OWN_SCOPES.find((own) => kind === 'skill' && own === scope)

/** A skill in a plugin never counts as a runbook, even if its frontmatter says so. */
export const runbooksIn = oncePerObject((graph: Graph) => {
  const disk = openDisk(nodeFiles)
  const found = new Map<GraphNode, RunbookContent>()
  for (const node of entriesOf(graph)) {
    const text = ownScopeOf(node) && node.path ? disk.text(node.path) : undefined
    // Most skills are no runbooks, and looking for the word is far quicker than parsing their YAML.
    const document = text?.includes('runbook') ? parseDocument(text) : undefined
    const content = document && contentOf(document)
    if (content) found.set(node, content)
  }
  return found
})

export function openRunbook(graph: Graph, name: string, place: Place, guide: Guide): Runbook {
  const node = resolverFor(graph)(name) ?? byTrigger(graph, name)
  if (!node) {
    if (deletedRunbooks(place).some(({ id }) => id === name))
      throw new UserError(`${name} was deleted. Bring it back with: ${guide.command('runbook', 'restore', name)}`)
    const ids = [...runbooksIn(graph).keys()].map(({ id }) => id)
    throw new UserError(`${unknownChoice('runbook', name, ids)} List them with: ${guide.command('runbook', 'list')}`)
  }
  const notOurs = (why: string): UserError =>
    new UserError(
      `${node.id} is not a runbook (${why}), and skill-graph changes only its own. Read it with: ${guide.command('contract', 'instructions', node.id)}`,
    )
  const scope = ownScopeOf(node)
  if (!scope || !node.path) throw notOurs(`it is a ${node.scope} ${node.kind}`)

  const slug = basename(dirname(node.path))
  const shelf = { scope, base: dirname(dirname(dirname(node.path))), place }
  const file = pathOn(shelf, 'skills', slug, SKILL_FILE)
  const bytes = readBytes(file, LARGEST_DOCUMENT)
  if (!bytes)
    throw new UserError(`${node.id} has just been deleted. List the rest with: ${guide.command('runbook', 'list')}`)
  const text = bytes.toString()
  const document = parseDocument(text)
  const content = contentOf(document)
  if (!content)
    throw notOurs(
      `its frontmatter ${document.fault ? `is broken: ${document.fault}` : 'has no metadata.skill-graph.runbook'}`,
    )
  // Writing it back would replace the bytes that were not understood.
  if (!isUtf8(bytes)) throw new UserError(`${file} is not UTF-8 text. Save it as UTF-8.`)
  return {
    node,
    shelf,
    slug,
    folder: pathOn(shelf, 'skills', slug),
    file,
    text,
    revision: revisionOf(text),
    content,
    body: document.body,
  }
}

export const revisionOf = (text: string): string => sha256(text).slice(0, REVISION_LENGTH)

export function requireRevision({ node, revision }: Runbook, expected: string | undefined, guide: Guide): void {
  if (expected === undefined || expected === revision) return
  const next = `Read it again, then retry: ${guide.command('runbook', 'get', node.id)}`
  throw new ConflictError(`Conflict: ${node.id} has changed since that revision, so nothing was written. ${next}`)
}

/** A trigger that only one runbook has is another name for it. */
function byTrigger(graph: Graph, name: string): GraphNode | undefined {
  const wanted = name.trim().toLowerCase()
  const owners = [...runbooksIn(graph)].filter(([, { triggers }]) =>
    triggers.some((one) => one.toLowerCase() === wanted),
  )
  return owners.length === 1 ? owners[0]?.[0] : undefined
}
