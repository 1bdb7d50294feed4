import { stem } from 'porter2'
import { hashPair } from '../base/hash.ts'

/** Words that say nothing about a topic. Contractions are listed without their apostrophe. */
const STOP_WORDS = new Set(
  (
    'a about above actually after again all already also am an and another any anything are arent as at be because ' +
    'been before being below both but by can cannot cant could couldnt did didnt do does doesnt doing done dont ' +
    'during each eg either else etc even ever every few for from get gets getting go going got had has hasnt have ' +
    'havent having he hello her here heres hey hi him his hmm how however i ie if ill im in instead into is isnt it ' +
    'its itself ive just let lets like many may maybe me might more most much must my need needed needs no nor not ' +
    'now of off oh ok okay on once one only onto or other others our ours out over own per please pls rather really ' +
    'same she should shouldnt since so some something still such sure than thank thanks that thats the their them ' +
    'then there theres these they theyre thing things this those though through to too under until up upon us use ' +
    'used uses using very via vs wanna want wanted wants was wasnt we well were weve what whats when where whether ' +
    'which while who whose why will with within without wont would wouldnt yeah yep yes yet you your youre yours youve'
  ).split(' '),
)

/** Names that their punctuation would destroy. */
const SPELLED = new Map([
  ['c#', 'csharp'],
  ['f#', 'fsharp'],
  ['c++', 'cpp'],
  ['.net', 'dotnet'],
  ['.cs', 'csharp'],
  ['.go', 'golang'],
  ['a/b', 'ab'],
])

/** Words that the stemmer would merge with an unrelated one: "production" with "product", "added" with "ads". */
const UNSTEMMED = new Set(
  (
    'accessibility authorization container conversation customer customs experience marketing observability ' +
    'organic performance positioning production responsive accounting'
  ).split(' '),
)

/** "Go" is the language before or after these words, and the verb before those of the third list. */
const BEFORE_THE_LANGUAGE = ' a an the my our this in idiomatic using existing new '
const AFTER_THE_LANGUAGE =
  ' api app binary build cli code codebase func mod module package project repo service test tests vet '
const AFTER_THE_VERB = ' ahead and back for into live on over through to with '

/** Hashes and encoded data are longer than any word. */
const LONGEST_WORD = 32

/** Letters of every script, but none of the blocks of punctuation, symbols and emoji. */
const WORD =
  /\.(?:net|NET|Net|go|cs)\b|\b(?:[cfCF]#|[cC]\+\+|[aA]\/[bB]\b)|[a-zA-Z0-9\xc0-\xd6\xd8-\xf6\xf8-\u1fff\u3040-\ud7ff\uff10-\uff9f]+(?:['’](?:[stmd]|re|ve|ll)\b)?/g
const IRREGULAR = /[^a-z]/

/** The terms of a text, in order: lower case, without accents or stop words, and stemmed. */
export function tokenize(text: string): string[] {
  return wordsOf(text).map(termOf).filter(Boolean)
}

/** The first half of `tokenize`: every word, in lower case and without accents. */
export function wordsOf(text: string): string[] {
  const written = writtenWordsOf(text)
  const words: string[] = []
  for (let at = 0; at < written.length; at++) addWords(words, written, at)
  return words
}

export function writtenWordsOf(text: string): string[] {
  return text.match(WORD) ?? []
}

/** Adds the words that one written word stands for. Only for "go" does that depend on its neighbours. */
export function addWords(words: string[], written: string[], at: number): void {
  const word = written[at]?.toLowerCase() ?? ''
  if (word === 'go')
    words.push(isLanguage(written[at] ?? '', written[at - 1]?.toLowerCase(), written[at + 1]) ? 'golang' : word)
  else if (!IRREGULAR.test(word)) words.push(word)
  else for (const part of irregularWords(word)) words.push(part)
}

/** The second half of `tokenize`. Empty for a word that is no term. */
export function termOf(word: string): string {
  if (word.length > LONGEST_WORD || STOP_WORDS.has(word)) return ''
  if (word.length === 1) return word <= '9' || 'crx'.includes(word) ? word : ''
  if (word === 'added' || word === 'adding') return 'add'
  const singular = word.endsWith('s') ? word.slice(0, -1) : word
  if (UNSTEMMED.has(word)) return word
  if (UNSTEMMED.has(singular)) return singular
  // The stemmer knows only English, and the first letter tells most other scripts apart.
  return word < '\x80' ? stem(word) : word
}

/** A term as a number, small enough for V8 to keep unboxed. Two of a large library's terms rarely share one. */
export function termCode(term: string): number {
  return hashPair(term)[0] >>> 2
}

function isLanguage(written: string, before = '', after = ''): boolean {
  const next = ` ${after.toLowerCase()} `
  if (AFTER_THE_LANGUAGE.includes(next)) return true
  if (written === 'Go' && after !== '')
    return !AFTER_THE_VERB.includes(next) || BEFORE_THE_LANGUAGE.includes(` ${before} `)
  return BEFORE_THE_LANGUAGE.includes(` ${before} `) || (written === 'Go' && before !== '')
}

function irregularWords(word: string): string[] {
  const spelled = SPELLED.get(word)
  if (spelled) return [spelled]
  const bare = word.replace(/['’]/, '')
  if (/[^\0-\x7f]/.test(bare)) return unicodeWords(bare)
  // A version on a name, as in "python3", is a word of its own; "s3" and "utf8" stay whole.
  return /^([a-z]{4,})(\d+)$/.exec(bare)?.slice(1) ?? [bare]
}

/** Han, kana, Thai and Hangul: scripts in which spaces do not mark the words. */
const UNSPACED = '\\u0e00-\\u0e7f\\u3040-\\u30ff\\u3400-\\u9fff\\uac00-\\ud7af'
/** Hiragana and the commonest Chinese particles and pronouns, which part the words that carry meaning. */
const PARTICLES = '[\\u3040-\\u309f的了是我你他她它们这那吗呢吧啊把请帮和与或在给]+'
const PLAIN_LETTERS: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i' }

// Built on first use, since only the parsing of a Unicode class costs a hook more than all its ranking.
let patterns: { run: RegExp; unspaced: RegExp; particles: RegExp } | undefined

/** Splits lower-case text that is not all ASCII. Accents go, and unspaced scripts become overlapping pairs. */
function unicodeWords(text: string): string[] {
  patterns ??= {
    run: new RegExp(`[${UNSPACED}]+|[^${UNSPACED}${NOT_LETTERS}]+`, 'g'),
    unspaced: new RegExp(`^[${UNSPACED}]`),
    particles: new RegExp(PARTICLES),
  }
  const { run, unspaced, particles } = patterns
  const plain = text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .toLowerCase()
    .replace(/[ßæœøłđı]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
  return (plain.match(run) ?? []).flatMap((part) =>
    unspaced.test(part) ? part.split(particles).flatMap(pairsOf) : [part],
  )
}

/** ASCII punctuation, and the marks that end sentences in Arabic, Indic and Japanese text. */
const NOT_LETTERS = '\\0-/:-`{-\\xbf\\u060c\\u061f\\u0964\\u3000-\\u303f'

function pairsOf(run: string): string[] {
  return Array.from({ length: Math.max(0, run.length - 1) }, (_, at) => run.slice(at, at + 2))
}
