import * as Type from '@sinclair/typebox'
import { colors, lines, table } from '../base/terminal.ts'
import { oneLine, plural } from '../base/text.ts'
import type { Signature, SkillRelation } from '../features/contracts/skills.ts'
import type { LayeredValues } from '../features/contracts/values.ts'
import type { Attachment } from '../features/runbooks/attachments.ts'

/** A table of other people's text, under a heading if one is given. Nothing where there are no rows. */
export function section(heading: string, rows: (string | number | undefined)[][]): string {
  const cells = rows.map((row) => row.map((cell) => oneLine(String(cell ?? ''))))
  return rows.length > 0 ? lines(heading && colors.bold(heading), table(cells, heading && '  ')) : ''
}

export function signatureRow({ id, version, lifecycle, input, output }: Signature): (string | undefined)[] {
  return [id, version, lifecycle, `${input.join(' + ') || '()'} → ${output.join(' + ') || '()'}`]
}

export function relationsSection(relations: SkillRelation[]): string {
  const rows = relations.map(({ type, direction, target, origin }) => [
    direction === 'out' ? '→' : '←',
    type,
    origin,
    target,
  ])
  return section('Relations', rows)
}

export function valuesSection(heading: string, { values, warnings }: LayeredValues): string {
  const rows = values.map(({ name, value, from, scope }) => [
    name,
    scope ? `${from} (${scope})` : from,
    JSON.stringify(value),
  ])
  return lines(section(heading, rows), ...warnings.map((warning) => colors.yellow(`warning: ${oneLine(warning)}`)))
}

export const attachmentsSection = (attachments: Attachment[]): string =>
  section(
    'Attachments',
    attachments.map(({ name, bytes }) => [name, plural(bytes, 'byte')]),
  )

/** Keeps an answer to a few thousand tokens. */
const DEFAULT_LIMIT = 50

export const limit = Type.Optional(
  Type.Integer({ minimum: 1, description: `The most to list (default ${DEFAULT_LIMIT}).` }),
)

export const firstOf = <T>(items: T[], most = DEFAULT_LIMIT): T[] => items.slice(0, most)

export function rest(shown: unknown[], total: number): string {
  return total > shown.length ? `… and ${total - shown.length} more. Raise --limit to see them.` : ''
}
