import { unique } from '../../../base/collections.ts'
import type { Entry } from '../../../entry/entry.ts'
import type { Stack } from '../../../graph/catalog.ts'
import type { Need } from '../../../suggest/failure/records.ts'
import { hasWord } from '../../../suggest/failure/signs.ts'
import type { IndexInput } from '../routable.ts'

/** The failures that a fixer is meant for. */
export interface FixerScope {
  /** Empty if it serves every language. */
  languages: string[]
  needs: Need[]
}

const LONGEST_DESCRIPTION = 2000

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

type SluggedStack = Stack & { slug: string }

function namesOf({ slug, words, properNouns = [] }: SluggedStack): string[] {
  return unique([slug, ...words, ...properNouns].map((name) => name.toLowerCase()))
}

/** A package's name alone can be an everyday word, so it counts as part of a path in a stack trace. */
function needOf(tools: SluggedStack[]): Need {
  const paths = tools.flatMap(({ dependencies = [] }) =>
    dependencies.flatMap((name) => [`packages/${name}`, `modules/${name}`]),
  )
  return { stacks: tools.map(({ slug }) => slug), words: [...tools.flatMap(namesOf), ...paths] }
}

function scopeOfStacks(stacks: SluggedStack[]): FixerScope {
  const tools = stacks.filter(({ kind }) => kind !== 'language')
  const ofTools = tools.flatMap(({ language = [] }) => language)
  const languages = stacks.filter(({ kind }) => kind === 'language').map(({ slug }) => slug)
  // Among other languages, a tool is one example and not the subject.
  const isForTools = tools.length > 0 && (ofTools.length === 0 || languages.every((slug) => ofTools.includes(slug)))
  return { languages: unique([...languages, ...ofTools]), needs: isForTools ? [needOf(tools)] : [] }
}

/**
 * An inferred fixer is held to every hint of a speciality, as the wrong specialist is worse than none. Stacks in its
 * name come before those in its tags and description, and a `quill-debugger` is for failures that show "quill",
 * whether or not the catalog knows such a stack.
 */
export function scopeOf(entry: Entry, isDeclared: boolean, { graph, catalog }: IndexInput): FixerScope {
  const known = Object.entries(catalog.stacks).map(([slug, stack]) => ({ ...stack, slug }))
  const tags = graph.tags(entry.key, 'stack')
  if (isDeclared) return scopeOfStacks(known.filter(({ slug }) => tags.includes(slug)))

  const name = entry.name.toLowerCase().split(/[^\p{L}\p{N}]+/u)
  const spacedName = name.join(' ')
  const description = entry.description.slice(0, LONGEST_DESCRIPTION)
  const lowered = description.toLowerCase()
  const named = known.filter((stack) => namesOf(stack).some((word) => hasWord(spacedName, word)))
  const isMentioned = ({ slug, words, properNouns = [] }: SluggedStack): boolean =>
    tags.includes(slug) ||
    words.some((word) => hasWord(lowered, word)) ||
    properNouns.some((noun) => hasWord(description, noun))
  const { languages, needs } = scopeOfStacks(named.length > 0 ? named : known.filter(isMentioned))

  const stackWords = named.flatMap(namesOf).flatMap((words) => words.split(/[ -]/))
  const squeezed = lowered.replace(/[^\p{L}\p{N}]/gu, '')
  const subjects = name.filter(
    (word) => word && squeezed.includes(word) && !ROLE_WORD.test(word) && !stackWords.includes(word),
  )
  return { languages, needs: [...needs, ...subjects.map((word) => ({ stacks: [], words: [word] }))] }
}
