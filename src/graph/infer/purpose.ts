import type { Entry } from '../../entry/entry.ts'
import type { TagFinder } from './phrases.ts'

/** What an entry says that it is for, and whether that is some product's business rather than any repo's. */

export interface Purpose {
  /** The first thing that it says of itself, without "Use this skill when" and the like. */
  lead: string
  /** The lead up to its first example, means or list: the job and what it is done to. */
  subject: string
  /** All that speaks for it, in lower case and without its own name. */
  text: string
  /** False where English patterns can say little about the text. */
  isEnglish: boolean
}

const LONGEST = { lead: 240, text: 700 }
/** A shorter description is a label, and the body's opening has to speak for the entry. */
const FEWEST_WORDS = 3

const PREAMBLE =
  /^(?:(?:this|the) (?:skill|agent|command) )?(?:(?:should be used|use|invoke)(?: this)?(?: skill| agent| command)? (?:when(?:ever)?|for|to) )?(?:(?:the |a )?(?:users?|you) (?:wants?|needs?|asks?) to |asked to )?/i
const ASIDE =
  /[(:;—–"“]| - | (?:e\.g|such as|including|like|cover\w+|via|using|based on|following|inspired|by|from|across)\b/
const OTHER_LANGUAGE = /[\u0400-\u04ff\u3040-\u9fff\uac00-\ud7af]{2}| (?:de|para|que|und|für|les|una?) [^A-Z]/

export function purposeOf({ name, reading }: Entry): Purpose {
  const { wanted } = reading.summary
  const said = wanted.join(' ').slice(0, LONGEST.text)
  const isEnglish = !OTHER_LANGUAGE.test(said)
  const isLabel = isEnglish && said.split(' ', FEWEST_WORDS).length < FEWEST_WORDS
  const whole = isLabel ? `${said} ${reading.opening.slice(0, LONGEST.text)}` : said
  const lead = (wanted[0] ?? '').replace(PREAMBLE, '').slice(0, LONGEST.lead)
  const lowered = whole.toLowerCase()
  return {
    lead,
    subject: lead.split(ASIDE, 1)[0] ?? '',
    text: name.includes('-') ? lowered.replaceAll(name.toLowerCase(), '') : lowered,
    isEnglish,
  }
}

/** Names that the work on any repo may mention. */
const COMMON_NAMES = new Set(
  (
    'git github gitlab gh pr mr ci cd cicd ai llm api cli ui ux tdd bdd qa e2e owasp cwe cve sast xss csrf sql html css ' +
    'claude anthropic codex readme changelog markdown md json yaml semver adr prd todo url http rest cpu io web saas i ' +
    'conventional keep top solid dry yagni red green core vitals must always only proactively before after not any all'
  ).split(' '),
)
const CAPITALISED = /(?<![\w.])[a-z]?[A-Z][A-Za-z\d]*/g

/** The first name in an entry's subject that is no stack of the catalog and no plain word written with a capital. */
export function productIn(
  { subject }: Purpose,
  { reading }: Entry,
  findStacks: TagFinder,
  isKnown: (word: string) => boolean,
): string | undefined {
  const names = [...subject.matchAll(CAPITALISED)].filter(({ 0: word, index }) => {
    const lower = word.toLowerCase()
    if (index === 0 && word.slice(1) === lower.slice(1)) return false
    if (COMMON_NAMES.has(lower) || COMMON_NAMES.has(lower.replace(/s$/, '')) || isKnown(lower)) return false
    return !reading.opening.includes(` ${lower} `) && !reading.description.includes(` ${lower} `)
  })
  const stacks = names.length > 0 ? findStacks(subject) : []
  return names.find(({ index }) => !stacks.some(({ start, end }) => index >= start && index < end))?.[0]
}
