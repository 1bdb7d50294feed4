import { percent } from '../../base/numbers.ts'
import { andMore, colors, lines, paragraphs, table } from '../../base/terminal.ts'
import { oneLine, plural, shorten } from '../../base/text.ts'
import { type Breakdown, type Figures, type Grade, REAL_POSITIVE_SHARE } from './figures.ts'
import type { Unmatched } from './labels.ts'
import type { PromptReport } from './prompts.ts'

const RATE_TITLES = ['Top-1', 'Wrong', 'Silence', 'Precision']
const MOST_UNKNOWN_SHOWN = 5
const MOST_FAILURES_SHOWN = 15
const LONGEST_PROMPT = 60

function rateCells({ top1, wrong, silence, precision }: Figures): string[] {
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

export function renderPrompts(report: PromptReport, isVerbose = false): string {
  const { sensitivity, baselines, curve, confused } = report
  const confusedRows = confused.map(({ expected, got, count }) => [oneLine(expected ?? '(silence)'), got, count])
  return paragraphs(
    breakdownTable(`skill-graph (${sensitivity})`, report),
    isVerbose && breakdownTable('Keywords in names', baselines.names),
    isVerbose && breakdownTable('BM25, as silent', baselines.bm25),
    isVerbose &&
      titled(
        ['Confidence', ...RATE_TITLES],
        curve.map((point) => [`≥ ${point.threshold}`, ...rateCells(point)]),
      ),
    isVerbose && confused.length > 0 && titled(['Expected', 'Got', 'Cases'], confusedRows),
    colors.dim(
      `Precision is reweighted to ${REAL_POSITIVE_SHARE * 100}% positives. ${isVerbose ? '' : '--verbose adds baselines and confused pairs. '}--json lists every case.`,
    ),
    unmatchedText(report, 'case'),
  )
}

export function unmatchedText({ unknownLabels, leftOut }: Unmatched, unit: 'case' | 'turn'): string | undefined {
  if (unknownLabels.length === 0) return undefined
  const named = unknownLabels.slice(0, MOST_UNKNOWN_SHOWN).map(oneLine).join(', ')
  const outcome = leftOut > 0 ? ` Left out for having no other label: ${plural(leftOut, unit)}.` : ''
  return colors.yellow(`No entry matches ${plural(unknownLabels.length, 'label')}, such as: ${named}.${outcome}`)
}

/** A test that a skill brought with it, and failed. */
export interface FailedTest {
  skill: string
  prompt: string
  verdict: Grade
  /** The entry that was suggested. */
  got?: string
}

/** The few failures that matter most, and one line of counts. */
export function renderOwnTests(failures: FailedTest[], { cases }: PromptReport, source: 'files' | 'phrases'): string {
  if (cases.length === 0)
    return 'There is nothing to test. Put [{"query": "…", "should_trigger": true}] in a skill\'s evals/evals.json, or quote in its description what users would say.'
  const shown = failures.slice(0, MOST_FAILURES_SHOWN)
  const rows = shown.map(({ skill, prompt, verdict, got = '(silence)' }) =>
    [skill, verdict === 'noise' ? '(itself, and should not)' : got, shorten(oneLine(prompt), LONGEST_PROMPT)].map(
      oneLine,
    ),
  )
  const count = (...verdicts: Grade[]): number => cases.filter(({ verdict }) => verdicts.includes(verdict)).length
  const taken = `${count('wrong')} went to another entry, ${count('missed')} got no suggestion`
  return paragraphs(
    rows.length > 0 && lines(titled(['Skill', 'Went to', 'Prompt'], rows), ...andMore(failures.length - shown.length)),
    source === 'files'
      ? `${plural(cases.length, 'case')} from the skills' folders: ${count('right', 'silent')} passed, ${taken}, ${count('noise')} triggered and should not.`
      : `No skill has a file of cases, so each was tested on the phrases that it quotes.\n${plural(cases.length, 'phrase')}: ${count('right')} led to their skill, ${taken}.`,
  )
}

export function titled(titles: string[], rows: (string | number)[][]): string {
  return table([titles.map(colors.bold), ...rows])
}
