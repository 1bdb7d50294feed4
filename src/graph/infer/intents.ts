import { groupBy } from '../../base/collections.ts'
import { rounded } from '../../base/numbers.ts'
import { once, oncePerKey } from '../../base/once.ts'
import { oneLine, shorten } from '../../base/text.ts'
import type { Entry } from '../../entry/entry.ts'
import { knownTermOf } from '../../text/terms.ts'
import type { Catalog, Intent } from '../catalog.ts'
import { type Edge, nodeKey } from '../map.ts'
import { type TagFinder, tagFinder } from './phrases.ts'
import { type Purpose, productIn, purposeOf } from './purpose.ts'
import { stackLookup } from './tags.ts'

/**
 * Which everyday job an entry is made for. Its name proposes the job and its description must bear that out. Any other
 * subject in the name, or a product in the description's opening, makes it a specialist, which serves no intent.
 */

/** From this weight on, an entry is for the job itself. Below it, the job is one of several that it covers. */
export const MADE_FOR_IT = 0.7
/** By how the name relates to the job, and then by where the description names it. */
const WEIGHTS = {
  named: { lead: 1, later: 0.9, loosely: 0.8 },
  wider: { lead: 0.65, later: 0.5, loosely: 0 },
  codename: { lead: 0.6, later: 0, loosely: 0 },
}
const COSTS = { ornament: 0.08, secondSubject: 0.05, extraJob: 0.2 }
const LEAST_WEIGHT = 0.4
const LONGEST_EVIDENCE = 160

/** Words of a name that say who does a job, how or how well, and so do not narrow it. */
const GENERAL =
  'a an the my your our this to for with of in on by md git github gh code coding codebase software source repo dev ' +
  'development developer engineer engineering expert specialist pro master mastery senior wizard guru agent assistant ' +
  'helper tool toolkit kit guide guideline pattern practice best principle standard convention workflow playbook ' +
  'process method methodology technique fundamental essential basic advanced excellence use do run perform conduct ' +
  'create creator make maker write writer author generate generator gen build builder new manage manager management ' +
  'automate automation auto request smart quick fast simple deep full thorough comprehensive systematic structured ' +
  'critical rigorous strict careful focused effective good better general universal modern ops operation'

type Fit = keyof typeof WEIGHTS

interface Job {
  slug: string
  intent: Intent
  /** The terms that a name for this job may hold. */
  terms: Set<string>
  extras: string[]
}

interface Title {
  job: Job
  fit: Fit
  terms: string[]
}

interface Lexicon {
  jobs: Job[]
  /** By their first term. */
  titles: Map<string | undefined, Title[]>
  general: Set<string>
  /** Every term that names some job. */
  ofJobs: Set<string>
  findStacks: TagFinder
  stacksOf(key: string): string[]
  catalog: Catalog
}

const stem = (word: string): string => knownTermOf(word) || word
const stems = (words = ''): string[] => words.split(' ').map(stem)
/** Compiled only once a name calls for it, since compiling is most of the cost. */
const patternOf = oncePerKey((source: string) => new RegExp(source))

function lexiconOf(catalog: Catalog, tags: Edge[]): Lexicon {
  const titles = Object.entries(catalog.intents).flatMap(([slug, intent]) => {
    const { names, wider = [], companions, extras } = intent
    const job = { slug, intent, terms: new Set(stems([...names, companions].join(' '))), extras: stems(extras) }
    const titled = (fit: Fit, name: string): Title => ({ job, fit, terms: stems(name) })
    return [...names.map((name) => titled('named', name)), ...wider.map((name) => titled('wider', name))]
  })
  const jobs = [...new Set(titles.map(({ job }) => job))]
  return {
    jobs,
    titles: groupBy(titles, ({ terms }) => terms[0]),
    general: new Set(stems(GENERAL)),
    ofJobs: new Set(jobs.flatMap(({ terms }) => [...terms])),
    findStacks: tagFinder(catalog.stacks),
    stacksOf: stackLookup(tags),
    catalog,
  }
}

const wordsIn = (name: string): string[] => name.toLowerCase().match(/[a-z\d]+|[^\0-~]+/g) ?? []

export function inferIntents(entries: Entry[], tags: Edge[], catalog: Catalog): Edge[] {
  const lexicon = lexiconOf(catalog, tags)
  return entries.flatMap((entry) => (entry.path ? servedBy(entry, lexicon) : []))
}

function servedBy(entry: Entry, lexicon: Lexicon): Edge[] {
  const words = wordsIn(entry.name)
  const terms = words.map(stem)
  const titles = terms
    .flatMap((term) => lexicon.titles.get(term) ?? [])
    .filter((title) => title.terms.every((term) => terms.includes(term)))
  if (titles.length === 0 && words.length === 1)
    titles.push(...lexicon.jobs.map((job): Title => ({ job, fit: 'codename', terms })))
  if (titles.length === 0) return []

  const purpose = purposeOf(entry)
  const stacks = lexicon.stacksOf(entry.key)
  const stackWords = lexicon.findStacks(stacks.length > 0 ? entry.name : '').flatMap(({ text }) => wordsIn(text))
  const isOwn = entry.scope === 'project'
  const ownWords = isOwn ? wordsIn(entry.path.split('/.claude/', 1)[0]?.split('/').at(-1) ?? '') : []
  const rest = words.filter((word) => !stackWords.includes(word) && !ownWords.includes(word))
  const isKnown = (word: string): boolean => lexicon.general.has(stem(word)) || lexicon.ofJobs.has(stem(word))
  const isForProduct = once(() => !isOwn && productIn(purpose, entry, lexicon.findStacks, isKnown) !== undefined)
  const tools = isOwn ? [] : stacks.filter((slug) => lexicon.catalog.stacks[slug]?.kind === 'tool')

  return [...groupBy(titles, ({ job }) => job)].flatMap(([job, proposed]): Edge[] => {
    if (!tools.every((tool) => job.intent.tools?.includes(tool))) return []
    const weight = rounded(Math.max(...proposed.map((title) => weightOf(title, rest, purpose, lexicon))))
    if (weight < LEAST_WEIGHT || isForProduct()) return []
    const evidence = shorten(oneLine(`${entry.name}: ${purpose.lead}`), LONGEST_EVIDENCE)
    const to = nodeKey('intent', job.slug)
    return [{ type: 'serves', from: entry.key, to, origin: 'inferred', file: entry.path, evidence, weight }]
  })
}

function weightOf(title: Title, words: string[], purpose: Purpose, lexicon: Lexicon): number {
  const cost = costOfName(title, words, purpose, lexicon)
  if (cost === undefined) return 0
  const { does, about, not } = title.job.intent
  const weights = WEIGHTS[title.fit]
  const named = patternOf(does.join('|'))
  const subject = purpose.subject.toLowerCase()
  const weight = named.test(title.fit === 'named' ? purpose.lead.toLowerCase() : subject)
    ? weights.lead
    : weights.later && named.test(purpose.text)
      ? weights.later
      : weights.loosely && about && patternOf(about).test(purpose.text)
        ? weights.loosely
        : 0
  return weight && not && patternOf(not).test(subject) ? 0 : weight - cost
}

/** What the rest of a name takes from the weight, or nothing at all if it narrows the job to a speciality. */
function costOfName({ job, terms }: Title, words: string[], purpose: Purpose, lexicon: Lexicon): number | undefined {
  const isExplained = (word: string): boolean =>
    word === 'and' || [job.terms, lexicon.general].some((known) => known.has(stem(word))) || terms.includes(stem(word))
  const others = words.filter((word) => !isExplained(word))
  const extras = others.filter((word) => job.extras.includes(stem(word)))
  // In "linting-and-testing", the words on the far side of "and" are a second subject and narrow nothing.
  const and = words.indexOf('and')
  const side = (word: string): boolean => words.indexOf(word) > and
  const isOnJobsSide = (word: string): boolean =>
    and < 0 || words.some((other) => terms.includes(stem(other)) && side(other) === side(word))
  const unknown = others.filter((word) => !extras.includes(word) && isOnJobsSide(word))
  // A word that the description never takes up is a brand or a flourish.
  const isOrnament = (word: string): boolean =>
    purpose.isEnglish && !lexicon.ofJobs.has(stem(word)) && !purpose.text.includes(stem(word).slice(0, 6))
  if (unknown.length > 1 || !unknown.every(isOrnament)) return undefined
  return (
    unknown.length * COSTS.ornament +
    (extras.length > 0 ? COSTS.extraJob : others.length > unknown.length ? COSTS.secondSubject : 0)
  )
}
