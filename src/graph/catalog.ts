import { type Static, Type } from '@sinclair/typebox'
import { didYouMean } from '../base/nearest.ts'
import { CLOSED, dictionary } from '../base/schema.ts'
import type { Problem } from '../host/inventory.ts'
import { BUILT_IN_CONDITIONS, type Condition, ConditionAdditionSchema, conditionFrom } from './conditions.ts'
import type { Source } from './salvage.ts'
import { BUILT_IN_STACKS, BUILT_IN_TOPICS, SLUG, type Stack, StackSchema, type Topic, TopicSchema } from './tags.ts'

/** The closed vocabulary, by slug. */
export interface Catalog {
  topics: Record<string, Topic>
  stacks: Record<string, Stack>
  conditions: Record<string, Condition>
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
        const message = `Unknown ${kind} "${slug}" in "${field}" of the stack "${added}".${didYouMean(slug, known[field])}`
        const line = source.lineOf('catalog', 'stacks', added, field, at)
        return [{ rule: 'invalid-settings', severity: 'error', path: source.path, line, message }]
      }),
    ),
  )
}
