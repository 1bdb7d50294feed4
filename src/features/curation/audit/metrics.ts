import { percent, sum } from '../../../base/numbers.ts'
import { statOf } from '../../../base/read.ts'
import { type Fields, fieldsOf, parseFields, withoutNulls } from '../../../base/values.ts'
import { writeFile } from '../../../base/write.ts'
import type { Compiled } from '../../../graph/compile.ts'
import type { HookName } from '../../../index/format.ts'
import { logsFolder, usageFolder } from '../../../state/files.ts'
import { nodeSystem } from '../../../workspace/node-system.ts'
import type { Caller } from '../../../workspace/workspace.ts'
import { inMemory } from '../../../workspace/workspace.ts'
import { readCases } from '../../eval/case-files.ts'
import { evaluateFailures } from '../../eval/failures.ts'
import type { Figures } from '../../eval/figures.ts'
import { evaluatePrompts } from '../../eval/prompts.ts'
import { writtenTests } from '../../eval/trigger-tests.ts'
import { computeStats } from '../../usage/stats.ts'
import type { DriftVerdict } from '../drift/compare.ts'
import { confined, readOwnFile } from '../own-files.ts'

export const METRICS_FILE = '.skill-graph/metrics.jsonl'
export const METRICS_VERSION = 1
const METRICS_START = /^\{"version":\d+,"at":"[^"]*","entries":/m

/** One line of the file. A part is null where it was not measured, which is not the same as zero. */
export interface Metrics {
  version: typeof METRICS_VERSION
  at: string
  entries: number
  edges: number
  errors: number
  stale: boolean
  drift: Record<DriftVerdict, number> | null
  overlaps: number
  unroutable: number
  prompts: Figures | null
  failures: { condition: number | null; silence: number | null } | null
  usage: {
    suggested: number
    acceptance: number | null
    acceptanceByHook: Partial<Record<HookName, number | null>>
    /** The library's entries that were used with no suggestion, and how often in all. */
    misses: number
    missedUses: number
  } | null
  /** A short hash of each overlapping pair, by which the next run tells the new ones. */
  overlapMarks: string[]
}

interface MetricsLog {
  /** Each part as it was last measured: a run that left one out must not hide a later fall. Empty before the first run. */
  previous: Fields
  append(metrics: Metrics): void
}

export function openMetrics(library: string): MetricsLog {
  const path = confined(library, METRICS_FILE)
  const read = (): Buffer => readOwnFile(path, METRICS_START) ?? Buffer.of()
  // A merge may have left lines that are not ours.
  const runs = read()
    .toString()
    .split('\n')
    .map(parseFields)
    .filter(({ version }) => version === METRICS_VERSION)
  return {
    previous: Object.assign({}, ...runs.map(withoutNulls)),
    // The file is replaced whole, since a killed append would leave half a line.
    append(metrics) {
      const earlier = read()
      const lineBreak = earlier.length > 0 && earlier.at(-1) !== 0x0a ? '\n' : ''
      writeFile(path, Buffer.concat([earlier, Buffer.from(`${lineBreak}${JSON.stringify(metrics)}\n`)]))
    },
  }
}

/** Runs the eval on the given files of cases, or else on the cases in the skills' own folders. */
export async function evalFigures(
  compiled: Compiled,
  files?: string[],
): Promise<Pick<Metrics, 'prompts' | 'failures'>> {
  const { entries } = compiled.inventory
  const workspace = inMemory(async () => compiled, nodeSystem)
  const sets = files?.map((file) => readCases(file, entries)) ?? [
    { type: 'prompts', cases: writtenTests(entries).tests },
  ]
  const prompts = sets.flatMap((set) => (set.type === 'prompts' ? set.cases : []))
  const failures = sets.flatMap((set) => (set.type === 'failures' ? set.cases : []))
  const ofFailures = failures.length > 0 ? evaluateFailures(failures, await workspace.index('tool-failure')) : null
  return {
    prompts: prompts.length > 0 ? (await evaluatePrompts(prompts, workspace)).overall : null,
    failures: ofFailures && { condition: ofFailures.condition.rate, silence: ofFailures.silence.rate },
  }
}

/** Counts and rates only, as the line may be committed. Null on a machine with no usage data, such as a CI runner. */
export async function usageFigures({ graph }: Compiled, caller: Caller): Promise<Metrics['usage']> {
  if (!statOf(logsFolder(caller.place)) && !statOf(usageFolder(caller.place))) return null
  const { sessions, total, hooks, misses } = await computeStats(caller)
  if (sessions.logged + sessions.other === 0) return null
  const own = misses.filter(({ key }) => graph.node(key))
  return {
    suggested: total.suggested,
    acceptance: total.rate,
    acceptanceByHook: Object.fromEntries(hooks.map(({ hook, rate }) => [hook, rate])),
    misses: own.length,
    missedUses: sum(own.map(({ uses }) => uses)),
  }
}

/** The eval has no noise, so the tolerance only keeps one lost case in a large set from failing the audit. */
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
