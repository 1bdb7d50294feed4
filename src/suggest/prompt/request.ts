import { wordsOf } from '../../text/tokenizer.ts'

/** People put what they want before or after what they paste, so only the two ends of a prompt are read. */
const HEAD_LENGTH = 1400
const TAIL_LENGTH = 400
/** About as many words as a query has room for. */
const PASTED_LENGTH = 600
const LONGEST_CLOSING_LINE = 300
/** Indented, quoted or drawn; with the punctuation of code; a log line; or a line that ends like a statement. */
const PASTED_LINE = /^(?:\t| {2,}[^\s*\d-]|[>|$+@{}[<#\u2190-\u27ff]|\d\d[\d:/-]{6})|[{};]\s*$|:=|=>|\w:\d+[:)]/
/** A run of ASCII with a slash in it. It starts only where the run does, which keeps the search linear. */
const SLASHED = /(?<![!-~])[!-.0-~]*\/[!-~]*/g
/** Tells a path or an address from a choice such as "commit/push". */
const PATH_MARK = /^\W*[@~./]|\/\/|\/[^/]*\.\w|\/[^/]*\/[^/]*\/|\/\W*$/

/** A prompt, with the person's own words set apart from what they pasted. */
export interface TypedRequest {
  /** The lines that the person wrote. */
  text: string
  /** Their words: the opening line, the closing line and then the rest. What was pasted follows. */
  words: string[]
  openingWords: number
  ownWords: number
  /** Where each path or address stands among their words, and where its last part starts. */
  paths: { start: number; name: number; end: number }[]
  length: number
}

export function requestOf(prompt: string): TypedRequest {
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

  const text = own.join('\n')
  const { words, paths } = wordsAndPathsOf(text)
  const openingWords = wordsOf(text.slice(0, openingLength(text))).length
  return {
    text,
    words: words.concat(wordsOf(pasted.join('\n').slice(0, PASTED_LENGTH))),
    openingWords,
    ownWords: words.length,
    paths,
    length: prompt.length,
  }
}

function wordsAndPathsOf(text: string): Pick<TypedRequest, 'words' | 'paths'> {
  const words: string[] = []
  const paths: TypedRequest['paths'] = []
  let done = 0
  for (const { 0: run, index } of text.includes('/') ? text.matchAll(SLASHED) : []) {
    if (!PATH_MARK.test(run)) continue
    const slash = run.lastIndexOf('/')
    const start = words.push(...wordsOf(text.slice(done, index)))
    const name = words.push(...wordsOf(run.slice(0, slash)))
    paths.push({ start, name, end: words.push(...wordsOf(run.slice(slash))) })
    done = index + run.length
  }
  return { words: words.concat(wordsOf(text.slice(done))), paths }
}

/** The same request with the `unwanted` words made stop words, which keeps the others in their places. */
export function without(request: TypedRequest, unwanted: string[]): TypedRequest {
  if (unwanted.length === 0) return request
  return { ...request, words: request.words.map((word) => (unwanted.includes(word) ? 'not' : word)) }
}

export function isDrowned({ words, ownWords }: TypedRequest): boolean {
  return ownWords > 0 && words.length > 3 * ownWords
}

/** The same request without what was pasted. */
export function ownPartOf(request: TypedRequest): TypedRequest {
  return { ...request, words: request.words.slice(0, request.ownWords), length: request.text.length }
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
