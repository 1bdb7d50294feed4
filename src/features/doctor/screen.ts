import { oneLine } from '../../base/text.ts'
import type { Place } from '../../claude/place.ts'

const WIDTH = 110

export const grouped = (count: number): string => count.toLocaleString('en-US')

/** Someone else's text as one line, with paths made short. Commands, which stand in backticks, stay as they are. */
export function tidy(text: string, { project, home }: Place): string {
  const shortened = (part: string): string =>
    [
      [project, ''],
      [home, `~/`],
    ].reduce(
      (rest, [folder = '', short]) =>
        folder.length > 1 ? ` ${rest}`.replaceAll(` ${folder}/`, ` ${short}`).slice(1) : rest,
      part,
    )
  return text
    .split('`')
    .map((part, at) => (at % 2 === 0 ? shortened(part) : part))
    .join('`')
    .replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ')
}

/** Names with commas between them, over as many lines as they need. */
export function nameList(label: string, names: string[], most: number, indent: string, hang = 1): string {
  const rest = names.length > most ? [`and ${names.length - most} more`] : []
  const words = [...names.slice(0, most).map(oneLine), ...rest]
  const lines = [`${indent}${label}`]
  for (const [at, word] of words.entries()) {
    const item = ` ${word}${at < words.length - 1 ? ',' : ''}`
    const line = lines.pop() ?? ''
    lines.push(...(line.length + item.length > WIDTH ? [line, indent + ' '.repeat(hang) + item] : [line + item]))
  }
  return lines.join('\n')
}

export function ago(time: number): string {
  const minutes = (time - Date.now()) / 60_000
  const format = new Intl.RelativeTimeFormat('en')
  if (minutes > -1) return 'just now'
  if (minutes > -90) return format.format(Math.round(minutes), 'minute')
  return minutes > -48 * 60
    ? format.format(Math.round(minutes / 60), 'hour')
    : format.format(Math.round(minutes / 1440), 'day')
}
