import { T } from './query.ts'
import { wordsOf } from '../tokenizer.ts'

/** People put what they want before or after what they paste, so only the two ends of a prompt are read. */
const HEAD_LENGTH = 1400
const TAIL_LENGTH = 400
const LONGEST_CLOSING_LINE = 300
/** Indented, quoted or drawn; with the punctuation of code; a log line; or a line that ends like a statement. */
const PASTED_LINE = /^(?:\t|  +[^\s*\d-]|[>|$+@{}[<#\u2190-\u27ff]|\d\d[\d:/-]{6})|[{};]\s*$|:=|=>|\w:\d+[:)]/

/** A prompt, with the person's own words set apart from what they pasted. */
export interface Request {
  /** The lines that the person wrote. */
  text: string
  /** Their words: the opening line, the closing line and then the rest. What was pasted follows. */
  words: string[]
  openingWords: number
  ownWords: number
  length: number
}

export function requestOf(prompt: string): Request {
  const own: string[] = []
  const pasted: string[] = []
  const isCut = prompt.length > HEAD_LENGTH + TAIL_LENGTH
  sortLines(isCut ? prompt.slice(0, HEAD_LENGTH) : prompt, false, own, pasted)
  if (isCut) {
    const tail = prompt.slice(-TAIL_LENGTH)
    sortLines(tail.slice(tail.indexOf(' ') + 1), tail.split('```').length % 2 === 0, own, pasted)
  }
  const closing = own.at(-1) ?? ''
  if (own.length > 2 && closing.length <= LONGEST_CLOSING_LINE) own.splice(1, 0, own.pop() ?? '')

  let text = own.join('\n')
  if (T.ask) { const ss = text.split(/(?<=[.?!]) +|\n/); const bg = /^(?:(?:we|i)(?:'re|'m| are| am) an? |(?:we|i) (?:sell|run|offer|make)\b|it(?:'s| is) (?:an?|for) |our (?:company|product|audience|target|business))/i
    const ask = /\?$|^(?:help|how|can you|please|(?:i|we) (?:need|want))/i
    const r = (s, i) => bg.test(s) ? 3 : T.ask == 1 ? 1 : T.ask == 2 ? (i == 0 ? 0 : ask.test(s) ? 1 : 2) : ask.test(s) ? 0 : 1
    text = ss.map((s, i) => [s, r(s, i)]).sort((a, b) => a[1] - b[1]).map(x => x[0]).join('\n') }
  if (T.camel) pasted.unshift((text + ' ' + pasted.join(' ')).match(/\b[A-Za-z][a-z]+(?:[A-Z][a-z]+)+\b/g)?.join(' ').replace(/[A-Z]/g, ' $&') ?? '')
  const words = wordsOf(text)
  const openingWords = wordsOf(text.slice(0, openingLength(text))).length
  return {
    text,
    words: words.concat(wordsOf(pasted.join('\n'))),
    openingWords,
    ownWords: words.length,
    length: prompt.length,
  }
}

function sortLines(text: string, startsInFence: boolean, own: string[], pasted: string[]): void {
  const parts = text.split('```')
  for (let at = 0; at < parts.length; at++) {
    const part = parts[at] ?? ''
    if (at % 2 !== Number(startsInFence)) pasted.push(part)
    else if (!part.includes('\n') && part.trim()) own.push(part)
    else for (const line of part.split('\n')) if (line.trim()) (PASTED_LINE.test(line) ? pasted : own).push(line)
  }
}

/** Up to the end of the first sentence. */
function openingLength(text: string): number {
  let length = text.length
  for (const end of ['. ', '? ', '! ', '\n']) {
    const at = text.indexOf(end)
    if (at > 0 && at < length) length = at
  }
  return length
}
