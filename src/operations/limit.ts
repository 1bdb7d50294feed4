import { Type } from '@sinclair/typebox'

/** Keeps an answer to a few thousand tokens. */
const DEFAULT_LIMIT = 50

export const limit = Type.Optional(
  Type.Integer({ minimum: 1, description: `The most to list (default ${DEFAULT_LIMIT}).` }),
)

export const firstOf = <T>(items: T[], most = DEFAULT_LIMIT): T[] => items.slice(0, most)

export function rest(shown: unknown[], total: number): string {
  return total > shown.length ? `… and ${total - shown.length} more. Raise --limit to see them.` : ''
}
