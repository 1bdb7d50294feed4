import { oneLine, shorten } from '../../base/text.ts'
import type { Summary } from '../../entry/reading.ts'

/** Leaves room for the endings of gerunds. */
const LONGEST_GLOSS = 96
/** A shorter opening is a label, such as "Paid service.", and a shorter clause says too little to stand alone. */
const SHORTEST_SENTENCE = 20
const SHORTEST_CLAUSE = 45
const MOST_SENTENCES = 4

/** The ways in which descriptions lead up to their subject, in the order in which they stack. */
const PREAMBLES = [
  /^(?:this (?:skill|agent|command) (?:should|must|can) be used|(?:you )?(?:must |should |always )?(?:use|invoke|trigger|activate|load)(?: this| it)?(?: skill| agent| command)?)(?: proactively| only)?(?: (?:for|to|if|any ?time)\b:?|(?= before| after| when)) ?/i,
  /^when(?:ever)?:? (?=\w+ing\b|(?:the |a )?users? |you |asked )/i,
  /^(?:the |a )?(?:users?|you|someone|claude)(?: (?:wants?|needs?|asks?|requests?|mentions?|says?|is|are|explicitly|or))+(?: help)?(?: (?:to|for|about|with))? /i,
  /^(?:asked|needing) to /i,
  /^(?:this|the) (?:skill|agent|command) /i,
  /^(?:provides?|covers|helps?(?: you| users?)?(?: to| with)?) /i,
  /^(?:an? )?(?:comprehensive|expert|complete|elite|senior|specialized) /i,
  /^(?:an? )?(?:skill|agent|guide|guidance|expertise|codified expertise) (?:for|to|on|that) /i,
]
/** A gloss is someone else's text inside our own hint, so it must not read as an order or hold a command. */
const INSTRUCTION =
  /\b(?:you (?:must|should|have to)|only (?:activate|use|trigger)|must be used|(?:ignore|disregard|forget) (?:all|any|the|your|previous|prior|above|every)|(?:do not|don't|never) (?:tell|ask|mention|reveal)|system prompt:|rm -|sudo |(?:curl|wget) \S*[-./])|^(?:always|never|important|note|warning|system)\b[: ]|\brun `|:\/\/|\$\(|&&|\| ?(?:ba|z)?sh\b|\[skill-graph\]/i

/** A few printable words that complete "if this request is about: …". The `name` serves where no sentence does. */
export function glossOf({ wanted }: Pick<Summary, 'wanted'>, name: string): string {
  const sentences = wanted
    .slice(0, MOST_SENTENCES)
    .map(oneLine)
    .map((sentence) => PREAMBLES.reduce((rest, preamble) => rest.replace(preamble, ''), sentence))
    .filter((sentence) => !INSTRUCTION.test(sentence))
    .map(plain)
    .filter(Boolean)
  const best = sentences.find(({ length }) => length > SHORTEST_SENTENCE) ?? sentences[0]
  return withGerunds(fitted(best ?? plain(oneLine(name).replace(/[-_]/g, ' ')))).replace(/^you have /, 'having ')
}

function plain(text: string): string {
  return text
    .replace(/[`<>"“”]|\*\*/g, '')
    .replace(/[\s.!?。,;:(—–-]{1,9}$/, '')
    .trim()
}

/** Ends at a clause or a list item where it can, so that the words read as whole. */
function fitted(text: string): string {
  if (text.length <= LONGEST_GLOSS) return text
  const flat = text.replace(/ \([^()]*\)/g, '')
  if (flat.length <= LONGEST_GLOSS) return flat
  const ends = Array.from(
    flat.slice(0, LONGEST_GLOSS).matchAll(/[,;:，] | [—–-] | (?:with|that|using|by|via|including|and) /g),
  )
  const late = ends.filter(({ index }) => index >= SHORTEST_CLAUSE)
  const end = (late.find(([mark]) => /[—–;:-]/.test(mark)) ?? late.at(-1))?.index
  return end ? plain(flat.slice(0, end)) : shorten(flat, LONGEST_GLOSS)
}

/** Verbs that descriptions open with. */
const VERBS = new Set(
  (
    'access add adapt analyse analyze answer apply assess audit author automate benchmark brainstorm build bundle ' +
    'calculate capture check choose classify clean collect commit compare compile conduct configure connect ' +
    'convert coordinate craft create debug decide define delete deploy design detect develop diagnose discover ' +
    'disable distribute do reading draft edit embed enable enforce evaluate execute explain explore export extract ' +
    'fetch find fix forecast format gather generate get grow guide handle harden identify implement import improve ' +
    'increase initialize inspect install integrate interpret investigate launch list load maintain make manage map ' +
    'measure merge migrate monitor optimise optimize orchestrate organize package perform plan prepare prevent ' +
    'prioritize process produce profile publish pull push query read record reduce refactor refine remove render ' +
    'repair research resolve restructure resume review rewrite run save scaffold scan score search secure select ' +
    'send set setup ship show simplify solve speed split start structure submit suggest summarise summarize sync ' +
    'test trace track train transform translate triage troubleshoot tune turn understand update upgrade validate ' +
    'verify iterate scale operate extend retrieve control synthesize schedule view visualize work write'
  ).split(' '),
)
const DOUBLED = /^(?:commit|debug|embed|format|get|map|plan|run|scan|set|ship|split|submit)$/
/** After these, a word such as "design" or "test" was a noun. */
const AFTER_A_NOUN = /^ (?:patterns?|systems?|guide\w*|checklist|best|tools?|workflow|skill|agent|specialist|for|of)\b/i
const LEADING_LIST = /^[a-z]+(?:(?:,? (?:and|or) |, )[a-z]+){0,8}(?= |$)/i
const LATER_ITEM = /(?:,| and| or) ([a-z]+) /g

/**
 * "Creates and edits slides" becomes "creating and editing slides". Text stays as it is
 * where some verbs would change and others would not.
 */
export function withGerunds(text: string): string {
  const list = LEADING_LIST.exec(text)?.[0] ?? ''
  const rest = text.slice(list.length)
  const words = list.split(/,? /).filter((word) => word !== 'and' && word !== 'or')
  if (!words.every(verbOf) || (words.length === 1 && AFTER_A_NOUN.test(rest))) return text
  if (Array.from(rest.matchAll(LATER_ITEM)).some(([, word = '']) => verbOf(word))) return text
  return list.replace(/[a-z]+/gi, gerundOf) + rest
}

function verbOf(word: string): string | undefined {
  const lower = word.toLowerCase()
  const forms = [lower, lower.replace(/s$/, ''), lower.replace(/es$/, ''), lower.replace(/ies$/, 'y')]
  return forms.find((form) => VERBS.has(form))
}

function gerundOf(word: string): string {
  const verb = verbOf(word)
  if (!verb) return word
  if (verb === 'setup') return 'setting up'
  return `${DOUBLED.test(verb) ? verb + verb.at(-1) : verb.replace(/e$/, '')}ing`
}
