import { groupBy, unique } from '../../base/collections.ts'
import { colors, SEVERITY_COLORS } from '../../base/terminal.ts'
import { oneLine, shorten } from '../../base/text.ts'
import type { Place } from '../../claude/place.ts'
import { type Finding, RULES } from './rules.ts'
import { nameList, tidy } from './screen.ts'

/** How many findings of a rule are spelled out, and how many more are named, before `--all` is needed. */
const ROOM = { error: { full: 3, named: 60 }, warning: { full: 2, named: 10 }, note: { full: 0, named: 0 } }
/** A message quotes other people's text, of any length. */
const LONGEST_MESSAGE = 400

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
  const { full, named } = isWhole ? { full: group.length, named: 0 } : ROOM[severity]
  if (full === 0) return heading

  // One of each fix comes first, so that the cut does not hide a different remedy.
  const byFix = [...groupBy(group, ({ fix }) => fix).values()]
  const shown = (isWhole ? byFix.flat() : unique([...byFix.flatMap((same) => same.slice(0, 1)), ...group])).slice(
    0,
    full,
  )
  const lines = [...groupBy(shown, ({ fix }) => fix)].flatMap(([fix, same]) => [
    ...same.flatMap(({ path, line, message }) => [
      `  ${tidy(path, place)}${line ? `:${line}` : ''}`,
      `    ${shorten(tidy(message, place), LONGEST_MESSAGE)}`,
    ]),
    `    ${colors.cyan('Fix:')} ${tidy(fix, place)}`,
  ])
  const others = group.filter((finding) => !isWhole && !shown.includes(finding))
  const names = others.map(({ id, path }) => oneLine(id ?? tidy(path, place)))
  return [heading, ...lines, ...(names.length > 0 ? [nameList('Also:', unique(names), named, '  ')] : [])].join('\n')
}
