import { oneLine } from '../../base/text.ts'
import type { Entry } from '../../entry/entry.ts'
import { wantedAndExcluded } from '../../text/sentences.ts'
import type { TagFinder } from './phrases.ts'

/** What an entry says that it is for, and whether that is some product's business rather than any repo's. */

export interface Purpose {
  name: string
  /** The first thing that it says of itself, without "Use this skill when" and the like. */
  lead: string
  /** The lead up to its first example, means or list: the job and what it is done to. */
  subject: string
  /** The lead's first word, in lower case, unless it starts a list. */
  verb?: string
  /** All of the description that speaks for it, in lower case and without its own name. */
  text: string
  /** The start of its body. */
  opening: string
  /** False where English patterns can say little about the text. */
  isEnglish: boolean
}

const LONGEST = { lead: 240, text: 700, opening: 500 }
/** An earlier comma divides verbs, as in "Create, check or update", and the subject is still to come. */
const SHORTEST_CLAUSE = 28

/** A longer stem would miss "authorisation" for "authorization". */
const STEM_COMPARED = 6
const LONGEST_ACRONYM = 3

const PREAMBLE =
  /^(?:th(?:is|e) (?:skill|agent|command) )?(?:(?:should be used|use|invoke)(?: this)?(?: skill| agent| command)?(?: proactively)? (?:when(?:ever)?|for|to) |when )?(?:(?:the |a )?(?:users?|you) (?:wants?|needs?|asks?) to |asked to |your (?:job|task|goal) is to |you are tasked with |please )?/i
/** A command without a description often opens by saying that it was typed. */
const INVOCATION = /^when (?:the user (?:invokes|runs|types) [^,]{1,40}|invoked), (?:help them (?:to )?)?/i
const ASIDE =
  /[(:;—–"“、。，：（]| (?:-|e\.g|such as|including|like|cover\w+|via|using|with|based on|following|speciali[sz]\w+|by|from|across|then) /
const LONE_VERB = /^[A-Za-z]+(?= (?!and |or |& ))/
const COMMAND = /(?<!\w)\/[\w:-]+|\b[\w-]+:[\w-]+/g
const OTHER_LANGUAGE = /[\u0400-\u04ff\u3040-\u9fff\uac00-\ud7af]{2}| (?:de|para|que|und|für|les|una?) [a-z]/

/** Who does the work says nothing of what it is done to. */
const WORKFORCE = /\b(?:multi-agent|(?:ai|llm)-(?:powered|assisted|driven)) /gi
/** Words that a title adds to the name that it repeats. */
const TITLE_FILLER = /\b(?:commands?|skill|agent|workflow)\b/gi

const lettersOf = (text: string): string => text.replace(TITLE_FILLER, '').replace(/\P{L}/gu, '').toLowerCase()

/** A file without a description is listed by its heading, and says what it is for in the paragraph below. */
function sentencesFor({ name, reading }: Entry): string[] {
  const { description, fields, intro, summary } = reading
  const isTitle = fields.description
    ? lettersOf(description) === lettersOf(name)
    : !oneLine(intro).startsWith(description)
  const introduced = isTitle ? wantedAndExcluded(oneLine(intro)).wanted : []
  // The capitals of a title are no sign of a product's name.
  return isTitle ? [...introduced, description.toLowerCase()] : summary.wanted
}

export function purposeOf(entry: Entry): Purpose {
  const { name, reading } = entry
  const wanted = sentencesFor(entry)
  const said = wanted.join(' ').slice(0, LONGEST.text).toLowerCase()
  const lead = (wanted[0] ?? '')
    .replace(INVOCATION, '')
    .replace(PREAMBLE, '')
    .replace(WORKFORCE, '')
    .slice(0, LONGEST.lead)
  const comma = lead.indexOf(', ', SHORTEST_CLAUSE)
  return {
    name,
    lead,
    subject: lead.slice(0, comma < 0 ? undefined : comma).split(ASIDE, 1)[0] ?? '',
    verb: LONE_VERB.exec(lead)?.[0].toLowerCase(),
    text: name.includes('-') ? said.replaceAll(name.toLowerCase(), '') : said,
    opening: reading.opening.slice(0, LONGEST.opening),
    isEnglish: !OTHER_LANGUAGE.test(said),
  }
}

/** Fields of work that have plans, reviews, audits and tests of their own. */
const OTHER_FIELD =
  /\b(?:games?|marketing|campaigns?|brand|seo|sales|business|legal|clinical|medical|patients?|trading|portfolio|financial|academic|manuscripts?|plugins?|llms?|your agent)\b/i

/** Guides to Apple's platforms often name no language, and so have no stack to hold them to such repos. */
const APPLE = /\b(?:iOS|Xcode|Instruments)\b/

export function isOfOtherField({ subject, lead }: Purpose, hasStack: boolean): boolean {
  return OTHER_FIELD.test(subject) || (!hasStack && APPLE.test(lead))
}

/** Names that the work on any repo may mention, and words that descriptions put in capitals for stress. */
const COMMON_NAMES = new Set(
  (
    'git github gitlab gh pr mr ci cd cicd ai ia llm api cli ui ux tdd bdd qa e2e owasp cwe cve sast xss csrf sql html ' +
    'css claude agentskills anthropic codex readme changelog markdown md json yaml semver adr prd todo url http rest cpu io web ' +
    'saas i conventional keep top solid dry yagni red green core vitals must always only proactively before after ' +
    'not any all when trigger you it if socratic sonnet opus haiku npm arguments jsdoc tsdoc'
  ).split(' '),
)
/** Enough of a plugin's other entries to tell what most of them are about. */
const SIBLINGS = { fewest: 4, read: 12, share: 1 / 3 }
/** A longer word in capitals is shouted, not a name. */
const LONGEST_INITIALISM = 6
/** Wherever it stands in the lead, "for Zentrix apps" says whom the job is done for. */
const BENEFICIARY = /\b(?:for|of) (?:an? |the )?[a-z]?[A-Z]\S* (?:[A-Z]\S* )?(?:app|project|package|repo|site|service)/
const CAPITALISED = /(?<![\w.])[a-z]?[A-Z][A-Za-z\d]*/g
const INSIDE_A_SENTENCE = /[\w,] $|[^\0-~] ?$/

export interface Surroundings {
  /** The entries of its plugin. */
  siblings: Entry[]
  findStacks: TagFinder
  isPlainWord(word: string): boolean
}

/** The capitalised words of a text that are not plain words, by what the entry itself writes in lower case. */
function namesIn(text: string, { reading }: Entry, { isPlainWord }: Surroundings): { name: string; at: number }[] {
  const names: { name: string; at: number }[] = []
  for (const { 0: name, index: at } of text.matchAll(CAPITALISED)) {
    const lower = name.toLowerCase()
    if (COMMON_NAMES.has(lower) || COMMON_NAMES.has(name.replace(/s$/, '').toLowerCase())) continue
    if (name.length > LONGEST_INITIALISM && name === name.toUpperCase()) continue
    if (name.slice(1) === lower.slice(1) && !INSIDE_A_SENTENCE.test(text.slice(Math.max(0, at - 2), at))) continue
    if (reading.description.includes(` ${lower} `) || reading.opening.includes(` ${lower} `)) continue
    if (!isPlainWord(lower)) names.push({ name, at })
  }
  return names
}

/** True if the job is done to something with a name that is no stack of the catalog. */
export function namesProduct({ subject, lead }: Purpose, entry: Entry, surroundings: Surroundings): boolean {
  const text = `${subject}, ${BENEFICIARY.exec(lead)?.[0] ?? ''}`
  const names = namesIn(text, entry, surroundings)
  const stacks = names.length > 0 ? surroundings.findStacks(text) : []
  return names.some(({ at }) => !stacks.some(({ start, end }) => at >= start && at < end))
}

/** True if it mentions a name that much of its plugin is about. A vendor's entries often leave the vendor for later. */
export function sharesProduct({ opening }: Purpose, entry: Entry, surroundings: Surroundings): boolean {
  const { siblings } = surroundings
  const step = Math.ceil(siblings.length / SIBLINGS.read)
  const sample = siblings.filter((other, at) => at % step === 0 && other !== entry)
  if (sample.length < SIBLINGS.fewest) return false
  const text = `${entry.reading.summary.wanted.join(' ').slice(0, LONGEST.text)}\n${opening}`
  const isShared = (name: string): boolean =>
    sample.filter(({ description }) => description.includes(name) && !description.includes(`. ${name} `)).length >
    sample.length * SIBLINGS.share
  const isPersona = (name: string): boolean => opening.includes(`You are ${name},`)
  return namesIn(text, entry, surroundings).some(({ name }) => name.length > 2 && isShared(name) && !isPersona(name))
}

/** False for a brand or a flourish in a name, which the description has only in the ids of other entries, if at all. */
export function takesUp({ text }: Purpose, stem: string, isEntryName: (word: string) => boolean): boolean {
  const start = stem.slice(0, STEM_COMPARED)
  const isUse = (word: string): boolean =>
    word
      .split('-')
      .some((part) =>
        start.length > LONGEST_ACRONYM ? part.startsWith(start) : part === start || part === `${start}s`,
      ) && !isEntryName(word)
  return (
    text.includes(start) &&
    text
      .replace(COMMAND, '')
      .split(/[^\w-]+/)
      .some(isUse)
  )
}
