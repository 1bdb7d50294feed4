/** Reads the two parts of a runbook's Markdown that commands change: its first heading, and the list under "Steps". */
import { tokensIn } from '../../text/markdown.ts'

type MarkdownToken = ReturnType<typeof tokensIn>[number]

const MARKER = /^ {0,3}(?:\d{1,9}[.)]|[-*+])(?: {1,4}(?! )|[ \t])?/
/** HTML comments, and tags on a line of their own, which the shared parser reads as prose. */
const HTML = /^<!--(?:(?!<!--).)*?-->|^<\/?[a-z][^<>\n]*>$/gms

/** Lines count from 0, and an `end` is the line after the last one that is not blank. */
export interface ListedStep {
  start: number
  end: number
  /** As written, with its spaces. */
  marker: string
  text: string
}

interface StepsSection {
  steps: ListedStep[]
  /** Where the text that belongs to the last step ends, or with no step the text under the heading. */
  end: number
  /** Those of the highest level, each with the line on which its text ends. */
  subheadings: { depth: number; text: string; end: number }[]
}

export const numberIn = (marker: string): number => Number.parseInt(marker, 10)

export function titleOf(body: string): string | undefined {
  return titleIn(body)?.text
}

export function withTitle(body: string, title: string): string {
  const old = titleIn(body)
  // Markdown would take a closing # for decoration.
  const heading = `# ${title}${/(?:^|\s)#+$/.test(title) ? ' #' : ''}`
  if (!old) return `\n${heading}\n${body}`
  return old.text === title
    ? body
    : body
        .split('\n')
        .toSpliced(old.start, old.end - old.start, heading)
        .join('\n')
}

export function stepsOf(body: string): string[] {
  return stepsSectionOf(body)?.steps.map(({ text }) => text) ?? []
}

/** The first paragraph, if no heading but the title comes before it. */
export function openingOf(body: string): string | undefined {
  const tokens = tokensOf(body)
  const at = tokens.findIndex(({ type, tag }) => type === 'paragraph_open' || /^h[2-6]$/.test(tag))
  return tokens[at]?.type === 'paragraph_open' ? tokens[at + 1]?.content : undefined
}

/**
 * Where there is a numbered list, bullets are notes. A subheading, a rule or a lead-in such as "If it fails:" ends the
 * steps, unless the list after it carries on their numbering.
 */
export function stepsSectionOf(body: string): StepsSection | undefined {
  const lines = body.split('\n')
  const tokens = tokensOf(body)
  const at = tokens.findIndex(
    (token, at) => isHeading(token) && /^h[23]$/.test(token.tag) && /^steps\b/i.test(tokens[at + 1]?.content ?? ''),
  )
  const heading = tokens[at]
  if (!heading) return undefined
  const section = upTo(tokens.slice(at + 1), (token) => isHeading(token) && token.tag <= heading.tag)
  const isNumbered = upTo(section, isHeading).some(({ type, level }) => type === 'ordered_list_open' && level === 0)

  const steps: ListedStep[] = []
  let end = spanOf(heading, lines).end
  let before = { end, isLeadIn: false }
  let isOver = false
  let isInSteps = false
  for (const token of section) {
    const isBlock = token.level === 0 && token.map !== null
    if (!isBlock && !(isInSteps && token.type === 'list_item_open' && token.level === 1)) continue
    const span = spanOf(token, lines)
    if (!isBlock) {
      steps.push(stepAt(span, lines))
      continue
    }
    const last = steps.at(-1)
    isInSteps = token.type === (isNumbered ? 'ordered_list_open' : 'bullet_list_open')
    if (isInSteps && last && numberIn(lines[span.start] ?? '') === numberIn(last.marker) + 1) isOver = false
    else if (isInSteps && last && before.isLeadIn && !isOver) [isOver, end] = [true, before.end]
    else if (isHeading(token) || (token.type === 'hr' && last)) isOver = true
    before = { end, isLeadIn: token.type === 'paragraph_open' && /:[*_\s]*$/.test(lines[span.end - 1] ?? '') }
    if (isOver) isInSteps = false
    else end = span.end
  }
  return { steps, end, subheadings: subheadingsIn(section, lines) }
}

function subheadingsIn(section: MarkdownToken[], lines: string[]): StepsSection['subheadings'] {
  const found: StepsSection['subheadings'] = []
  for (const [at, token] of section.entries()) {
    const depth = Number(token.tag[1])
    if (isHeading(token) && depth <= (found[0]?.depth ?? depth))
      found.push({ depth, text: section[at + 1]?.content ?? '', end: 0 })
    const last = found.at(-1)
    if (last && token.level === 0 && token.map && token.type !== 'hr') last.end = spanOf(token, lines).end
  }
  return found
}

function stepAt(span: { start: number; end: number }, lines: string[]): ListedStep {
  const [first = '', ...rest] = lines.slice(span.start, span.end)
  const marker = MARKER.exec(first)?.[0] ?? ''
  const indent = new RegExp(`^(?: {1,${Math.max(2, marker.length)}}|\\t)`)
  const text = [first.slice(marker.length), ...rest.map((line) => line.replace(indent, ''))].join('\n').trim()
  return { ...span, marker, text }
}

function titleIn(body: string): { text: string; start: number; end: number } | undefined {
  const tokens = tokensOf(body)
  const at = tokens.findIndex((token, at) => isHeading(token) && token.tag === 'h1' && tokens[at + 1]?.content)
  const [start, end] = tokens[at]?.map ?? []
  return start === undefined || end === undefined ? undefined : { text: tokens[at + 1]?.content ?? '', start, end }
}

/** The parser gets a copy with the same lines, in which what it would read against the author's intent is masked. */
function tokensOf(body: string): MarkdownToken[] {
  const masked = body
    .replaceAll('\r', ' ')
    .replace(HTML, (html) => html.replace(/^.*$/gm, '>'))
    // In CommonMark only "1." starts a list directly under a line of prose, but people write any step that way.
    .replace(/^\d{1,9}(?=[.)]\s)/gm, (number) => '1'.padStart(number.length, '0'))
  return tokensIn(masked)
}

const isHeading = ({ type, level }: MarkdownToken): boolean => type === 'heading_open' && level === 0

function upTo(tokens: MarkdownToken[], isStop: (token: MarkdownToken) => boolean): MarkdownToken[] {
  const stop = tokens.findIndex(isStop)
  return stop === -1 ? tokens : tokens.slice(0, stop)
}

function spanOf({ map }: MarkdownToken, lines: string[]): { start: number; end: number } {
  let [start, end] = map ?? [0, 0]
  while (end > start + 1 && !lines[end - 1]?.trim()) end--
  return { start, end }
}
