import { readdirSync } from 'node:fs'
import { join, relative } from 'pathe'
import { checkoutOf } from '../../base/checkout.ts'
import { compareText } from '../../base/collections.ts'
import { codeOf, messageOf, UserError } from '../../base/errors.ts'
import { namesIn, readText, statOf } from '../../base/read.ts'
import { shorten } from '../../base/text.ts'
import { type Fields, fieldsOf, isFields, textOf } from '../../base/values.ts'
import { isSkillFile } from '../../claude/discovery/entries.ts'
import type { Place } from '../../claude/place.ts'
import { parseDocument } from '../../entry/frontmatter.ts'
import { LARGEST_DOCUMENT } from '../../entry/reading-cache.ts'
import type { Graph } from '../../graph/graph.ts'
import type { OwnScope } from '../contracts/settings.ts'
import { requireInside } from '../contracts/trust.ts'
import { attachmentsIn, MOST_ATTACHMENTS, payloadOf } from './attachments.ts'
import { openingOf, stepsOf, titleOf } from './body.ts'
import { requireNoCredential } from './credentials.ts'
import { LINK_TYPES, LONGEST_DESCRIPTION, newRunbook, type RunbookContent, wordsIn } from './format.ts'
import { isUrl } from './links.ts'
import { idOn, type RunbookShelf, shelfOf } from './shelf.ts'
import { createRunbook, freeFolder, slugOf } from './store.ts'
import { asComments, yamlOf } from './yaml-edit.ts'

/** A folder that stays behind with more files than this, such as `.git`, is named as a whole. */
const MOST_NAMED_IN_A_FOLDER = 50

interface Imported {
  from: string
  id?: string
  /** Frontmatter keys that a runbook has no place for, whole or in part. They are kept in it as comments. */
  ignored?: string[]
  /** The files under `from` that were not copied. */
  leftBehind?: { name: string; why: string }[]
  /** Why the folder was skipped. */
  problem?: string
}

interface ImportRun {
  graph: Graph
  shelf: RunbookShelf
  /** The id that each folder's runbook gets, by the folder's name. */
  ids: Map<string, string>
  /** Whether git ignores a file now, and would see its copy. */
  wouldExpose(path: string): boolean
  isScopeGiven: boolean
}

/** Copies each `<slug>/skill.md` folder under `root`. The originals stay, and one bad folder does not stop the rest. */
export async function importRunbooks(
  graph: Graph,
  root: string,
  scope: OwnScope | undefined,
  place: Place,
): Promise<Imported[]> {
  const names = namesIn(root)
    .filter((name) => namesIn(join(root, name)).some(isSkillFile))
    .sort(compareText)
  if (names.length === 0) {
    const cause = statOf(root) ? 'holds no <slug>/skill.md' : 'does not exist'
    throw new UserError(`${root} ${cause}. Name the folder that holds the skills' folders.`)
  }
  const shelf = shelfOf(scope ?? 'project', place)
  const { isIgnored } = checkoutOf(place.project)
  const run: ImportRun = {
    graph,
    shelf,
    ids: new Map(names.map((name) => [name, idOn(shelf, slugOf(name))])),
    wouldExpose: (path) => shelf.scope === 'project' && isIgnored(path) && !isIgnored(join(shelf.base, 'skills')),
    isScopeGiven: scope !== undefined,
  }
  const results: Imported[] = []
  for (const name of names) {
    const from = join(root, name)
    try {
      results.push({ from, ...(await importOne(requireInside([root], from), slugOf(name), run)) })
    } catch (error) {
      if (!(error instanceof UserError || codeOf(error))) throw error
      results.push({ from, problem: messageOf(error) })
    }
  }
  const strays = filesBut(root, names).map((name) => ({ name, why: 'in no folder that has a skill.md' }))
  return strays.length > 0 ? [...results, { from: root, leftBehind: strays }] : results
}

async function importOne(folder: string, slug: string, run: ImportRun): Promise<Partial<Imported>> {
  const { graph, shelf, ids, wouldExpose } = run
  freeFolder(graph, shelf, slug)
  const [name = ''] = namesIn(folder).filter(isSkillFile).sort(compareText)
  const isPrivate = wouldExpose(join(folder, name))
  if (isPrivate && !run.isScopeGiven)
    throw new UserError(
      'Git ignores it. Give --scope local or user to keep it private, or --scope project to share it.',
    )
  const source = readText(requireInside([folder], join(folder, name)), LARGEST_DOCUMENT)?.replace(/\r\n?/g, '\n')
  if (source === undefined) throw new UserError(`${name} is a link that leads nowhere. Mend it and import again.`)
  if (/[\0\uFFFD]/.test(source)) throw new UserError(`${name} is not UTF-8 text. Save it as UTF-8.`)
  const { fields, frontmatter, body, fault } = parseDocument(source)
  if (fault) throw new UserError(`The frontmatter of ${name} is broken: ${fault}. Mend it and import again.`)

  const isHeldBack = (file: string): boolean => !isPrivate && wouldExpose(join(folder, file))
  const brought = attachmentsIn(folder).flatMap((one) => (isHeldBack(one.name) ? [] : one.name))
  if (brought.length > MOST_ATTACHMENTS) throw new UserError(`It holds over ${MOST_ATTACHMENTS} files. Remove some.`)
  const attachments = new Map(brought.map((one) => [one, payloadOf(join(folder, one))]))
  // The original is checked too, so that the message names the line in the file that the user can mend.
  await requireNoCredential(shelf, name, source)

  const content = contentFrom(fields, body, slug, ids)
  const ignored = Object.keys(fields).filter((key) => !isCarried(key, fields[key], content, slug, body))
  const text = newRunbook(slug, content, { body, comments: asComments(frontmatter, ignored) })
  const leftBehind = filesBut(folder, [name, ...brought]).map((file) => ({
    name: file,
    why: isHeldBack(file) ? 'ignored by git' : whyNoAttachment(file),
  }))
  return { id: (await createRunbook(graph, shelf, slug, text, attachments)).id, ignored, leftBehind }
}

function whyNoAttachment(name: string): string {
  if (/(?:^|\/)\./.test(name)) return 'hidden'
  return isSkillFile(name) ? 'a second skill file' : 'a link or special file'
}

/** The paths under `folder` that are not among `taken`, nor inside one of them. Links are not followed. */
function filesBut(folder: string, taken: string[]): string[] {
  const walk = (path: string, most: number): string[] => {
    const found: string[] = []
    const items = namesIn(path).length > 0 ? readdirSync(path, { withFileTypes: true }) : []
    for (const item of items.sort((a, b) => compareText(a.name, b.name))) {
      const name = relative(folder, join(path, item.name))
      if (found.length > most) break
      if (taken.includes(name)) continue
      const limit = taken.some((one) => one.startsWith(`${name}/`)) ? most : MOST_NAMED_IN_A_FOLDER
      const files = item.isDirectory() ? walk(join(path, item.name), limit) : [name]
      const isTooMany = files.length > limit
      found.push(...(isTooMany ? [`${name}/`] : files))
    }
    return found
  }
  return walk(folder, Number.POSITIVE_INFINITY)
}

function contentFrom(fields: Fields, body: string, slug: string, ids: Map<string, string>): Partial<RunbookContent> {
  const title = titleOf(body) || textOf(fields.title) || textOf(fields.name) || slug
  const confidence =
    fields.confidence === undefined || fields.confidence === null ? undefined : Number(fields.confidence)
  if (confidence !== undefined && !(confidence >= 0 && confidence <= 1))
    throw new UserError(
      `Its confidence, ${JSON.stringify(fields.confidence)}, is not a number from 0 to 1. Mend it and import again.`,
    )
  const steps = stepsIn(fields.steps)
  return {
    title,
    description: shorten(textOf(fields.description)?.trim() || openingOf(body) || title, LONGEST_DESCRIPTION),
    // The body's steps are the ones that a person or a model follows, so the frontmatter's never replace them.
    steps: steps.length > 0 && stepsOf(body).length === 0 ? steps : undefined,
    triggers: wordsIn(fields.triggers),
    tags: wordsIn(fields.tags),
    files: wordsIn([fields.filePatterns, fields.files].flat()),
    source: fields.source === 'learned' ? 'learned' : undefined,
    confidence,
    links: linksFrom([fields.relations ?? []].flat().map(fieldsOf), ids),
  }
}

/** YAML reads a step with an unquoted colon, such as `- Run: make`, as a map. */
function stepsIn(value: unknown): string[] {
  return [value ?? []]
    .flat()
    .map((step) => (isFields(step) ? yamlOf(step) : String(step ?? '')).trim())
    .filter(Boolean)
}

/** Whether the runbook holds all that a key of the original said. */
function isCarried(key: string, value: unknown, content: Partial<RunbookContent>, slug: string, body: string): boolean {
  const items = [value ?? []].flat()
  switch (key) {
    case 'id':
    case 'name':
    case 'title':
      return value === content.title || slugOf(String(value)) === slug
    case 'description':
      return value === null || textOf(value)?.trim() === content.description
    case 'steps':
      return content.steps !== undefined || stepsIn(value).every((step) => stepsOf(body).includes(step))
    case 'triggers':
    case 'tags':
    case 'filePatterns':
    case 'files':
      return items.every((item) => typeof item === 'string' || typeof item === 'number')
    case 'source':
      return value === 'learned' || (value === 'user' && (content.confidence ?? 1) === 1)
    case 'relations':
      return items.map(fieldsOf).every(({ to, kind, graph, ...rest }) => textOf(to) && Object.keys(rest).length === 0)
    default:
      return key === 'confidence'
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
