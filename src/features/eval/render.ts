import { percent } from '../../base/numbers.ts'
import { colors, paragraphs, table } from '../../base/terminal.ts'
import { oneLine, plural } from '../../base/text.ts'
import { type Breakdown, type Figures, REAL_POSITIVE_SHARE } from './figures.ts'
import type { PromptReport } from './prompts.ts'

export const RATE_TITLES = ['Top-1', 'Wrong', 'Silence', 'Precision']
const MOST_UNKNOWN_SHOWN = 5

export function rateCells({ top1, wrong, silence, precision }: Figures): string[] {
  return [top1, wrong, silence, precision].map((rate) => percent(rate, 1))
}

export function breakdownTable(title: string, { overall, byKind }: Breakdown): string {
  const kinds = Object.entries(byKind)
  const rows = [...(kinds.length > 1 ? kinds : []), ['all', overall] as const]
  return titled(
    [title, 'Positives', 'Negatives', ...RATE_TITLES],
    rows.map(([kind, figures]) => [oneLine(kind), figures.positives, figures.negatives, ...rateCells(figures)]),
  )
}

export function renderPrompts(report: PromptReport): string {
  const { sensitivity, baselines, curve, confused, unknownLabels } = report
  const confusedRows = confused.map(({ expected, got, count }) => [oneLine(expected ?? '(silence)'), got, count])
  const unknown = unknownLabels.slice(0, MOST_UNKNOWN_SHOWN).map(oneLine).join(', ')
  return paragraphs(
    breakdownTable(`skill-graph (${sensitivity})`, report),
    breakdownTable('Keywords in names', baselines.names),
    breakdownTable('BM25, as silent', baselines.bm25),
    titled(
      ['Confidence', ...RATE_TITLES],
      curve.map((point) => [`≥ ${point.threshold}`, ...rateCells(point)]),
    ),
    confused.length > 0 && titled(['Expected', 'Got', 'Cases'], confusedRows),
    colors.dim(`Precision is reweighted to ${REAL_POSITIVE_SHARE * 100}% positives. --json lists every case.`),
    unknown &&
      colors.yellow(
        `No entry matches ${plural(unknownLabels.length, 'label')}, such as: ${unknown}. A case with no other label counts as deserving silence.`,
      ),
  )
}

export function titled(titles: string[], rows: (string | number)[][]): string {
  return table([titles.map(colors.bold), ...rows])
}
