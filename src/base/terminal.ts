import picocolors from 'picocolors'

/** Off where output is not a terminal, and under NO_COLOR. */
export const colors = picocolors.createColors(Boolean(globalThis.process?.stdout.isTTY) && !process.env.NO_COLOR)

export const SEVERITY_COLORS = { error: colors.red, warning: colors.yellow, note: colors.dim }

// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes start with the escape character
const COLOR_CODE = /\x1b\[\d{1,2}m/g

/** Aligns columns. The last one is not padded, so put long text there. */
export function table(rows: (string | number)[][], indent = ''): string {
  const cells = rows.map((row) => row.map(String))
  const widthOf = (cell: string): number => cell.replace(COLOR_CODE, '').length
  const widths: number[] = []
  for (const row of cells)
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, widthOf(cell))
  const pad = (cell: string, column: number): string => cell + ' '.repeat((widths[column] ?? 0) - widthOf(cell))
  return cells.map((row) => `${indent}${row.map(pad).join('  ')}`.trimEnd()).join('\n')
}

/** Other people's text reaches the terminal through here: of all control codes, only lines, tabs and colours pass. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}(?:\[\d{1,2}m)?|[\u202a-\u202e\u2066-\u2069]/gu, (code) =>
    /^[\n\t]/.test(code) || (code.length > 1 && code[0] === '\x1b' && colors.isColorSupported) ? code : '',
  )
}

/** Quotes an argument for a POSIX shell where it needs that. */
export function shellWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`
}

type Part = string | false | undefined

/** This and `paragraphs` leave out the parts that are empty. */
export function lines(...parts: Part[]): string {
  return parts.filter(Boolean).join('\n')
}

export function paragraphs(...parts: Part[]): string {
  return parts.filter(Boolean).join('\n\n')
}

/** The line under a list that was cut, if it was. */
export function andMore(hidden: number): string[] {
  return hidden > 0 ? [colors.dim(`  and ${hidden} more (--json lists all)`)] : []
}
