import { percent } from '../../../base/numbers.ts'
import { type Fields, fieldsOf } from '../../../base/values.ts'
import type { Metrics } from './metrics.ts'

/** The eval is deterministic, so this only lets one case of a large set pass. */
const EVAL_TOLERANCE = 0.01
/** Acceptance is a sample of real use, and says little below this many suggestions. */
const ACCEPTANCE_TOLERANCE = 0.05
const FEWEST_SUGGESTIONS = 20

interface Watched {
  part: 'prompts' | 'failures' | 'usage'
  figure: string
  label: string
  worse: 'lower' | 'higher'
  tolerance: number
  isCount?: boolean
}

const WATCHED: Watched[] = [
  { part: 'prompts', figure: 'top1', label: 'Right suggestions', worse: 'lower', tolerance: EVAL_TOLERANCE },
  { part: 'prompts', figure: 'wrong', label: 'Wrong suggestions', worse: 'higher', tolerance: EVAL_TOLERANCE },
  { part: 'prompts', figure: 'silence', label: 'Silence on other prompts', worse: 'lower', tolerance: EVAL_TOLERANCE },
  { part: 'prompts', figure: 'precision', label: 'Precision', worse: 'lower', tolerance: EVAL_TOLERANCE },
  { part: 'failures', figure: 'condition', label: 'Failures recognised', worse: 'lower', tolerance: EVAL_TOLERANCE },
  {
    part: 'failures',
    figure: 'silence',
    label: 'Silence on other failures',
    worse: 'lower',
    tolerance: EVAL_TOLERANCE,
  },
  { part: 'usage', figure: 'acceptance', label: 'Acceptance', worse: 'lower', tolerance: ACCEPTANCE_TOLERANCE },
  {
    part: 'usage',
    figure: 'misses',
    label: 'Entries that routing missed',
    worse: 'higher',
    tolerance: 0,
    isCount: true,
  },
]

/** One sentence for each figure that both lines have and that got worse. */
export function regressions(previous: Fields, metrics: Pick<Metrics, Watched['part']>): string[] {
  return WATCHED.flatMap(({ part, figure, label, worse, tolerance, isCount }) => {
    const parts = [fieldsOf(previous[part]), fieldsOf(metrics[part])]
    const [was, is] = parts.map((figures) => figures[figure])
    if (typeof was !== 'number' || typeof is !== 'number') return []
    if (figure === 'acceptance' && parts.some(({ suggested }) => Number(suggested) < FEWEST_SUGGESTIONS)) return []
    const show = (value: number): string => (isCount ? String(value) : percent(value, 1))
    const loss = worse === 'lower' ? was - is : is - was
    return loss > tolerance + Number.EPSILON ? [`${label}: ${show(is)}, was ${show(was)}.`] : []
  })
}
