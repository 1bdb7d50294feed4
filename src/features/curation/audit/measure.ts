import { sum } from '../../../base/numbers.ts'
import { statOf } from '../../../base/read.ts'
import type { Compiled } from '../../../graph/compile.ts'
import { logsFolder, usageFolder } from '../../../state/files.ts'
import type { Caller } from '../../../workspace/workspace.ts'
import { inMemory } from '../../../workspace/workspace.ts'
import { casesBesideSkills, readCases } from '../../eval/case-files.ts'
import { evaluateFailures } from '../../eval/failures.ts'
import { evaluatePrompts } from '../../eval/prompts.ts'
import { computeStats } from '../../usage/stats.ts'
import type { Metrics } from './metrics.ts'

/** On these files of cases, or with none on the cases in the skills' own folders. */
export async function evalFigures(
  compiled: Compiled,
  files?: string[],
): Promise<Pick<Metrics, 'prompts' | 'failures'>> {
  const { entries } = compiled.inventory
  const workspace = inMemory(async () => compiled)
  const sets = files?.map((file) => readCases(file, entries)) ?? [
    { type: 'prompts', cases: casesBesideSkills(entries) },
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
