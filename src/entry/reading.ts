import { digestOf } from '../base/hash.ts'
import type { Block } from '../text/markdown.ts'
import { blocksOf } from '../text/markdown.ts'
import { opensExclusions, sentencesOf, wantedAndExcluded } from '../text/sentences.ts'
import { termCodesIn } from '../text/terms.ts'
import type { Document } from './frontmatter.ts'
import { scalar } from './frontmatter.ts'

/**
 * The one reading of an entry's file. Inference, the indexer, the gate and doctor work from it and never from the
 * text, so they agree on what the file says, and an unchanged file need not be read again.
 */

/** What the description and `when_to_use` say. */
export interface Summary {
  /** The sentences that speak for the entry. */
  wanted: string[]
  /** What it says that it is not for, or sends to another entry. */
  excluded: string[]
  /** Phrases that it quotes as things a user would say. */
  quoted: string[]
  /** The user's lines in its example dialogues. */
  examples: string[]
}

/** A sentence that may relate the entry to another, or to an MCP server. */
export interface Mention {
  text: string
  /** The nearest heading above it. */
  heading: string
  line: number
  /** The words in it that may be an entry's name. One that is only in backticks or bold is not `isMarked` as a name. */
  names: { name: string; index: number; isMarked: boolean }[]
}

/** `usage` is the opening and sections such as "When to use". `aside` is about other entries, or too far down. */
const SECTIONS = ['headings', 'usage', 'prose', 'code', 'aside'] as const
export type Section = (typeof SECTIONS)[number]

export interface Reading extends Omit<Document, 'body'> {
  /** As the host has it: the first body line where the frontmatter gives none. */
  description: string
  summary: Summary
  /** The start of the body. */
  opening: string
  /** The body's first paragraph, which says what the entry is for where its description is only a title. */
  intro: string
  /** The sentences under "When to use". */
  occasions: string[]
  mentions: Mention[]
  /** The same for equal bodies, and empty where there is none. */
  bodyDigest: string
  /** The codes of the body's terms, section after section, and where each of the `SECTIONS` ends. */
  terms: Uint32Array
  sectionEnds: number[]
  /** Where each stretch of the body starts and ends in `terms`, two numbers for each, in the order of the file. */
  stretches: number[]
}

/** The host's cut for a description taken from the body. */
const LONGEST_FIRST_LINE = 100
/** In characters. They bound the work on any file, and what lies beyond them says little about an entry's purpose. */
const LONGEST = { summary: 2000, opening: 2000, usage: 1500, body: 24_000, line: 1500, sentence: 400 }
const MOST_OCCASIONS = 30

const QUOTED = /"([^"]{3,80})"|“([^”]{3,80})”|(?<!\w)'((?:[^']|(?<=\w)'(?=\w)){3,80})'(?!\w)/g
/** Agents' descriptions often go on with whole example dialogues, of which only the user's lines are requests. */
const EXAMPLES = /<example>|\bExamples?:\s*(?:\\n|\n|<)/
const USER_LINE = /\buser: "([^"]{3,200})"/gi

const OCCASIONS_HEADING = /^when to (?:use|activate|apply|invoke)\b/i
const USAGE_HEADING = /when to|use (?:this|when|cases?)|trigger|activat|overview|purpose|scope|capabilit|keywords/i
const ASIDE_HEADING = /\bnot\b.{0,12}\b(?:use|for|activate)|n't use|related|see also|cross-ref|out of scope/i

/** No relation is inferred without one of these words in the sentence, or one of the next in its heading. */
const RELATING_WORD =
  /\b(?:next|then|after|once|when|before|hand|transition|proceed|continue|move on|exten|speciali|buil[dt]s? (?:up)?on|inherit|on top|requir|prereq|depends|must)/i
const RELATING_HEADING = /next|hand|after|complet|finish|requir|prereq|dependenc/i
/** A reference has a hyphen, a colon, a slash, markup or a word that says what it is. */
const MAY_REFER = /[`/*]|\w[-:]\w|skill|agent|command|MCP/
/** A name that is no part of a path, a file name or a longer word. */
const NAME = /(?<![\p{L}\p{N}_./:-])\/?[\p{L}\p{N}]+(?:[-_:][\p{L}\p{N}]+)*(?![\p{L}\p{N}/]|[._:-][\p{L}\p{N}])/gu
const CALLED_AN_ENTRY = /^[`*]* (?:skill|command|agent)\b/
/** A template of the closing message is the one part of a code block that speaks of the flow. */
const ANNOUNCES_NEXT = /^[\s>*-]{0,8}next steps?:/im

export function readingOf({ body, ...document }: Document): Reading {
  const blocks = blocksOf(body)
  const written = scalar(document.fields.description)
  const description = written || firstLine(body)
  return {
    ...document,
    description,
    summary: summaryOf(`${description}\n${scalar(document.fields.when_to_use)}`),
    opening: body.slice(0, LONGEST.opening),
    intro: blocks.find(isProse)?.text.slice(0, LONGEST.sentence) ?? '',
    occasions: occasionsIn(blocks),
    mentions: [
      ...mentionsIn(written, '', lineOfField(document, 'description')),
      ...mentionsInBody(blocks, document.bodyLine),
    ],
    bodyDigest: body.trim() && digestOf(body.trim()),
    ...termsBySection(stretchesOf(blocks)),
  }
}

/** The terms from the start of one section to the end of another. */
export function termsOf({ terms, sectionEnds }: Reading, first: Section, last = first): Uint32Array {
  return terms.subarray(sectionEnds[SECTIONS.indexOf(first) - 1] ?? 0, sectionEnds[SECTIONS.indexOf(last)])
}

/** The body's terms as they follow one another in the file. */
export function termsInOrder({ terms, stretches }: Reading): Uint32Array {
  const ordered = new Uint32Array(terms.length)
  for (let at = 0, length = 0; at < stretches.length; at += 2) {
    const stretch = terms.subarray(stretches[at], stretches[at + 1])
    ordered.set(stretch, length)
    length += stretch.length
  }
  return ordered
}

/** The line of the file on which a top-level field starts, or else that of the opening fence. */
export function lineOfField({ frontmatter }: Pick<Document, 'frontmatter'>, field: string): number {
  return frontmatter.split('\n').findIndex((line) => line.startsWith(field)) + 2
}

function firstLine(body: string): string {
  return (/\S.*/.exec(body)?.[0] ?? '')
    .replace(/^#+\s+/, '')
    .slice(0, LONGEST_FIRST_LINE)
    .trim()
}

/** Tags, comments, labels in bold and placeholders do not open with a letter. */
const isProse = ({ kind, text, isItem }: Block): boolean => kind === 'paragraph' && !isItem && /^\p{L}/u.test(text)

function summaryOf(description: string): Summary {
  const text = description.slice(0, LONGEST.summary)
  const [own = ''] = text.split(EXAMPLES, 1)
  const { wanted, excluded } = wantedAndExcluded(own.trim())
  return {
    wanted,
    excluded,
    quoted: Array.from(wanted.join('\n').matchAll(QUOTED), (match) => match[1] ?? match[2] ?? match[3] ?? ''),
    examples: Array.from(text.slice(own.length).matchAll(USER_LINE), (match) => match[1] ?? ''),
  }
}

/** Neighbouring blocks that belong to one section. */
interface Stretch {
  section: Section
  text: string
}

function termsBySection(stretches: Stretch[]): Pick<Reading, 'terms' | 'sectionEnds' | 'stretches'> {
  const codes = stretches.map(({ text }) => termCodesIn(text))
  const terms = new Uint32Array(codes.reduce((total, { length }) => total + length, 0))
  const bounds = codes.map(() => [0, 0])
  let end = 0
  const sectionEnds = SECTIONS.map((section) => {
    codes.forEach((own, at) => {
      if (stretches[at]?.section !== section) return
      terms.set(own, end)
      bounds[at] = [end, end + own.length]
      end += own.length
    })
    return end
  })
  return { terms, sectionEnds, stretches: bounds.flat() }
}

function stretchesOf(blocks: Block[]): Stretch[] {
  const stretches: Stretch[] = []
  let usageLength = 0
  let section: Section = 'usage'
  let sectionDepth = 0
  let isExcluding = false
  let length = 0
  for (const { kind, text, depth, isItem } of blocks) {
    isExcluding = isItem ? isExcluding : kind === 'paragraph' && opensExclusions(text)
    let part: Section = section === 'usage' && usageLength > LONGEST.usage ? 'prose' : section
    if (kind === 'code') part = 'code'
    else if (kind === 'heading') {
      const named = ASIDE_HEADING.test(text) ? 'aside' : USAGE_HEADING.test(text) ? 'usage' : undefined
      if (named) [section, sectionDepth] = [named, depth]
      else if (depth > 1 && (sectionDepth <= 1 || depth <= sectionDepth)) [section, sectionDepth] = ['prose', 0]
      // "When to use" and its like name no subject.
      part = named || section === 'aside' ? 'aside' : 'headings'
    }
    if (isExcluding || length > LONGEST.body) part = 'aside'
    const last = stretches.at(-1)
    if (last?.section === part) last.text += `\n${text}`
    else stretches.push({ section: part, text })
    if (part === 'usage') usageLength += text.length + 1
    length += text.length
  }
  return stretches
}

function occasionsIn(blocks: Block[]): string[] {
  const start = blocks.findIndex(({ kind, text }) => kind === 'heading' && OCCASIONS_HEADING.test(text))
  const rest = start < 0 ? [] : blocks.slice(start + 1, start + 1 + MOST_OCCASIONS)
  const end = rest.findIndex(({ kind, text }) => kind === 'heading' || opensExclusions(text))
  return rest
    .slice(0, end < 0 ? undefined : end)
    .flatMap(({ kind, text }) => (kind === 'code' ? [] : wantedAndExcluded(text.slice(0, LONGEST.sentence)).wanted))
}

function mentionsInBody(blocks: Block[], bodyLine: number): Mention[] {
  let heading = ''
  let isRelating = false
  return blocks.flatMap(({ kind, text, line }) => {
    if (kind === 'heading') {
      heading = text.slice(0, LONGEST.sentence)
      isRelating = RELATING_HEADING.test(heading)
    }
    const isWorthReading = kind === 'code' ? ANNOUNCES_NEXT.test(text) : isRelating || RELATING_WORD.test(text)
    if (kind === 'heading' || kind === 'table' || !isWorthReading) return []
    return text
      .split('\n')
      .flatMap((one, at) =>
        kind === 'code' && !ANNOUNCES_NEXT.test(one) ? [] : mentionsIn(one, heading, bodyLine + line + at, isRelating),
      )
  })
}

function mentionsIn(paragraph: string, heading: string, line: number, isRelating = false): Mention[] {
  if (!MAY_REFER.test(paragraph)) return []
  return sentencesOf(paragraph.slice(0, LONGEST.line))
    .filter(
      (text) => text.length <= LONGEST.sentence && MAY_REFER.test(text) && (isRelating || RELATING_WORD.test(text)),
    )
    .map((text) => ({ text: text.trim(), heading, line, names: namesIn(text.trim()) }))
    .filter(({ text, names }) => names.length > 0 || text.includes('MCP'))
}

function namesIn(sentence: string): Mention['names'] {
  const names: Mention['names'] = []
  for (const { 0: name, index } of sentence.matchAll(NAME)) {
    const after = sentence.slice(index + name.length, index + name.length + 12)
    const isMarked = /[-:/]/.test(name) || CALLED_AN_ENTRY.test(after)
    if (isMarked || after[0] === '`' || after[0] === '*') names.push({ name, index, isMarked })
  }
  return names
}
