import { unique } from '../../../base/collections.ts'
import type { Catalog } from '../../../graph/catalog.ts'

/** The languages in which a stack is used: itself, if it is one. */
export function languagesOf(slug: string, { stacks }: Catalog): string[] {
  const { kind, language = [], implies = [] } = stacks[slug] ?? {}
  return kind === 'language' ? [slug, ...implies] : language
}

/** What naming a stack also names: Django names Python. */
export function broaderStacks(slug: string, { stacks }: Catalog): string[] {
  const { language = [], implies = [] } = stacks[slug] ?? {}
  return unique([...implies, ...language])
}
