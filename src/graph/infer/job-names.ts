import { countsOf, groupBy } from '../../base/collections.ts'
import { once } from '../../base/once.ts'
import type { Entry } from '../../entry/entry.ts'
import { knownTermOf } from '../../text/terms.ts'
import type { Catalog, Intent } from '../catalog.ts'
import type { Edge } from '../map.ts'
import { type TagFinder, tagFinder } from './phrases.ts'
import { stackLookup } from './tags.ts'

/** The words of entries' names, and the everyday jobs that they propose. */

/** Words of a name that say who does a job, how or how well, and so do not narrow it. */
const GENERAL =
  'ai a an the my your our this for with of in on by md git github gh code coding codebase software source repo dev ' +
  'development developer engineer engineering expert specialist pro master mastery senior wizard guru advisor assistant ' +
  'tool toolkit kit guide guideline pattern practice best principle standard convention workflow playbook ' +
  'process method methodology technique fundamental essential basic advanced excellence use do run perform conduct ' +
  'create creator make maker write writer author generate generator gen builder new manage manager management ' +
  'automate automation auto request smart quick fast simple deep full thorough comprehensive systematic structured ' +
  'adversarial guided interactive intelligent proper professional ultimate complete core common ' +
  'clear walkthrough collaboration critical rigorous strict careful focused effective good better general universal modern ops operation ' +
  'project cycle session mode principal staff'

/** As a name's last word these say who does the job. Anywhere else, or in the plural, they are what it is done to. */
export const DOERS = ['agent', 'helper', 'skill', 'command']
/** This many names with one first word are a family, and the word is its brand. */
const SMALLEST_FAMILY = 3

/**
 * A name is that of the job, that of a `wider` one, or `vague`: a codename of one word, or nothing but words that go
 * with the job, such as "respond".
 */
type Fit = 'named' | 'wider' | 'vague'

interface NamedJob {
  slug: string
  intent: Intent
  /** The terms that a name for this job may hold. */
  terms: Set<string>
  /** The intent's `does`, as one pattern. */
  does: string
}

export interface Title {
  job: NamedJob
  fit: Fit
  terms: string[]
}

export interface Lexicon {
  jobs: NamedJob[]
  /** By their first term. */
  titles: Map<string | undefined, Title[]>
  general: Set<string>
  /** Every term that names some job. */
  ofJobs: Set<string>
  findStacks: TagFinder
  findTopics: TagFinder
  isBrand(word: string, name: string): boolean
  isEntryName(word: string): boolean
  stacksOf(key: string): string[]
  plugins: Map<string | undefined, Entry[]>
  catalog: Catalog
}

export const stem = (word: string): string => knownTermOf(word) || word
export const stems = (words = ''): string[] => words.split(' ').map(stem)

export function lexiconOf(entries: Entry[], tags: Edge[], catalog: Catalog): Lexicon {
  const titles = Object.entries(catalog.intents).flatMap(([slug, intent]) => {
    const { names, wider = [], companions } = intent
    const job = { slug, intent, does: intent.does.join('|'), terms: new Set(stems([...names, companions].join(' '))) }
    const titled = (fit: Fit, name: string): Title => ({ job, fit, terms: stems(name) })
    return [...names.map((name) => titled('named', name)), ...wider.map((name) => titled('wider', name))]
  })
  const jobs = [...new Set(titles.map(({ job }) => job))]
  const firstWords = once(() => countsOf(entries.map(({ name }) => name.split(/[-_.:]/, 1)[0])))
  const names = new Set(entries.map(({ name }) => name))
  return {
    jobs,
    titles: groupBy(titles, ({ terms }) => terms[0]),
    general: new Set(stems(GENERAL)),
    ofJobs: new Set(jobs.flatMap(({ terms }) => [...terms])),
    findStacks: tagFinder(catalog.stacks),
    findTopics: tagFinder(catalog.topics),
    isBrand: (word, name) => name.startsWith(word) && (firstWords().get(word) ?? 0) >= SMALLEST_FAMILY,
    isEntryName: (word) => word.includes('-') && names.has(word),
    stacksOf: stackLookup(tags),
    plugins: groupBy(entries, ({ plugin }) => plugin),
    catalog,
  }
}

export const wordsIn = (name: string): string[] => name.toLowerCase().match(/[a-z\d]+|[^\0-~]+/g) ?? []

/** The jobs that a name proposes. */
export function titlesOf(words: string[], lexicon: Lexicon): Title[] {
  const { titles, jobs } = lexicon
  const terms = words.map(stem)
  const found = terms
    .flatMap((term) => titles.get(term) ?? [])
    .filter((title) => title.terms.every((term) => terms.includes(term)))
  const telling = jobTermsOf(words, terms, lexicon)
  const isOneWord = found.length === 0 && words.length === 1
  if (telling.length === 0 && !isOneWord) return found
  for (const job of jobs) {
    const isOfJob = telling.length > 0 && telling.every((term) => job.terms.has(term))
    if (isOfJob || isOneWord) found.push({ job, fit: 'vague', terms: isOfJob ? telling : terms })
  }
  return found
}

/** A name's terms without its brand and its general words, or none if one of them belongs to no job. */
function jobTermsOf(words: string[], terms: string[], { general, ofJobs, isBrand }: Lexicon): string[] {
  const isKnown = (term: string): boolean => general.has(term) || ofJobs.has(term)
  if (!terms.every((term, at) => at === 0 || isKnown(term))) return []
  const own = words.length > 1 && isBrand(words[0] ?? '', words.join('-')) ? terms.slice(1) : terms
  return own.every(isKnown) ? own.filter((term) => !general.has(term)) : []
}
