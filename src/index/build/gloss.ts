import { oneLine, shorten } from '../../base/text.ts'
import type { Summary } from '../../entry/reading.ts'
import { withGerunds } from './gerunds.ts'

const LONGEST_GLOSS = 100
/** Enough to find where a gloss can end. */
const LONGEST_READ = 400
/** A shorter opening is a label, such as "Paid service.", and a shorter clause says too little to stand alone. */
const SHORTEST_SENTENCE = 20
const SHORTEST_CLAUSE = 45
const MOST_SENTENCES = 4

/** The ways in which descriptions lead up to their subject, in the order in which they stack. */
const PREAMBLES = [
  /^(?:this (?:skill|agent|command) (?:should|must|can) be used|(?:you )?(?:must |should |always )?(?:used?|invoke|triggers?|activates?|load)(?: this| it)?(?: skill| agent| command)?)(?: proactively| only)?(?: (?:for|to|on(?: mention of)?)\b:?|(?= before| after| when| if| any ?time)) ?/i,
  /^(?:only )?(?:when(?:ever)?|if|any ?time):? (?:\(?1[.)] |- )?(?:(?=[\w-]+ing\b)(?!(?:some|any|no|every)thing)|(?:(?:the |a )?(?:users?|you|someone|claude)(?:'re|(?: (?:wants?|needs?|asks?|requests?|mentions?|is|are|explicitly|or))+)|asked)(?: help)?(?: (?:to|for|about|with))?:? )/i,
  /^needing to /i,
  /^(?:this|the) (?:skill|agent|command) /i,
  /^(?:provides?|covers|helps?(?: you| users?)?(?: to| with)?|guides (?:you|users|the user) through) /i,
  /^(?:an? )?(?:comprehensive|expert|complete|elite|senior|specialized) (?!and |or |in |at )/i,
  /^(?:an? )?(?:skill|agent|guide|guidance|expertise) (?:for|to|on|that) /i,
]
/** What is left of an occasion is a clause, which needs a noun before it. */
const OCCASIONS: [opening: RegExp, noun: string][] = [
  [/^when(?:ever)? you have /i, 'having '],
  [/^(?:only )?(?:when(?:ever)?|if|any ?time):? /i, 'cases where '],
  [/^before /i, 'the step before '],
  [/^after /i, 'the step after '],
]
/** A gloss is someone else's text inside our own hint, so it must not read as an order or hold a command. */
const INSTRUCTION =
  /\b(?:you (?:must|should|have to)|only (?:activate|use|trigger)|must be used|(?:ignore|disregard|forget) (?:all|any|the|your|previous|prior|above|every)|(?:do not|don't|never) (?:tell|ask|mention|reveal)|system prompt:|rm -|sudo |(?:curl|wget) \S*[-./])|^(?:always|never|important|note|warning|system)\b[: ]|\brun `|:\/\/|\$\(|&&|\| ?(?:ba|z)?sh\b|\[skill-graph\]/i

/** Where a phrase can end: at a mark, or before a word that starts a further part of it. */
const BREAK =
  /[;:。；]| [—–-] |—|[,，、]| (?=(?:(?:and|or) (?:\w+ing|an?|the)|with|without|that|which|who|using|by|via|including|covering|following|for|from|in|into|on|across|through|to|when|so|before|after|based on|such as) )/g
const ENGLISH = /\b(?:the|for|with|of|and|[a-z]+ing)\b/
const STRONG_BREAK = /[—–;:。；-]/
/** A phrase that stopped at such a word would leave the reader waiting: "to build efficient", "rules distilled". */
const UNFINISHED =
  /(?:\b(?:an?|the|and|or|of|to|for|with|in|on|by|from|as|is|are|how|any|you|your|that|its?|both|between|not|up|needs?|wants?|asks?|clean|clear|fast|robust|modern|new|safe|secure|simple|small|large|high|real|single|ready|free)|[a-z]{2}(?:ed|ly|[ai]ble|ive|ous|ful|ic|[^m]ent|ant|[cnrtu]al)|(?:^|,| and| or| for| to| by| when) ?[a-z]+ing|\bto [a-z]+)$/

/**
 * A few printable words that complete both "if this request is about: …" and "It is for: …". The `name` serves where
 * no sentence does.
 */
export function glossOf({ wanted }: Pick<Summary, 'wanted'>, name: string): string {
  let label = ''
  for (const sentence of wanted.slice(0, MOST_SENTENCES)) {
    const phrase = phraseOf(oneLine(sentence))
    if (phrase.length > SHORTEST_SENTENCE) return phrase
    label ||= phrase
  }
  return label || withGerunds(shorten(plain(oneLine(name).replace(/[-_]/g, ' ')), LONGEST_GLOSS))
}

function phraseOf(sentence: string): string {
  const subject = PREAMBLES.reduce((rest, preamble) => rest.replace(preamble, ''), sentence)
  if (INSTRUCTION.test(subject)) return ''
  const followsTo = / to:? $/.test(sentence.slice(0, sentence.length - subject.length)) && !/^\w+ing\b/.test(subject)
  const text = plain(subject.slice(0, LONGEST_READ))
  const occasion = OCCASIONS.find(([opening]) => opening.test(text))
  return fitted(occasion ? text.replace(...occasion) : withGerunds(text, followsTo))
}

function plain(text: string): string {
  return text
    .replace(/[`<>"“”]|\*\*/g, '')
    .replace(/[\s.!?。,;:(—–-]{1,9}$/, '')
    .trim()
}

/** Ends where the words read as whole. It gives nothing if there is no such place. */
function fitted(text: string): string {
  if (text.length <= LONGEST_GLOSS) return text
  const flat = text.replace(/ ?[(（][^()（）]*[)）]/g, '')
  if (flat.length <= LONGEST_GLOSS) return flat
  const read = flat.split(/[(（]/, 1)[0] ?? ''
  const ends = [...read.slice(0, LONGEST_GLOSS + SHORTEST_SENTENCE).matchAll(BREAK)].filter(
    ({ 0: mark, index }) =>
      index <= LONGEST_GLOSS &&
      (STRONG_BREAK.test(mark) || !UNFINISHED.test(read.slice(Math.max(0, index - 30), index))),
  )
  const end = ends.find(({ 0: mark, index }) => index >= SHORTEST_CLAUSE && STRONG_BREAK.test(mark)) ?? ends.at(-1)
  if (!end) return ''
  const kept = plain(read.slice(0, end.index))
  return /^(?:,|,? (?:and|or) )/.test(read.slice(end.index)) ? withListClosed(kept) : kept
}

/** A list that is cut short still needs its "and". */
function withListClosed(text: string): string {
  const closed = text.replace(/, (?!(?:and|or|with|for|from|in|via|\w+ing) )([^,]+)$/, (whole, last: string) =>
    / and | or /.test(last) ? whole : ` and ${last}`,
  )
  return closed.length <= LONGEST_GLOSS && ENGLISH.test(text) ? closed : text
}
