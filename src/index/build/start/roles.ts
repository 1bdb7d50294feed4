import { unique } from '../../../base/collections.ts'
import type { Entry } from '../../../entry/entry.ts'
import { type TagFinder, tokensOf } from '../../../graph/infer/phrases.ts'

/** The kinds of work that every repo of a stack has, with how often each comes up and the words that name it. */
const ROLES: [role: string, score: number, words: string][] = [
  ['testing', 0.85, 'test tests testing tdd pytest rspec phpunit unit'],
  ['style', 0.8, 'style standards conventions idioms idiomatic naming'],
  ['review', 0.75, 'review reviewer'],
  ['security', 0.7, 'security secure safety auth'],
  ['structure', 0.65, 'architecture architect structure layout design'],
  ['errors', 0.6, 'error errors handling exceptions'],
  ['interface', 0.6, 'ui frontend components component hooks styling'],
  ['routing', 0.6, 'router routing navigation'],
  ['backend', 0.55, 'api backend server rest'],
  ['performance', 0.55, 'performance perf optimization optimizing optimize tuning'],
  ['concurrency', 0.55, 'concurrency async coroutines'],
  ['data', 0.5, 'data fetching state database orm models queries query schema'],
  ['types', 0.5, 'types typing generics'],
  ['debugging', 0.45, 'debug debugging debugger troubleshooting'],
  ['checks', 0.4, 'verification lint linting refactoring documentation'],
  ['build', 0.3, 'build resolver fixer fix'],
]
const ROLE_OF = new Map(
  ROLES.flatMap(([role, score, words]) => words.split(' ').map((word) => [word, { role, score }])),
)

/** Words that do not narrow what an entry is for. */
const GENERAL = new Set(
  (
    'patterns pattern best practices practice guide guidelines overview basics fundamentals core essentials ' +
    'developer development dev pro expert specialist engineer helper agent .agent skill code coding project app apps ' +
    'modern clean effective advanced runtime run write writing building analyzing using use and with for in the to'
  ).split(' '),
)
/** Work that is done once, and whose need the repo's files do not show. */
const ONE_OFF =
  /(?:^|[^a-z])(?:migrat|upgrad|moderniz|conver[ts]|setup|install|init\b|scaffold|publish|legacy|new\b)|-to-/i
const EXTRA_ROLE_COST = 0.15
const SPECIALIST_SCORE = 0.15

export interface Role {
  role: string
  score: number
  /** `special` is one corner of the stack; `niche` is a one-off job or another product. */
  reach: 'everyday' | 'special' | 'niche'
}

/** Read from what is left of an entry's name without its stacks. */
export function roleOf({ name, description }: Entry, findStacks: TagFinder): Role {
  const stackWords = findStacks(name).flatMap(({ text }) => tokensOf(text))
  const words = tokensOf(name).filter(
    (word) => ROLE_OF.has(word) || !(GENERAL.has(word) || stackWords.includes(word) || /^v?\d+$/.test(word)),
  )
  const unknown = words.filter((word) => !ROLE_OF.has(word))
  if (unknown.length > 0) {
    const isNiche = ONE_OFF.test(name) || unknown.some((word) => isProductName(word, description))
    return { role: unknown.join(' '), score: SPECIALIST_SCORE, reach: isNiche ? 'niche' : 'special' }
  }
  const [narrowest, ...others] = unique(words.flatMap((word) => ROLE_OF.get(word)?.role ?? []))
    .flatMap((role) => ROLES.filter(([candidate]) => candidate === role))
    .sort((a, b) => a[1] - b[1])
  if (!narrowest) return { role: 'overview', score: 1, reach: 'everyday' }
  return { role: narrowest[0], score: narrowest[1] - others.length * EXTRA_ROLE_COST, reach: 'everyday' }
}

/** Prose writes a product with a capital, a digit, or as part of a path or of code. */
function isProductName(word: string, description: string): boolean {
  const spelling = word.replace(/[.+]/g, '\\$&')
  const uses = [...description.matchAll(new RegExp(`(.{0,2})\\b(${spelling})\\b(.?)`, 'gi'))]
  return (
    /\d/.test(word) ||
    uses.some(
      ([, before = '', used, after]) =>
        /[/`]$/.test(before) || after === '/' || (used !== word && /[\w,] $|\($/.test(before)),
    )
  )
}
