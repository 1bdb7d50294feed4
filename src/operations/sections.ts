import { colors, lines, table } from '../base/terminal.ts'
import { oneLine, plural } from '../base/text.ts'
import type { Relation } from '../features/contracts/relations.ts'
import type { Signature } from '../features/contracts/signature.ts'
import type { Values } from '../features/contracts/values.ts'
import type { Attachment } from '../features/runbooks/attachments.ts'

/** A table of other people's text, under a heading if one is given. Nothing where there are no rows. */
export function section(heading: string, rows: (string | number | undefined)[][]): string {
  const cells = rows.map((row) => row.map((cell) => oneLine(String(cell ?? ''))))
  return rows.length > 0 ? lines(heading && colors.bold(heading), table(cells, heading && '  ')) : ''
}

export function signatureRow({ id, version, lifecycle, input, output }: Signature): (string | undefined)[] {
  return [id, version, lifecycle, `${input.join(' + ') || '()'} → ${output.join(' + ') || '()'}`]
}

export function relationsSection(relations: Relation[]): string {
  const rows = relations.map(({ type, direction, target, origin }) => [
    direction === 'out' ? '→' : '←',
    type,
    origin,
    target,
  ])
  return section('Relations', rows)
}

export function valuesSection(heading: string, { values, warnings }: Values): string {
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
