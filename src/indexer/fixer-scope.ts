import { unique } from '../base/collections.ts'
import type { Entry } from '../host/inventory.ts'
import type { Need } from '../suggest/failure/records.ts'
import { LANGUAGES } from './failure-rules.ts'
import type { IndexInput } from './input.ts'

/** The failures that a fixer is meant for. */
export interface FixerScope {
  /** Empty if it serves every language. */
  languages: string[]
  needs: Need[]
}

/** Words of a name that say what a fixer does or how, and so do not narrow what it is for. */
const ROLE_WORD = new RegExp(
  `^(?:${[
    'fix|resol|debug|troublesh|diagnos|repair|recover|investigat|analy|triag|doctor|detective|hunt|solv|heal|root|cause',
    'build|compil|type|typing|lint|test|check|error|fail|issue|problem|bug|crash|runtime|exception|conflict|broken',
    'dependenc|deps|package|module|database|db|migration|container|merg|rebas|push|port|memory|oom|stack|trace',
    'systematic|smart|auto|quick|structured|scientific|deep|general|parallel|expert|specialist|pro$|master|engineer',
    'agent|assistant|helper|skill|guide|pattern|workflow|strateg|manage|version|tool|practice|best|code|dev|run',
    'and$|the$|for$|with$|to$|of$',
  ].join('|')})`,
)

function wordsOf(text: string): string[] {
  return text
    .toLowerCase()
    .replaceAll('c++', 'cpp')
    .replaceAll('c#', 'csharp')
    .split(/[^a-z0-9]+/)
    .filter(Boolean)
}

function languageNamed(word: string): string[] {
  return LANGUAGES.filter(({ slug, aliases }) => slug === word || aliases?.includes(word)).map(({ slug }) => slug)
}

/**
 * Tags give the languages and frameworks. A name narrows them further: a `torch-debugger` is for failures that show
 * "torch", whether or not the catalog knows such a stack.
 */
export function scopeOf(entry: Entry, isDeclared: boolean, { graph, catalog }: IndexInput): FixerScope {
  const tags = graph.tags(entry.key, 'stack')
  const tools = tags.filter((slug) => catalog.stacks[slug]?.kind !== 'language')
  const tagged = tags.flatMap((slug) => (tools.includes(slug) ? (catalog.stacks[slug]?.language ?? []) : slug))
  const anyOf = (stacks: string[]): Need[] => (stacks.length > 0 ? [{ stacks, words: stacks }] : [])
  if (isDeclared) return { languages: unique(tagged), needs: anyOf(tools) }

  const name = wordsOf(entry.name)
  const described = wordsOf(entry.description)
  const named = name.flatMap(languageNamed)
  // "Go" and "net" are everyday words, so a description counts only with a language's full name.
  const mentioned = LANGUAGES.filter(({ slug }) => slug.length > 2 && described.includes(slug)).map(({ slug }) => slug)
  const squeezed = described.join('')
  const subjects = name.filter(
    (word) => squeezed.includes(word) && !ROLE_WORD.test(word) && languageNamed(word).length === 0,
  )
  return {
    languages: unique([named, tagged, mentioned].find((languages) => languages.length > 0) ?? []),
    // A language's own fixer stays one when it also knows some frameworks.
    needs: [...subjects.flatMap((word) => anyOf([word])), ...(named.length + subjects.length > 0 ? [] : anyOf(tools))],
  }
}
