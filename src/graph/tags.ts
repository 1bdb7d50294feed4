import { type Static, Type } from '@sinclair/typebox'
import stacks from '../../catalog/stacks.json' with { type: 'json' }
import topics from '../../catalog/topics.json' with { type: 'json' }
import { CLOSED, oneOf } from '../base/schema.ts'

const STACK_KINDS = ['language', 'framework', 'tool'] as const

export const SLUG = '^[a-z0-9][a-z0-9-]{0,39}$'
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
