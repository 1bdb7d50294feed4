import { MEGABYTE, readText } from '../../../base/read.ts'
import { type Fields, parseFields } from '../../../base/values.ts'
import { writeFile } from '../../../base/write.ts'
import type { HookName } from '../../../index/format.ts'
import type { Figures } from '../../eval/figures.ts'
import { confined } from '../boundary.ts'
import type { Verdict } from '../drift/compare.ts'

export const METRICS_FILE = '.skill-graph/metrics.jsonl'
export const METRICS_VERSION = 1
/** Centuries of weekly lines. */
const LARGEST_METRICS = 64 * MEGABYTE

/** One line of the file. A part is null where it was not measured, which is not the same as zero. */
export interface Metrics {
  version: typeof METRICS_VERSION
  at: string
  entries: number
  edges: number
  errors: number
  stale: boolean
  drift: Record<Verdict, number> | null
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

export interface MetricsLog {
  /** The last line that is one of ours: a merge may have left others. Empty before the first run. */
  previous: Fields
  append(metrics: Metrics): void
}

export function openMetrics(library: string): MetricsLog {
  const path = confined(library, METRICS_FILE)
  const read = (): string => readText(path, LARGEST_METRICS)?.trimEnd() ?? ''
  const lines = read().split('\n').reverse()
  return {
    previous: parseFields(lines.find((line) => parseFields(line).version === METRICS_VERSION)),
    // Replaced whole: an append would follow a dangling link, and a killed one would leave half a line.
    append: (metrics) => writeFile(path, `${`${read()}\n`.trimStart()}${JSON.stringify(metrics)}\n`),
  }
}
