import { isDeepStrictEqual } from 'node:util'
import { groupBy, unique } from '../../base/collections.ts'
import { UserError } from '../../base/errors.ts'
import { type Fields, fieldsOf, isFields, setIn, textOf, valueAt } from '../../base/values.ts'
import type { Document } from '../../entry/frontmatter.ts'
import { parseDocument, phrasesOf } from '../../entry/frontmatter.ts'
import { LARGEST_DOCUMENT } from '../../entry/reading-cache.ts'
import type { RUNBOOK_SOURCES } from '../../graph/declaration.ts'
import { DECLARATION_KEY } from '../../graph/declaration.ts'
import { stepsOf, titleOf, withTitle } from './body.ts'
import { withMoreSteps, withSteps } from './steps-edit.ts'
import { withValue, yamlOf } from './yaml-edit.ts'

export const LINK_TYPES = ['depends-on', 'related-to', 'variant-of', 'references'] as const
export type LinkType = (typeof LINK_TYPES)[number]

/** The limit of the Agent Skills format. */
export const LONGEST_DESCRIPTION = 1024
/** A learned runbook with no figure of its own is still found, but ranks below what a person wrote. */
const LEARNED_CONFIDENCE = 0.7
const DECLARED = ['metadata', DECLARATION_KEY]

export interface RunbookContent {
  title: string
  description: string
  steps: string[]
  triggers: string[]
  tags: string[]
  files: string[]
  source: (typeof RUNBOOK_SOURCES)[number]
  confidence: number
  links: Partial<Record<LinkType, string[]>>
}

export type RunbookChange = Partial<RunbookContent> & { addSteps?: string[] }

/** As `phrasesOf`, with the items that YAML reads as numbers. */
export function wordsIn(value: unknown): string[] {
  return phrasesOf(Array.isArray(value) ? value.map((item) => (typeof item === 'number' ? String(item) : item)) : value)
}

const declaredIn = ({ fields }: Document): Fields => fieldsOf(fieldsOf(fields.metadata)[DECLARATION_KEY])

/** Nothing for a skill that lacks our mark. */
export function contentOf(document: Document): RunbookContent | undefined {
  const declared = declaredIn(document)
  const { runbook } = declared
  if (!isFields(runbook)) return undefined
  const links = LINK_TYPES.map((type): [LinkType, string[]] => [type, wordsIn(declared[type])])
  return {
    title: titleOf(document.body) ?? '',
    description: textOf(document.fields.description)?.trim() ?? '',
    steps: stepsOf(document.body),
    triggers: wordsIn(declared.triggers),
    tags: wordsIn(runbook.tags),
    files: wordsIn([runbook.files].flat()),
    source: runbook.source === 'learned' ? 'learned' : 'user',
    confidence: Number(runbook.confidence ?? 1),
    links: Object.fromEntries(links.filter(([, targets]) => targets.length > 0)),
  }
}

export function newRunbook(slug: string, content: Partial<RunbookContent>, { body = '', comments = '' } = {}): string {
  const metadata = { [DECLARATION_KEY]: { runbook: { source: 'user', confidence: 1 } } }
  return changed(`---\n${yamlOf({ name: slug, description: slug, metadata })}${comments}---\n${body}`, content)
}

/** Whether the body holds more than its title and steps, which are all that the fields of a runbook show. */
export function hasOwnText(body: string, { title, steps }: RunbookContent): boolean {
  const words = (text: string): string => text.replace(/[^\p{L}]/gu, '')
  return words(body).length > words(`${title}Steps${steps.join('')}`).length
}

/** Touches only the lines of what changes, and keeps the file's byte order mark and line ends. */
export function changed(text: string, change: RunbookChange): string {
  const document = parseDocument(text)
  const edits = editsFor(change, document).filter((edit) => !holds(document.fields, edit))
  const frontmatter = edits.reduce((yaml, [keys, value]) => withValue(yaml, keys, value), document.frontmatter)
  const tidy = (steps: string[]): string[] => steps.map((step) => step.replace(/\r\n?/g, '\n').trim()).filter(Boolean)
  let { body } = document
  if (change.title !== undefined) body = withTitle(body, requireText('title', change.title))
  if (change.steps) body = withSteps(body, tidy(change.steps))
  if (change.addSteps) body = withMoreSteps(body, tidy(change.addSteps))
  if (frontmatter === document.frontmatter && body === document.body && edits.length === 0) return text

  const result = `${text.startsWith('\uFEFF') ? '\uFEFF' : ''}${withLineEndsOf(text, `---\n${frontmatter}---\n${body}`)}`
  if (Buffer.byteLength(result) > LARGEST_DOCUMENT)
    throw new UserError('The runbook would be over the limit of 1 MB. Move long parts into attachments.')
  const { fields, fault } = parseDocument(result)
  // An anchor could carry the change into a key that nobody asked to change.
  const others = [document.fields, fields].map((all) => {
    const rest = { ...all }
    for (const [keys] of edits) setIn(rest, keys, undefined)
    return rest
  })
  if (fault || !edits.every((edit) => holds(fields, edit)) || !isDeepStrictEqual(others[0], others[1]))
    throw new UserError(
      `The frontmatter cannot take this change (${fault ?? 'its YAML is unusual'}). Make it in an editor.`,
    )
  return result
}

/** In a file with both kinds of line end, each line that stays keeps its own. A new line gets the first line's. */
function withLineEndsOf(original: string, text: string): string {
  if (!original.includes('\r\n')) return text
  const known = groupBy(original.split(/(?<=\n)/), (line) => line.replace(/\r\n$/, '\n'))
  for (const lines of known.values()) lines.reverse()
  const usual = /\r?\n/.exec(original)?.[0] ?? '\n'
  return text.replace(/[^\n]*\n|[^\n]+$/g, (line) => known.get(line)?.pop() ?? line.replace('\n', usual))
}

type FieldEdit = [keys: string[], value: unknown]

/** A list counts as set however it is spelled: as one string, or with a number in it. */
function holds(fields: Fields, [keys, value]: FieldEdit): boolean {
  const found = valueAt(fields, keys)
  if (value !== undefined && !Array.isArray(value)) return found === value
  return isDeepStrictEqual(wordsIn(keys.at(-1) === 'files' ? [found].flat() : found), value ?? [])
}

function editsFor(change: RunbookChange, document: Document): FieldEdit[] {
  const list = (keys: string[], items: string[] | undefined): FieldEdit[] => {
    const kept = unique((items ?? []).map(asLine).filter(Boolean))
    return items ? [[[...DECLARED, ...keys], kept.length > 0 ? kept : undefined]] : []
  }
  const { description } = change
  const mark = fieldsOf(declaredIn(document).runbook)
  // An empty `runbook` block would no longer mark the skill as a runbook.
  const mayEmptyMark =
    [change.tags, change.files].some((items) => items?.every((item) => !asLine(item))) &&
    !('source' in mark || 'confidence' in mark)
  const standing = { ...(mayEmptyMark && { source: 'user' }), ...standingOf(change, mark.source) }
  return [
    ...(description === undefined ? [] : [description]).map(
      (text): FieldEdit => [['description'], requireText('description', text)],
    ),
    ...Object.entries(standing).map(([key, value]): FieldEdit => [[...DECLARED, 'runbook', key], value]),
    ...list(['runbook', 'tags'], change.tags),
    ...list(['runbook', 'files'], change.files),
    ...list(['triggers'], change.triggers),
    ...LINK_TYPES.flatMap((type) => list([type], change.links?.[type])),
  ]
}

/** What a user wrote has confidence 1, so a lower figure makes a runbook a learned one. */
function standingOf({ source, confidence }: Partial<RunbookContent>, currentSource: unknown): Partial<RunbookContent> {
  if (source === 'user' && confidence !== undefined && confidence < 1)
    throw new UserError(
      'A runbook whose source is "user" has confidence 1. Leave the confidence out, or use the source "learned".',
    )
  if (source === 'user') return { source, confidence: 1 }
  if (confidence !== undefined) return source || confidence < 1 ? { source: 'learned', confidence } : { confidence }
  return source && currentSource !== source ? { source, confidence: LEARNED_CONFIDENCE } : {}
}

/** Unlike `oneLine`, it keeps the joiners that emoji and some scripts are spelled with: this is the user's own text. */
const asLine = (text: string): string => text.replace(/[\p{Cc}\s]+/gu, ' ').trim()

function requireText(field: string, text: string): string {
  const line = asLine(text)
  if (!line) throw new UserError(`The ${field} is empty. Give it a few words.`)
  return line
}
