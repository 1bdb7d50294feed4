import { andMore, colors, table } from '../../base/terminal.ts'
import { oneLine } from '../../base/text.ts'
import { dayOf } from '../../base/time.ts'
import type { UsedEntry } from './standing.ts'

export type Row = (string | number)[]

const MOST_ROWS = 10

/** This and `listing` give nothing where there is nothing to show. */
export function section(title: string, columns: string[], rows: Row[], most = MOST_ROWS): string {
  if (rows.length === 0) return ''
  const cells = [columns, ...rows.slice(0, most)].map((row) => row.map((cell) => oneLine(String(cell))))
  const [head = '', ...body] = table(cells, '  ').split('\n')
  return [colors.bold(title), colors.dim(head), ...body, ...andMore(rows.length - most)].join('\n')
}

export function listing(title: string, items: string[]): string {
  if (items.length === 0) return ''
  const lines = items.slice(0, MOST_ROWS).map((item) => `  ${item}`)
  return [colors.bold(title), ...lines, ...andMore(items.length - MOST_ROWS)].join('\n')
}

export function usesSection(title: string, entries: UsedEntry[]): string {
  const rows = entries.map(({ key, uses, sessions, lastUsedAt }) => [key, uses, sessions, dayOf(lastUsedAt)])
  return section(title, ['entry', 'uses', 'sessions', 'last use'], rows)
}
