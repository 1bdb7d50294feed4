import { isIn } from './shell.ts'

/** The person's own words are taken to be within this many characters of the start or the end of the prompt. */
const OWN_LENGTH = 160
/** An error this close to the start of its line has at most a name such as "Uncaught Type" before it. */
const NAME_LENGTH = 24

/** Words that report trouble or ask for it to be looked into. */
const COMPLAINTS =
  ' fix debug investigate diagnose resolve solve why causing cause getting got get gives seeing fails failing' +
  ' broke broken breaks crashes crashing crashed throws throwing still again help wrong '
/** Verbs that, at the start of a sentence, ask for something other than a fix. */
const OTHER_REQUESTS =
  ' change add write rename replace reword rephrase document translate create implement remove delete show display' +
  ' return throw raise print log catch handle mention include put format parse grep search commit file open draft' +
  ' ignore suppress silence make update improve summarize summarise explain '
/** Words that may come before the verb of a request. */
const LEAD_INS = ' please pls can could would you now also then and just ok okay lets let s we i to need want '
/** Phrases that make the error part of a plan, a review, a specification or the past. */
const FRAMES = [
  'following plan',
  'this plan',
  'the plan',
  'review comment',
  'reviewer',
  'pr comment',
  'review feedback',
  'should throw',
  'should raise',
  'should print',
  'should say',
  'should show',
  'should return',
  'should fail',
  'for example',
  'is gone',
  'went away',
  'is fixed',
  'i fixed',
  'no longer get',
  'no longer see',
  'used to ',
]

const wordsIn = (text: string): string[] => text.split(/[^a-z]+/).filter(Boolean)

function asksForOtherWork(sentence: string): boolean {
  const verb = wordsIn(sentence).find((word) => !isIn(LEAD_INS, word))
  // Tools start lines with these words too, but follow them with a colon or a quoted path, as in `make: ***`.
  return (
    verb !== undefined && isIn(OTHER_REQUESTS, verb) && sentence.includes(`${verb} `) && !sentence.includes('file "')
  )
}

/**
 * Whether the error at `at` is only quoted: in a document, or in a request for something other than its fix.
 * A weak sign, or one in quotation marks, also needs words of complaint unless it stands alone.
 */
export function isOnlyQuoted(text: string, at: number, isWeak: boolean): boolean {
  const before = text.slice(0, at)
  const fence = before.indexOf('```')
  const prose = fence === -1 ? before : before.slice(0, fence)
  if (prose.startsWith('## ') || prose.includes('\n## ') || prose.includes('\n### ')) return true

  const opening = (prose.trimStart().split('\n', 1)[0] ?? '').slice(0, OWN_LENGTH).toLowerCase()
  const ending = text.slice(at).trimEnd().slice(-OWN_LENGTH).toLowerCase()
  const closing = ending.slice(ending.lastIndexOf('\n') + 1)
  const own = `${opening} ${closing}`
  if (FRAMES.some((phrase) => own.includes(phrase))) return true
  const complains = (words: string): boolean => wordsIn(words).some((word) => isIn(COMPLAINTS, word))
  const sentences = opening.split('. ')
  if (sentences.some(asksForOtherWork))
    return !sentences.some((one) => !asksForOtherWork(one) && complains(one)) && !opening.includes('fix ')

  const lead = before.slice(before.lastIndexOf('\n') + 1)
  const isInQuotes =
    fence === -1 &&
    [`"`, '`', "'", '“'].some((mark) => lead.startsWith(mark) || lead.slice(-NAME_LENGTH).includes(` ${mark}`))
  const isInProse = fence === -1 && isWeak && lead.length > NAME_LENGTH && !text.includes(' at ', at)
  const isShort = !text.includes('\n', at) && lead.length === before.length
  if ((isInQuotes && isShort) || isInProse) return !complains(own)
  // The request may also come last, on a line of its own.
  return closing !== ending && closing[0] !== ' ' && asksForOtherWork(closing) && !complains(own)
}
