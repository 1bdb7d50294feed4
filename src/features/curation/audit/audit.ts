import { groupBy } from '../../../base/collections.ts'
import { sha256 } from '../../../base/sha256.ts'
import { colors } from '../../../base/terminal.ts'
import { oneLine } from '../../../base/text.ts'
import { listOf } from '../../../base/values.ts'
import type { Problem } from '../../../entry/entry.ts'
import type { Compiled } from '../../../graph/compile.ts'
import type { Caller, Guide } from '../../../workspace/workspace.ts'
import { unroutableEntries } from '../../doctor/routing.ts'
import { compareAll, type Drift, type DriftVerdict, needsReview } from '../drift/compare.ts'
import { withFetcher } from '../drift/fetcher.ts'
import { openLedgers } from '../drift/ledger.ts'
import { loadProblems } from '../findings.ts'
import { compileLibrary, placeOfProblem } from '../library.ts'
import { queryNamed, runQuery } from '../query.ts'
import { commitRebuilt, staleFiles } from './commit.ts'
import {
  evalFigures,
  METRICS_FILE,
  METRICS_VERSION,
  type Metrics,
  openMetrics,
  regressions,
  usageFigures,
} from './metrics.ts'

const MARK_LENGTH = 8

export type Check = 'build' | 'load' | 'stale' | 'drift' | 'overlap' | 'unroutable' | 'regression'

export interface Audit {
  library: string
  /** What `--fix` wrote. */
  rebuilt: string[]
  committed: boolean
  findings: { check: Check; message: string }[]
  /** Left out where the run stopped at a commit. */
  metrics?: Metrics
}

interface AuditOptions {
  fix?: boolean
  commit?: boolean
  offline?: boolean
  cases?: string[]
}

export async function audit(library: string, options: AuditOptions, caller: Caller): Promise<Audit> {
  const ofHead = options.commit ? await commitRebuilt(library, caller.env) : undefined
  if (ofHead?.committed) return { library, ...ofHead, findings: [] }

  const compiled = compileLibrary(library, caller.place.local)
  const errors = compiled.problems.filter(({ severity }) => severity === 'error')
  // Opened first, so that a foreign file in its place stops the run before anything is written.
  const log = openMetrics(library)
  // With --commit, uncommitted edits are no reason to rebuild: the next commit would publish the result.
  const isFixing = Boolean(options.fix) && !ofHead
  const stale = errors.length > 0 ? [] : staleFiles(library, compiled, { fix: isFixing })
  const rebuilt = ofHead?.rebuilt ?? (isFixing ? stale : [])

  const figures = { ...(await evalFigures(compiled, options.cases)), usage: await usageFigures(compiled, caller) }
  // A library that does not build may have a ledger that cannot be read.
  const drifts = options.offline || errors.length > 0 ? undefined : await driftIn(library, compiled, caller)
  const overlaps = await overlapsIn(compiled)
  // An entry that is switched off, inactive or retired is unroutable on purpose, and so is no finding.
  const unroutable = unroutableEntries(compiled).filter(
    ({ reason }) => reason === 'too-few-words' || reason === 'unprintable-id',
  )
  const metrics: Metrics = {
    version: METRICS_VERSION,
    at: new Date().toISOString(),
    entries: compiled.inventory.entries.length,
    edges: compiled.graph.edges.length,
    errors: errors.length,
    stale: stale.length > 0,
    drift: drifts ? verdictCounts(drifts) : null,
    overlaps: overlaps.length,
    unroutable: unroutable.length,
    ...figures,
    overlapMarks: overlaps.map(({ mark }) => mark).sort(),
  }
  log.append(metrics)

  // The first run has nothing to compare with, and sets the standard.
  const known = new Set(listOf(log.previous.overlapMarks ?? metrics.overlapMarks))
  const found = (check: Check, messages: string[]): Audit['findings'] => messages.map((message) => ({ check, message }))
  const placed = (problem: Problem): string => `${placeOfProblem(problem)}: ${problem.message}`
  const findings = [
    ...found('build', errors.map(placed)),
    ...found('load', loadProblems(library, compiled, caller).map(placed)),
    ...found('stale', isFixing ? [] : stale),
    ...found('drift', (drifts ?? []).flatMap(driftMessage)),
    ...found('drift', drifts ? compiled.problems.filter(({ rule }) => rule === 'unknown-lock').map(placed) : []),
    ...found(
      'overlap',
      overlaps.filter(({ mark }) => !known.has(mark)).map(({ message }) => message),
    ),
    ...found(
      'unroutable',
      unroutable.map(({ entry, message }) => `${entry.id}: ${message}`),
    ),
    ...found('regression', regressions(log.previous, metrics)),
  ]
  return { library, rebuilt, committed: false, findings, metrics }
}

function driftIn(library: string, { graph }: Compiled, { place, env }: Caller): Promise<Drift[]> {
  const forks = openLedgers(place, library).forks.filter(({ entry }) => graph.node(entry.key))
  return withFetcher({ env, home: place.home }, (fetcher) => compareAll(forks, fetcher, {}))
}

function driftMessage({ id, verdict, upstream, note = '' }: Drift): string[] {
  return needsReview({ verdict }) || verdict === 'unreachable' ? [`${id}: ${verdict} (${upstream}) ${note}`.trim()] : []
}

function verdictCounts(drifts: Drift[]): Record<DriftVerdict, number> {
  const counts = { 'in-sync': 0, 'local-only': 0, 'upstream-moved': 0, diverged: 0, unreachable: 0 }
  for (const { verdict } of drifts) counts[verdict]++
  return counts
}

/** Only inferred overlaps count, since the maintainers already know of a declared one. */
async function overlapsIn({ graph }: Compiled): Promise<{ mark: string; message: string }[]> {
  return runQuery(graph, await queryNamed('overlap-candidates', [])).flatMap(({ edge }) => {
    if (edge?.origin !== 'inferred') return []
    const pair = [edge.from, edge.to].sort().join(' and ')
    const mark = sha256(pair).slice(0, MARK_LENGTH)
    return [{ mark, message: edge.evidence ? `${pair} (${edge.evidence})` : pair }]
  })
}

/** Empty when all is well, so that a scheduler has nothing to mail. */
export function auditReport({ library, rebuilt, committed, findings }: Audit, { command }: Guide): string {
  const inLibrary = (...args: string[]): string => command(...args, '--library', library)
  const sections: Record<Check, [title: string, next: string]> = {
    build: ['The library does not build', `Correct these, then run: ${command('build', library)}`],
    load: ['Claude Code will not load', `See all that is wrong: ${inLibrary('doctor')}`],
    stale: ['Missing or out of date', `Rebuild them: ${command('audit', library, '--fix')}`],
    drift: ['Forks to look at', `Review them: ${inLibrary('drift', '--diff')}`],
    overlap: ['New overlaps', 'Merge each pair, or declare `extends` or `overlaps-with` between the two.'],
    unroutable: ['No hook can suggest', `See how to mend them: ${inLibrary('doctor')}`],
    regression: ['Worse than at the last audit', `Every run's figures are in ${METRICS_FILE}.`],
  }
  return [
    ...(rebuilt.length > 0 ? [`Rebuilt${committed ? ' and committed' : ''}: ${oneLine(rebuilt.join(', '))}`] : []),
    ...[...groupBy(findings, ({ check }) => check)].map(([check, group]) => {
      const [title, next] = sections[check]
      return [colors.bold(`${title}:`), ...group.map(({ message }) => `  ${oneLine(message)}`), next].join('\n')
    }),
  ].join('\n\n')
}
