import type { Static } from '@sinclair/typebox'
import * as Type from '@sinclair/typebox'
import builtIn from '../../catalog/conditions.json' with { type: 'json' }
import intents from '../../catalog/intents.json' with { type: 'json' }
import stacks from '../../catalog/stacks.json' with { type: 'json' }
import topics from '../../catalog/topics.json' with { type: 'json' }
import { unique } from '../base/collections.ts'
import { digestOf } from '../base/hash.ts'
import { didYouMean } from '../base/nearest.ts'
import { oncePerObject } from '../base/once.ts'
import { CLOSED, dictionary, oneOf } from '../base/schema.ts'
import type { Problem } from '../entry/entry.ts'
import type { Source } from './salvage.ts'

const STACK_KINDS = ['language', 'framework', 'tool'] as const

const SLUG = '^[a-z0-9][a-z0-9-]{0,39}$'
/** At most four words. */
const NAME = '^[\\p{L}\\p{N}.#+/_-]+(?: [\\p{L}\\p{N}.#+/_-]+){0,3}$'
const GLOB_TEXT = '[\\p{L}\\p{N} .@#+_?-]*'
const GLOB_PART = `${GLOB_TEXT}(?:\\*${GLOB_TEXT})?`
const ALTERNATIVES = `(?:\\{[\\p{L}\\p{N}.,_-]+\\}${GLOB_TEXT})?`
/** One `*` in each part, and one `**` and one `{a,b}` in all: a cloned repo's glob cannot make a hook backtrack. */
const GLOB = `^(?=.{1,80}$)(?!.*\\*\\*.*\\*\\*)(?:(?:\\*\\*|${GLOB_PART})/){0,3}(?=.)${GLOB_PART}${ALTERNATIVES}$`

const texts = (pattern: string, maxLength: number, description: string) =>
  Type.Array(Type.String({ pattern, maxLength }), { maxItems: 30, description })

const shared = {
  description: Type.String({ maxLength: 200 }),
  words: texts(NAME, 40, 'Names by which a prompt or a skill names it, in any letter case.'),
}

export const TopicSchema = Type.Object(shared, CLOSED)
export type Topic = Static<typeof TopicSchema>

export const StackSchema = Type.Object(
  {
    ...shared,
    kind: oneOf(STACK_KINDS),
    properNouns: Type.Optional(texts(NAME, 40, 'Names that are also everyday words, spelled as the name: Go, Spring.')),
    lookalikes: Type.Optional(texts(NAME, 40, 'Phrases that hold its name and mean something else: spring cleaning.')),
    language: Type.Optional(texts(SLUG, 40, 'The languages that a framework or tool belongs to.')),
    implies: Type.Optional(texts(SLUG, 40, 'Stacks that every repo with this one has too.')),
    files: Type.Optional(texts(GLOB, 80, 'Globs of files or folders that show it, with at most one * in each part.')),
    dependencies: Type.Optional(texts('^[\\w@./-]+$', 100, 'Package names in a manifest that show it.')),
  },
  CLOSED,
)
export type Stack = Static<typeof StackSchema>

export const BUILT_IN_TOPICS: Record<string, Topic> = topics

/** A JSON import widens `kind` to any string. */
export const BUILT_IN_STACKS: Record<string, Stack> = Object.fromEntries(
  Object.entries(stacks).map(([slug, stack]) => [
    slug,
    { ...stack, kind: STACK_KINDS.find((kind) => kind === stack.kind) ?? 'tool' },
  ]),
)

/** A kind of failure. Where an output shows several, the one that comes first in the catalog is the cause. */
export interface Condition {
  description: string
  /** Its name in a hint. Users' conditions have none, since a cloned repo must not put words there. */
  label?: string
  /** The conditions whose fixers also serve this one, if an output shows them too. */
  broader?: string[]
  /** Set where no language is at fault, as in a merge conflict. */
  languageless?: boolean
  /** Templates of output lines that show it, by the language whose tools print them, or under `any`. */
  signs?: Record<string, string[]>
  /** Looser templates, which count only when the command is a tool for this job. */
  hints?: string[]
  /** Plain text that shows it: all that users may give, since a pattern could hang a hook. */
  literals?: string[]
  /** Patterns for the words that name it before "error" or "failure" in a skill's description. */
  subjects?: string[]
  /** Patterns for whole phrases that name it there. */
  problems?: string[]
}

const BUILT_IN_CONDITIONS: Record<string, Condition> = builtIn

const ConditionAdditionSchema = Type.Object(
  {
    description: Type.String({ maxLength: 200 }),
    output: Type.Array(Type.String({ minLength: 4, maxLength: 200 }), {
      minItems: 1,
      maxItems: 20,
      description: 'The condition holds when a failed command prints any of these. Plain text; case matters.',
    }),
  },
  CLOSED,
)

function conditionFrom({ description, output }: Static<typeof ConditionAdditionSchema>): Condition {
  return { description, literals: output }
}

/** A kind of everyday work that people ask for. Users cannot add one, since the prompt classifier is trained on them. */
export interface Intent {
  description: string
  /** Completes "if this request is about: …". */
  label: string
  /** The intent whose entries stand in where none serves this one. */
  broader?: string
  /** What an entry for this job is called. The words of one count in any order and form. */
  names: string[]
  /** What an entry for a wider job is called. It serves this one only if its description names it. */
  wider?: string[]
  /** Words that may stand beside those without changing the job. */
  companions: string
  /** The stacks of kind `tool` that are means to this job. Any other tool makes an entry a specialist. */
  tools?: string[]
  /** Patterns, in lower case, for the phrases with which a description names the job. */
  does: string[]
  /** A looser pattern, which is enough to bear out one of the `names`. */
  about?: string
  /** A pattern for what shows, in a description's opening, that the name means another job. */
  not?: string
  /** Verbs that show the same if the description opens with one alone: "Search the docs" is not writing them. */
  otherVerbs?: string
  /** A pattern for the name of an entry that does more than the job, or only a part of it. */
  partly?: string
  /** A pattern for "name: opening" of one that does the job in one way only, and so suits fewer requests. */
  oneWay?: string
}

export const INTENTS: Record<string, Intent> = intents

/** The closed vocabulary, by slug. */
export interface Catalog {
  topics: Record<string, Topic>
  stacks: Record<string, Stack>
  conditions: Record<string, Condition>
  intents: Record<string, Intent>
}

const SLUGS = { propertyNames: { pattern: SLUG }, maxProperties: 200 }

export const CatalogAdditionsSchema = Type.Object(
  {
    topics: Type.Optional(dictionary(TopicSchema, SLUGS)),
    stacks: Type.Optional(dictionary(StackSchema, SLUGS)),
    conditions: Type.Optional(dictionary(ConditionAdditionSchema, SLUGS)),
  },
  CLOSED,
)
export type CatalogAdditions = Static<typeof CatalogAdditionsSchema>

/** A later addition replaces an earlier or built-in slug. */
export function catalogWith(additions: CatalogAdditions[] = []): Catalog {
  const catalog = {
    topics: { ...BUILT_IN_TOPICS },
    stacks: { ...BUILT_IN_STACKS },
    conditions: { ...BUILT_IN_CONDITIONS },
    intents: INTENTS,
  }
  for (const { topics, stacks, conditions = {} } of additions) {
    Object.assign(catalog.topics, topics)
    Object.assign(catalog.stacks, stacks)
    for (const [slug, addition] of Object.entries(conditions)) catalog.conditions[slug] = conditionFrom(addition)
  }
  return catalog
}

/** Where a file's own stacks name a stack that the whole catalog lacks. */
export function unknownSlugs({ stacks = {} }: CatalogAdditions, source: Source, catalog: Catalog): Problem[] {
  const slugs = Object.keys(catalog.stacks)
  const known = { language: slugs.filter((slug) => catalog.stacks[slug]?.kind === 'language'), implies: slugs }
  return Object.entries(stacks).flatMap(([added, stack]) =>
    (['language', 'implies'] as const).flatMap((field) =>
      (stack[field] ?? []).flatMap((slug, at): Problem[] => {
        if (known[field].includes(slug)) return []
        const kind = field === 'language' ? 'language' : 'stack'
        const message = (): string =>
          `Unknown ${kind} "${slug}" in "${field}" of the stack "${added}".${didYouMean(slug, known[field])}`
        return source.problemAt(['catalog', 'stacks', added, field, at], 'invalid-settings', message)
      }),
    ),
  )
}

/** What naming a stack also names: Django names Python. */
export function broaderStacks(slug: string, { stacks }: Catalog): string[] {
  const { language = [], implies = [] } = stacks[slug] ?? {}
  return unique([...implies, ...language])
}

/** A Django skill is a Python skill too, and so narrower than one, not its sibling. */
export function withFoundations(slugs: string[], catalog: Catalog): string[] {
  // A set's loop also visits what is added to it, once, so a user's stacks may imply each other.
  const all = new Set(slugs)
  for (const slug of all) for (const foundation of broaderStacks(slug, catalog)) all.add(foundation)
  return [...all]
}

/** The languages in which a stack is used: itself, if it is one. */
export function languagesOf(slug: string, { stacks }: Catalog): string[] {
  const { kind, language = [], implies = [] } = stacks[slug] ?? {}
  return kind === 'language' ? [slug, ...implies] : language
}

/** The language at the root of a stack, or the stack itself: React, TypeScript and JavaScript are one family. */
export function familyOf(slug: string, stacks: Record<string, Stack>): string {
  const stack = stacks[slug]
  return (stack?.kind === 'language' ? stack.implies?.[0] : stack?.language?.[0]) ?? slug
}

/** Tells catalogs apart, for what is derived from one and kept between runs. */
export const catalogDigest = oncePerObject((catalog: Catalog): string => digestOf(JSON.stringify(catalog)))
