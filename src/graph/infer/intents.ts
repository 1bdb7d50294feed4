import { digestOf } from '../../base/hash.ts'
import { rounded } from '../../base/numbers.ts'
import { oncePerKey } from '../../base/once.ts'
import { oneLine, shorten } from '../../base/text.ts'
import type { Entry } from '../../entry/entry.ts'
import { derivedFrom } from '../../entry/reading-cache.ts'
import { type Catalog, catalogDigest } from '../catalog.ts'
import { type Edge, nodeKey } from '../map.ts'
import { DOERS, type Lexicon, lexiconOf, stem, stems, type Title, titlesOf, wordsIn } from './job-names.ts'
import { isOfOtherField, namesProduct, type Purpose, purposeOf, sharesProduct, takesUp } from './purpose.ts'

/**
 * Which everyday job an entry is made for. Its name proposes the job and its description must bear that out. Any other
 * subject in the name, or a product in the description's opening, makes it a specialist, which serves no intent.
 */

/** From this weight on, an entry is for the job itself. Below it, the job is one of several that it covers. */
export const MADE_FOR_IT = 0.7
/**
 * By what the name says, and by where the text bears it out: in its `first` words, in its `lead`, `later` in the
 * description, or only `loosely`.
 */
const WEIGHTS = {
  named: { first: 1, lead: 0.97, later: 0.9, loosely: 0.8 },
  wider: { first: 0.8, lead: 0.6, later: 0.55, loosely: 0 },
  vague: { first: 0.7, lead: 0, later: 0, loosely: 0 },
}
const COSTS = { brand: 0.02, ornament: 0.08, secondSubject: 0.04, oneWay: 0.09, partly: 0.32 }
const LEAST_WEIGHT = 0.2
/** In characters: room for an adverb before the job. */
const FIRST_WORDS = 14
const LONGEST_EVIDENCE = 160

const MOST_ORNAMENTS = 2
/** A flourish is a brand or a persona. A word with such an ending names a technique or a field. */
const ABSTRACT = /...(?:tion|sion|ity|ment|[ae]nce|ing|al)$/

/** An entry that another one starts, at a set point of its own procedure, cannot take a request. */
const STEP_OF_ANOTHER = new RegExp(
  [
    /\b(?:dispatched|invoked|called|launched|loaded|delegated to) (?:only )?(?:by|from) (?!(?:the |a )?(?:user|you))/,
    /\bspawned (?:by|with|from)|\bsub-?skill|\binternal (?:skill|agent|use)|^internal\b/,
    /\b(?:use|runs?) after [\w-]+ (?:routes|returns|completes)|\buse during \S+ orchestration/,
    /\b(?:phase|step|stage) [\d.]+ (?:in|of)\b|\b(?:in|during) (?:the )?phase \d/,
    /\b(?:not|never)(?: \w+){0,3} (?:invoked?|invocable|called|used?) directly/,
  ]
    .map(({ source }) => source)
    .join('|'),
)
/** The same, as a body says it. */
const NUMBERED_STEP = /\bthis is (?:phase|step|stage) \d+ of\b/i
/** An entry that opens with one of these shows or switches something, and does none of the jobs. */
const LOOKING_VERBS = 'show display print view toggle enable disable'
const TWO_VERBS = /^(\w+) and (\w+) /
const PROJECT_FOLDER = /([^/]+)\/\.claude\//
const RETIRED = /^\W*(?:deprecated|obsolete|legacy)\b/
/** In other languages, these show that a name such as "review" is meant as a programmer means it. */
const ABOUT_CODE = /代码|程式碼|コード|코드|código|\bgit\b/

/** Compiled only once a name calls for it, since compiling is most of the cost. */
const patternOf = oncePerKey((source: string) => new RegExp(source))
const matches = (source: string | undefined, text: string): boolean => !!source && patternOf(source).test(text)

export function inferIntents(entries: Entry[], tags: Edge[], catalog: Catalog): Edge[] {
  const lexicon = lexiconOf(entries, tags, catalog)
  const ofSiblings = oncePerKey((plugin: string | undefined) =>
    digestOf(((plugin && lexicon.plugins.get(plugin)) || []).map(({ description }) => description).join('\n')),
  )
  return entries.flatMap((entry) => {
    const words = wordsIn(entry.name)
    const titles = titlesOf(words, lexicon)
    // Most names end here, before any description is read.
    if (titles.length === 0) return []
    const purpose = purposeOf(entry)
    // All that the verdict takes from the other entries.
    const others = [
      words.filter((word) => lexicon.isBrand(word, entry.name)),
      `${purpose.text} ${purpose.lead.toLowerCase()}`.split(/[^\w-]+/).filter(lexicon.isEntryName),
      ofSiblings(entry.plugin),
    ]
    const inputs = [entry.key, entry.path, entry.scope, lexicon.stacksOf(entry.key), catalogDigest(catalog), ...others]
    return derivedFrom(entry.reading, 'serves', inputs.join(' '), () => servedBy(entry, titles, purpose, lexicon))
  })
}

function servedBy(entry: Entry, titles: Title[], purpose: Purpose, lexicon: Lexicon): Edge[] {
  const words = wordsIn(entry.name)
  const isOwn = entry.scope === 'project'
  const stacks = lexicon.stacksOf(entry.key)
  const stackWords = stacks.length > 0 ? lexicon.findStacks(entry.name).flatMap(({ text }) => wordsIn(text)) : []
  const projectWords = isOwn ? wordsIn(PROJECT_FOLDER.exec(entry.path)?.[1] ?? '') : []
  const ignored = [...stackWords, ...projectWords]
  const rest = withoutFiling(entry.name, purpose, lexicon).filter(
    (word, at, all) => !ignored.includes(word) && !(at === all.length - 1 && DOERS.includes(word)),
  )
  // A codename that the description takes up is its subject.
  const isSubject = (term: string): boolean => !lexicon.ofJobs.has(term) && takesUp(purpose, term, lexicon.isEntryName)
  if (words.length === 1 && titles[0]?.fit === 'vague' && rest.map(stem).some(isSubject)) return []
  // A Docker troubleshooter is no debugger, even in a repo with a Dockerfile. A project's entry only uses the tools.
  const isNarrowing = (slug: string): boolean =>
    lexicon.catalog.stacks[slug]?.kind === 'tool' && (!isOwn || stackWords.length > 0)
  const tools = stacks.filter(isNarrowing)

  const weights = new Map<string, number>()
  for (const title of titles) {
    const { slug, intent } = title.job
    if (!tools.every((tool) => intent.tools?.includes(tool))) continue
    const weight = weightOf(title, rest, purpose, lexicon)
    if (weight >= (weights.get(slug) ?? LEAST_WEIGHT)) weights.set(slug, weight)
  }
  if (weights.size === 0 || !takesRequests(entry, purpose)) return []
  // A project's entry is about that project, and one named for a stack may well list that stack's libraries.
  if (!isOwn && stackWords.length === 0 && isForProduct(entry, purpose, stacks.length > 0, lexicon)) return []

  const evidence = shorten(oneLine(`${entry.name}: ${purpose.lead}`), LONGEST_EVIDENCE)
  return Array.from(weights, ([slug, weight]) => ({
    type: 'serves',
    from: entry.key,
    to: nodeKey('intent', slug),
    origin: 'inferred',
    file: entry.path,
    evidence,
    weight: rounded(weight),
  }))
}

/**
 * A name's words. Its folder may only file it under another job, as in `docs:changelog`, and then narrows nothing.
 * A folder that the entry's lead takes up is its subject.
 */
function withoutFiling(name: string, purpose: Purpose, { ofJobs, isEntryName }: Lexicon): string[] {
  const start = name.lastIndexOf(':') + 1
  const lead = { ...purpose, text: purpose.lead.toLowerCase() }
  const isFiling = (word: string): boolean => ofJobs.has(stem(word)) && !takesUp(lead, stem(word), isEntryName)
  return [...wordsIn(name.slice(0, start)).filter((word) => !isFiling(word)), ...wordsIn(name.slice(start))]
}

function takesRequests({ description }: Entry, { text, opening }: Purpose): boolean {
  return !RETIRED.test(text) && !STEP_OF_ANOTHER.test(description.toLowerCase()) && !NUMBERED_STEP.test(opening)
}

function isForProduct(entry: Entry, purpose: Purpose, hasStack: boolean, lexicon: Lexicon): boolean {
  const surroundings = {
    siblings: (entry.plugin && lexicon.plugins.get(entry.plugin)) || [],
    findStacks: lexicon.findStacks,
    isPlainWord: (word: string) => lexicon.general.has(stem(word)) || lexicon.ofJobs.has(stem(word)),
  }
  return (
    isOfOtherField(purpose, hasStack) ||
    namesProduct(purpose, entry, surroundings) ||
    (!hasStack && sharesProduct(purpose, entry, surroundings))
  )
}

function weightOf(title: Title, words: string[], purpose: Purpose, lexicon: Lexicon): number {
  const cost = costOfName(title, words, purpose, lexicon)
  if (cost === undefined) return 0
  const name = words.join(' ')
  const place = placeOf(title, name, purpose)
  const weight = place ? WEIGHTS[title.fit][place] : 0
  const { not, otherVerbs = '', partly, oneWay } = title.job.intent
  if (!weight || matches(not, purpose.subject.toLowerCase())) return 0
  const isOtherVerb = purpose.verb && stems(`${otherVerbs} ${LOOKING_VERBS}`).includes(stem(purpose.verb))
  // In "Implementation planning", the first word is no verb but the start of the job's name.
  if (isOtherVerb && purpose.lead.toLowerCase().search(patternOf(title.job.does)) !== 0) return 0
  // A codename leaves only the verbs to go by, and "Designs and executes plans" is more than either job.
  const verbs = title.fit === 'vague' ? (TWO_VERBS.exec(purpose.lead.toLowerCase())?.slice(1) ?? []) : []
  if (verbs.some((verb) => stems(otherVerbs).includes(stem(verb)))) return 0
  const isOneWay = matches(oneWay, `${name}: ${purpose.lead.toLowerCase()}`)
  return weight - cost - (matches(partly, name) ? COSTS.partly : isOneWay ? COSTS.oneWay : 0)
}

/** Where the entry's text bears out the job that its name proposes. */
function placeOf({ job, fit }: Title, name: string, purpose: Purpose): keyof typeof WEIGHTS.named | undefined {
  const named = patternOf(job.does)
  const at = (fit === 'named' ? purpose.lead : purpose.subject).toLowerCase().search(named)
  if (at >= 0) return at <= FIRST_WORDS ? 'first' : 'lead'
  if (fit === 'vague') return undefined
  if (named.test(purpose.text)) return 'later'
  if (fit === 'wider') return undefined
  const isBorneOut =
    named.test(name) ||
    matches(job.intent.about, purpose.text) ||
    (!purpose.isEnglish && ABOUT_CODE.test(purpose.text)) ||
    named.test(purpose.opening.toLowerCase())
  return isBorneOut ? 'loosely' : undefined
}

/** What the rest of a name takes from the weight, or nothing at all if it narrows the job to a speciality. */
function costOfName(title: Title, words: string[], purpose: Purpose, lexicon: Lexicon): number | undefined {
  const { job, fit, terms } = title
  const isOfTitle = (word: string): boolean => terms.includes(stem(word))
  const others = words.filter(
    (word) => word !== 'and' && !isOfTitle(word) && !job.terms.has(stem(word)) && !lexicon.general.has(stem(word)),
  )
  // In "linting-and-testing", the words on the far side of "and" are a second subject and narrow nothing.
  const and = words.indexOf('and')
  const isAfterAnd = (word: string): boolean => words.indexOf(word) > and
  const unknown = others.filter(
    (word) => and < 0 || words.some((other) => isOfTitle(other) && isAfterAnd(other) === isAfterAnd(word)),
  )
  if (unknown.length === 0) return others.length > 0 ? COSTS.secondSubject : 0
  const isSubject = (word: string): boolean =>
    lexicon.ofJobs.has(stem(word)) ||
    lexicon.findTopics(word).length > 0 ||
    takesUp(purpose, stem(word), lexicon.isEntryName)
  if (unknown.length > MOST_ORNAMENTS || unknown.some(isSubject)) return undefined
  if (unknown.every((word) => lexicon.isBrand(word, purpose.name))) return COSTS.brand
  if (unknown.some((word) => ABSTRACT.test(word) || purpose.opening.includes(` ${word} `))) return undefined
  // Any other word may be a subject that the description puts differently, so the job must be stated outright.
  const place = purpose.isEnglish ? placeOf(title, '', purpose) : undefined
  return place === 'first' || (place === 'lead' && fit === 'named') ? COSTS.ornament : undefined
}
