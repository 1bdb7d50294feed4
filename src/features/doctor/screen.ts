import { groupBy, unique } from '../../base/collections.ts'
import { colors, SEVERITY_COLORS } from '../../base/terminal.ts'
import { oneLine, shorten } from '../../base/text.ts'
import type { Place } from '../../claude/place.ts'
import { type Finding, RULES } from './rules.ts'

const WIDTH = 110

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

/** How many findings of a rule are spelled out, and how many more are named, before `--all` is needed. */
const ROOM = { error: { full: 3, named: 60 }, warning: { full: 2, named: 10 }, note: { full: 0, named: 0 } }
/** A message quotes other people's text, of any length. */
const LONGEST_MESSAGE = 600

/** One block for each rule. Unless `isWhole`, notes get one line and long groups are cut. */
export function findingsText(findings: Finding[], place: Place, isWhole: boolean): string {
  const blocks = groupsOf(findings).map((group) => blockOf(group, place, isWhole))
  return blocks
    .map((block) => (block.includes('\n') ? `${block}\n` : block))
    .join('\n')
    .trimEnd()
}

export function isCut(findings: Finding[]): boolean {
  return groupsOf(findings).some((group) => group.some(({ severity }, at) => at >= ROOM[severity].full))
}

function groupsOf(findings: Finding[]): Finding[][] {
  return [...groupBy(findings, ({ severity, rule }) => `${severity} ${rule}`).values()]
}

function blockOf(group: Finding[], place: Place, isWhole: boolean): string {
  const [first] = group
  if (!first) return ''
  const { severity, rule } = first
  const count = group.length > 1 ? ` (${group.length})` : ''
  const heading = `${SEVERITY_COLORS[severity](severity.padEnd(7))} ${colors.bold(RULES[rule]?.title ?? rule)}${count}  ${colors.dim(`[${rule}]`)}`
  const { full, named } = isWhole
    ? { full: group.length, named: 0 }
    : ROOM[RULES[rule]?.isSpelledOut ? 'warning' : severity]
  if (full === 0) return heading

  // One of each fix comes first, so that the cut does not hide a different remedy.
  const byFix = [...groupBy(group, ({ fix }) => fix).values()]
  const shown = (isWhole ? byFix.flat() : unique([...byFix.flatMap((same) => same.slice(0, 1)), ...group])).slice(
    0,
    full,
  )
  const lines = [...groupBy(shown, ({ fix }) => fix)].flatMap(([fix, same]) => [
    `  ${colors.cyan('Fix:')} ${tidy(fix, place)}`,
    ...same.flatMap(({ path, line, message }) => [
      `    ${tidy(path, place)}${line ? `:${line}` : ''}`,
      `      ${shorten(tidy(message, place), LONGEST_MESSAGE)}`,
    ]),
  ])
  const others = group.filter((finding) => !isWhole && !shown.includes(finding))
  const names = others.map(({ id, path }) => oneLine(id ?? tidy(path, place)))
  return [heading, ...lines, ...(names.length > 0 ? [nameList('Also:', unique(names), named, '  ')] : [])].join('\n')
}
