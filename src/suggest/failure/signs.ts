import type { Sign } from './records.ts'

/** The host keeps about this much of each end of a long output. A failure's cause and summary are at the ends too. */
const END_LENGTH = 5100
/** How much of a line is read on each side of a literal. */
const REACH = 300
/** How many occurrences of a sign's literal are tried against its patterns. */
const MOST_TRIES = 40

// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes start with the escape character
const COLOUR = /\x1b(?:\[[\d;?]*[A-Za-z]|\(B)/g
/** Lines that are not a tool's verdict: source excerpts, assertion values, passing tests, commit subjects and warnings. */
const ASIDE =
  /^(?:>? ?\d+ ?[|│]|[✓✔√+] |(?:E +)?assert |Expected|Received|PASS|ok \d|\[\S+ [\da-f]{7}|HEAD is now at|(?:npm )?warn(?:ing)?[ :])/
/** What Windows PowerShell, BuildKit, Compose, monorepo runners, Maven and pytest put before another tool's line. */
const PREFIX = /^(?:[\w.-]+ :|(?:#\d+ )?\d+\.\d+|\[[\w-]+\]|\S+ +\||\S+[: ][\w:-]+:|E) +/

export function bothEnds(text: string, length = END_LENGTH): string {
  return text.length > 2 * length ? `${text.slice(0, length)}\n${text.slice(-length)}` : text
}

/** The part of an output that is read, as plain lines. */
export function readable(output: string): string {
  const ends = bothEnds(output)
  return (ends.includes('\x1b') ? ends.replace(COLOUR, '') : ends).replaceAll('\r', '\n')
}

function fitsBefore(text: string, source: string): boolean {
  if (source === '^') return text === '' || text.replace(PREFIX, '') === ''
  const pattern = new RegExp(`${source}$`)
  return pattern.test(text) || (source[0] === '^' && pattern.test(text.replace(PREFIX, '')))
}

/** The line around one occurrence of a sign's literal, if it fits the sign. */
function fittingLine(text: string, at: number, [literal, before, after]: Sign): string | undefined {
  const left = text.slice(Math.max(0, at - REACH), at)
  const right = text.slice(at + literal.length, at + literal.length + REACH)
  const head = left.slice(left.lastIndexOf('\n') + 1).trimStart()
  const [rest = ''] = right.split('\n', 1)
  const tail = rest.trimEnd()
  if ((before && !fitsBefore(head, before)) || (after && !new RegExp(`^${after}`).test(tail))) return undefined
  return head + literal + tail
}

export interface Sighting {
  line: string
  at: number
}

/** The first line that shows one of the signs, tried in order. A line that the command itself holds is skipped. */
export function findSign(signs: Sign[], text: string, command = ''): Sighting | undefined {
  // The loop is indexed because iterators and destructuring cost more than the searches do in V8's interpreter.
  for (let position = 0; position < signs.length; position++) {
    const sign = signs[position]
    if (!sign) continue
    let at = text.indexOf(sign[0])
    for (let tries = 0; at !== -1 && tries < MOST_TRIES; tries++) {
      const line = fittingLine(text, at, sign)
      if (line && !ASIDE.test(line) && !command.includes(line)) return { line, at }
      at = text.indexOf(sign[0], at + 1)
    }
  }
  return undefined
}

function isLetter(character: string): boolean {
  return character.toLowerCase() !== character.toUpperCase()
}

/** Whether the text holds the word with no letter next to it; the dot of an extension may follow one. */
export function hasWord(text: string, word: string): boolean {
  for (let at = text.indexOf(word); at !== -1; at = text.indexOf(word, at + 1)) {
    if ((word[0] === '.' || !isLetter(text.charAt(at - 1))) && !isLetter(text.charAt(at + word.length))) return true
  }
  return false
}
