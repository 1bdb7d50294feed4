import { oncePerObject } from '../../base/once.ts'
import type { Document } from '../../entry/entry.ts'
import { lineOfField } from '../../entry/entry.ts'

export interface Sentence {
  text: string
  /** The nearest heading above it. */
  heading: string
  line: number
}

/** No rule holds without one of these words, in the sentence or in a heading of the next kind. */
const CUE =
  /\b(?:next|then|after|once|when|before|hand|transition|proceed|continue|move on|exten|speciali|buil[dt]s? (?:up)?on|inherit|on top|requir|prereq|depends|must)/i
const TELLING_HEADING = /next|hand|after|complet|finish|requir|prereq|dependenc/i
/** A reference has a hyphen, a colon, a slash, markup or a word that says what it is. */
const MAY_REFER = /[`/*]|\w[-:]\w|skill|agent|command|MCP/
const FENCE = /^\s{0,8}(`{3,}|~{3,})(.*)/
const HEADING = /^#{1,6} /
/** A template of the closing message is the one part of a code block that speaks of the flow. */
const ANNOUNCES_NEXT = /^[\s>*-]{0,8}next steps?:/i
const SENTENCE_END = /(?<=[.!?]\*{0,2})(?<!\d\.|e\.g\.|i\.e\.)\s+/
const LONGEST_LINE = 1500
const LONGEST_SENTENCE = 400

/** The sentences of an entry's description and prose that may relate it to another entry. */
export const tellingSentences = oncePerObject((document: Document): Sentence[] => [
  ...ofDescription(document),
  ...ofBody(document),
])

function ofDescription(document: Document): Sentence[] {
  const { description } = document.fields
  return typeof description === 'string'
    ? sentencesIn(description, '', lineOfField(document, 'description'), false)
    : []
}

function ofBody({ body, bodyLine }: Document): Sentence[] {
  const sentences: Sentence[] = []
  let heading = ''
  let isTelling = false
  const fences: string[] = []
  body.split('\n').forEach((text, at) => {
    if (text.length < 3) return
    const fence = FENCE.exec(text)
    if (fence) track(fences, fence[1] ?? '', fence[2] ?? '')
    else if (fences.length === 0 && HEADING.test(text)) {
      heading = text.slice(0, LONGEST_SENTENCE).replace(/^#+ +/, '')
      isTelling = TELLING_HEADING.test(heading)
    } else if (fences.length > 0 ? ANNOUNCES_NEXT.test(text) : text[0] !== '|' && (isTelling || CUE.test(text)))
      sentences.push(...sentencesIn(text, heading, bodyLine + at, isTelling))
  })
  return sentences
}

/** Authors nest code blocks without lengthening the outer fence, so a fence that names a language always opens one. */
function track(open: string[], marks: string, language: string): void {
  const innermost = open.at(-1)
  if (language.includes('`')) return
  if (!innermost || (language.trim() && marks === innermost)) open.push(marks)
  else if (marks.startsWith(innermost)) open.pop()
}

function sentencesIn(paragraph: string, heading: string, line: number, isTelling: boolean): Sentence[] {
  return paragraph
    .slice(0, LONGEST_LINE)
    .split(SENTENCE_END)
    .filter((text) => text.length <= LONGEST_SENTENCE && MAY_REFER.test(text) && (isTelling || CUE.test(text)))
    .map((text) => ({ text: text.trim(), heading, line }))
}
