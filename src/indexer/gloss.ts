import { oneLine, shorten } from '../base/text.ts'
import { withGerunds } from './gerund.ts'
import { descriptionPassages } from './prompt/passages.ts'

/** Leaves room for the endings of gerunds. */
const LONGEST_GLOSS = 96
/** A shorter opening is a label, such as "Paid service.", and a shorter clause says too little to stand alone. */
const SHORTEST_SENTENCE = 20
const SHORTEST_CLAUSE = 45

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
export function glossOf(description: string, name: string): string {
  const sentences = descriptionPassages(oneLine(description.slice(0, 1000)))
    .wanted.map((sentence) => PREAMBLES.reduce((rest, preamble) => rest.replace(preamble, ''), sentence))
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
