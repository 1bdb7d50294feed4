import { oneLine } from '../../../base/text.ts'

/** Someone else's text, such that it can end no cell and start no link, image, tag, code span or marker of ours. */
export function escaped(text: string): string {
  return oneLine(text)
    .replace(/[\\`*_[\]|~$]/g, '\\$&')
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
}

/** `path` is relative, with forward slashes. */
export function link(text: string, path: string): string {
  const target = path.split('/').map(encodeURIComponent).join('/')
  return `[${escaped(text)}](${target.replaceAll('(', '%28').replaceAll(')', '%29')})`
}

/** Cells are Markdown already. A column that is empty throughout is left out. */
export function tableLines(rows: Record<string, string>[]): string[] {
  const columns = Object.keys(rows[0] ?? {}).filter((column) => rows.some((row) => row[column]))
  if (columns.length === 0) return ['None.']
  const line = (cells: (string | undefined)[]): string => `| ${cells.join(' | ')} |`
  return [line(columns), line(columns.map(() => '---')), ...rows.map((row) => line(columns.map((name) => row[name])))]
}
