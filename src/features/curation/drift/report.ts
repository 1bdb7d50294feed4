import { unique } from '../../../base/collections.ts'
import { colors, table } from '../../../base/terminal.ts'
import { oneLine, shorten } from '../../../base/text.ts'
import { type Drift, type DriftVerdict, needsReview } from './compare.ts'

const LONGEST_FILE_LIST = 200

const PAINT: Record<DriftVerdict, (text: string) => string> = {
  'in-sync': colors.green,
  'local-only': colors.green,
  'upstream-moved': colors.yellow,
  diverged: colors.red,
  unreachable: colors.magenta,
}

/** One line for each fork, with its remarks below it, and then the diffs. */
export function driftReport(drifts: Drift[]): string {
  const rows = drifts.map(({ verdict, id, upstream }) => [PAINT[verdict](verdict), oneLine(id), oneLine(upstream)])
  const lines = table(rows).split('\n')
  return [
    ...drifts.flatMap((drift, at) => [
      lines[at],
      ...remarksOn(drift).map((remark) => `  ${colors.dim(oneLine(remark))}`),
    ]),
    ...drifts.flatMap(({ id, diff }) => (diff ? [`\n${colors.bold(oneLine(id))}\n${painted(diff)}`] : [])),
  ].join('\n')
}

/** `command` makes a `drift` command line. */
export function nextSteps(drifts: Drift[], command: (...args: string[]) => string): string[] {
  const allowing = unique(drifts.flatMap(({ allow }) => allow ?? [])).map((address) => allowStep(address, command))
  const first = drifts.find(needsReview)
  if (!first) return allowing
  return [
    ...allowing,
    ...(first.diff === undefined && !first.allow ? [`See what changed: ${command('--diff')}`] : []),
    `Take what you want from each, then mark it as reviewed: ${command('accept', oneLine(first.id))}`,
  ]
}

export function allowStep(address: string, command: (...args: string[]) => string): string {
  return `If this project may read that upstream as you, and copy from it: ${command('allow', oneLine(address))}`
}

function remarksOn({ changed, addsNothing, note }: Drift): string[] {
  return [
    ...(changed ? [`Changed upstream: ${shorten(changed.join(', '), LONGEST_FILE_LIST)}`] : []),
    ...(addsNothing ? ['This fork adds nothing to its upstream; you could install that instead.'] : []),
    ...(note ? [note] : []),
  ]
}

/** Escape codes are shown, not dropped: a reviewer must see all that the upstream added. */
function painted(diff: string): string {
  return diff
    .replace(/[^\P{C}\n\t]/gu, (hidden) => `<U+${hidden.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}>`)
    .replace(/^[+-].*/gm, (line) => (line.startsWith('+') ? colors.green : colors.red)(line))
}
