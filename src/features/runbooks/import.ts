import { basename, join } from 'pathe'
import { UserError } from '../../base/errors.ts'
import { nodeFiles, readText, statOf } from '../../base/read.ts'
import { shorten } from '../../base/text.ts'
import { type Fields, fieldsOf, textOf } from '../../base/values.ts'
import { openDisk } from '../../claude/discovery/disk.ts'
import { isSkillFile } from '../../claude/discovery/entries.ts'
import { parseDocument, phrasesOf } from '../../entry/frontmatter.ts'
import { LARGEST_DOCUMENT } from '../../entry/reading-cache.ts'
import type { Graph } from '../../graph/graph.ts'
import { requireInside } from '../contracts/trust.ts'
import { attachmentsIn, MOST_ATTACHMENTS, payloadOf } from './attachments.ts'
import { titleOf } from './body.ts'
import { LINK_TYPES, LONGEST_DESCRIPTION, type RunbookContent } from './format.ts'
import { isUrl } from './links.ts'
import { idOn, type RunbookShelf } from './shelf.ts'
import { createRunbook, freeFolder, slugOf } from './store.ts'

const UNDERSTOOD = [
  'id',
  'name',
  'title',
  'description',
  'steps',
  'triggers',
  'tags',
  'filePatterns',
  'files',
  'source',
  'confidence',
  'relations',
]

export interface Imported {
  from: string
  id?: string
  /** Frontmatter keys with no place in a runbook. The original keeps them. */
  ignored?: string[]
  /** Why it was skipped. */
  problem?: string
}

/** Copies each `<slug>/skill.md` folder under `root`. The originals stay, and one bad folder does not stop the rest. */
export function importRunbooks(graph: Graph, shelf: RunbookShelf, root: string): Imported[] {
  const disk = openDisk(nodeFiles)
  const files = disk.list(root).flatMap((slug) => {
    const name = disk.list(join(root, slug)).find(isSkillFile)
    return name ? [{ folder: join(root, slug), name }] : []
  })
  if (files.length === 0) {
    const cause = statOf(root) ? 'holds no <slug>/skill.md' : 'does not exist'
    throw new UserError(`${root} ${cause}. Name the folder that holds the skills' folders.`)
  }
  const ids = new Map(files.map(({ folder }) => [basename(folder), idOn(shelf, slugOf(basename(folder)))]))
  return files.map(({ folder, name }) => {
    try {
      return {
        from: folder,
        ...importOne(graph, shelf, requireInside([root], folder), { name, slug: slugOf(basename(folder)), ids }),
      }
    } catch (error) {
      if (!(error instanceof UserError)) throw error
      return { from: folder, problem: error.message }
    }
  })
}

function importOne(
  graph: Graph,
  shelf: RunbookShelf,
  folder: string,
  { name, slug, ids }: { name: string; slug: string; ids: Map<string, string> },
): Partial<Imported> {
  freeFolder(graph, shelf, slug)
  const text = readText(requireInside([folder], join(folder, name)), LARGEST_DOCUMENT) ?? ''
  if (/[\0\uFFFD]/.test(text)) throw new UserError(`${name} is not UTF-8 text. Save it as UTF-8.`)
  const { fields, body, fault } = parseDocument(text.replace(/\r\n?/g, '\n'))
  if (fault) throw new UserError(`The frontmatter of ${name} is broken: ${fault}. Mend it and import again.`)

  const names = attachmentsIn(folder).map((one) => one.name)
  if (names.length > MOST_ATTACHMENTS) throw new UserError(`It holds over ${MOST_ATTACHMENTS} files. Remove some.`)
  const attachments = new Map(names.map((one) => [one, payloadOf(join(folder, one))]))
  const { id } = createRunbook(graph, shelf, slug, contentFrom(fields, body, slug, ids), { body, attachments })
  return { id, ignored: Object.keys(fields).filter((key) => !UNDERSTOOD.includes(key)) }
}

function contentFrom(fields: Fields, body: string, slug: string, ids: Map<string, string>): Partial<RunbookContent> {
  const title = titleOf(body) ?? textOf(fields.title) ?? textOf(fields.name) ?? slug
  const opening = body
    .split(/^#{2,6}\s/m, 1)[0]
    ?.replace(/^#\s.*/m, '')
    .trim()
    .split('\n\n', 1)[0]
  const confidence =
    fields.confidence === undefined || fields.confidence === null ? undefined : Number(fields.confidence)
  if (confidence !== undefined && !(confidence >= 0 && confidence <= 1))
    throw new UserError(
      `Its confidence, ${JSON.stringify(fields.confidence)}, is not a number from 0 to 1. Mend it and import again.`,
    )
  const steps = phrasesOf([fields.steps].flat())
  return {
    title,
    description: shorten(textOf(fields.description) || opening || title, LONGEST_DESCRIPTION),
    steps: steps.length > 0 ? steps : undefined,
    triggers: phrasesOf(fields.triggers),
    tags: phrasesOf(fields.tags),
    files: phrasesOf([fields.filePatterns ?? fields.files].flat()),
    source: fields.source === 'learned' ? 'learned' : undefined,
    confidence,
    links: linksFrom([fields.relations ?? []].flat().map(fieldsOf), ids),
  }
}

/** A relation is `{ to, kind }`. One that names a `graph` points out of the skills, at code or docs. */
function linksFrom(relations: Fields[], ids: Map<string, string>): RunbookContent['links'] {
  const links: RunbookContent['links'] = {}
  for (const { to, kind, graph } of relations) {
    const target = textOf(to)
    if (!target) continue
    const named = LINK_TYPES.find((type) => type === textOf(kind)?.replaceAll('_', '-'))
    const type = graph || isUrl(target) ? 'references' : (named ?? 'related-to')
    links[type] = [
      ...(links[type] ?? []),
      type === 'references' ? target.replace('::', '#') : (ids.get(target) ?? target),
    ]
  }
  return links
}
