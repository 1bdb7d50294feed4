import { isDeepStrictEqual } from 'node:util'
import { unique } from '../../base/collections.ts'
import { UserError } from '../../base/errors.ts'
import { type Fields, fieldsOf, isFields, textOf, valueAt } from '../../base/values.ts'
import type { Document } from '../../entry/frontmatter.ts'
import { parseDocument, phrasesOf } from '../../entry/frontmatter.ts'
import { LARGEST_DOCUMENT } from '../../entry/reading-cache.ts'
import type { RUNBOOK_SOURCES } from '../../graph/declaration.ts'
import { DECLARATION_KEY } from '../../graph/declaration.ts'
import { stepsOf, titleOf, withSteps, withTitle } from './body.ts'
import { withValue, yamlOf } from './yaml-edit.ts'

export const LINK_TYPES = ['depends-on', 'related-to', 'variant-of', 'references'] as const
export type LinkType = (typeof LINK_TYPES)[number]

/** The limit of the Agent Skills format. */
export const LONGEST_DESCRIPTION = 1024
/** For what was learned and has no figure of its own: found, but below what a person wrote. */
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

const declaredIn = ({ fields }: Document): Fields => fieldsOf(fieldsOf(fields.metadata)[DECLARATION_KEY])

/** Nothing for a skill that lacks our mark. */
export function contentOf(document: Document): RunbookContent | undefined {
  const declared = declaredIn(document)
  const { runbook } = declared
  if (!isFields(runbook)) return undefined
  const links = LINK_TYPES.map((type): [LinkType, string[]] => [type, phrasesOf(declared[type])])
  return {
    title: titleOf(document.body) ?? '',
    description: textOf(document.fields.description)?.trim() ?? '',
    steps: stepsOf(document.body),
    triggers: phrasesOf(declared.triggers),
    tags: phrasesOf(runbook.tags),
    files: phrasesOf([runbook.files].flat()),
    source: runbook.source === 'learned' ? 'learned' : 'user',
    confidence: Number(runbook.confidence ?? 1),
    links: Object.fromEntries(links.filter(([, targets]) => targets.length > 0)),
  }
}

export function newRunbook(slug: string, content: Partial<RunbookContent>, body = ''): string {
  const metadata = { [DECLARATION_KEY]: { runbook: { source: 'user', confidence: 1 } } }
  return changed(`---\n${yamlOf({ name: slug, description: slug, metadata })}---\n${body}`, content)
}

/** Touches only the lines of what changes, and keeps the file's byte order mark and line ends. */
export function changed(text: string, change: Partial<RunbookContent>): string {
  const document = parseDocument(text)
  const edits = editsFor(change, contentOf(document)).filter(
    ([keys, value]) => !isDeepStrictEqual(valueAt(document.fields, keys), value),
  )
  const frontmatter = edits.reduce((yaml, [keys, value]) => withValue(yaml, keys, value), document.frontmatter)
  let { body } = document
  if (change.title !== undefined) body = withTitle(body, requireText('title', change.title))
  const steps = change.steps?.map((step) => step.replace(/\r\n?/g, '\n').trim()).filter(Boolean)
  if (steps && !isDeepStrictEqual(steps, stepsOf(body))) body = withSteps(body, steps)

  const plain = `${text.startsWith('\uFEFF') ? '\uFEFF' : ''}---\n${frontmatter}---\n${body}`
  const result = text.includes('\r\n') ? plain.replaceAll('\n', '\r\n') : plain
  if (Buffer.byteLength(result) > LARGEST_DOCUMENT)
    throw new UserError('The runbook would be over the limit of 1 MB. Move long parts into attachments.')
  const check = parseDocument(result)
  if (check.fault || edits.some(([keys, value]) => !isDeepStrictEqual(valueAt(check.fields, keys), value)))
    throw new UserError(
      `The frontmatter cannot take this change (${check.fault ?? 'its YAML is unusual'}). Make it in an editor.`,
    )
  return result
}

type Edit = [keys: string[], value: unknown]

function editsFor(change: Partial<RunbookContent>, current: RunbookContent | undefined): Edit[] {
  const list = (keys: string[], items: string[] | undefined): Edit[] => {
    const kept = unique((items ?? []).map(asLine).filter(Boolean))
    return items ? [[[...DECLARED, ...keys], kept.length > 0 ? kept : undefined]] : []
  }
  const { description } = change
  const described: Edit[] =
    description === undefined ? [] : [[['description'], requireText('description', description)]]
  return [
    ...described,
    ...Object.entries(standingOf(change, current)).map(([key, value]): Edit => [[...DECLARED, 'runbook', key], value]),
    ...list(['runbook', 'tags'], change.tags),
    ...list(['runbook', 'files'], change.files),
    ...list(['triggers'], change.triggers),
    ...LINK_TYPES.flatMap((type) => list([type], change.links?.[type])),
  ]
}

/** What a user wrote has confidence 1, so a lower figure makes a runbook a learned one. */
function standingOf(
  { source, confidence }: Partial<RunbookContent>,
  current: RunbookContent | undefined,
): Partial<RunbookContent> {
  if (source === 'user' && confidence !== undefined && confidence < 1)
    throw new UserError(
      'A runbook whose source is "user" has confidence 1. Leave the confidence out, or use the source "learned".',
    )
  if (source === 'user') return { source, confidence: 1 }
  if (confidence !== undefined) return source || confidence < 1 ? { source: 'learned', confidence } : { confidence }
  return source && current?.source !== source ? { source, confidence: LEARNED_CONFIDENCE } : {}
}

/** Unlike `oneLine`, it keeps the joiners that emoji and some scripts are spelled with: this is the user's own text. */
const asLine = (text: string): string => text.replace(/[\p{Cc}\s]+/gu, ' ').trim()

function requireText(field: string, text: string): string {
  const line = asLine(text)
  if (!line) throw new UserError(`The ${field} is empty. Give it a few words.`)
  return line
}
