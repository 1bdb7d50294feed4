import { sum } from '../../base/numbers.ts'
import { plural } from '../../base/text.ts'
import { exclusionOf } from '../../index/build/routable.ts'
import type { HookName } from '../../index/format.ts'
import { readSettings } from '../../runtime/settings.ts'
import { isEntryMuted } from '../../settings/reader.ts'
import { logsFolder } from '../../state/files.ts'
import { quietFile, quietUntil } from '../../state/quiet.ts'
import type { Caller } from '../../workspace/workspace.ts'
import { openWorkspace, type Workspace } from '../../workspace/workspace.ts'
import { type CallStats, callStats } from './calls.ts'
import { readLogs, type SessionLog, selected, unknownCohort } from './cohorts.ts'
import { conversationsOf, readLogged, readMined, type Standing, standingOf, usageIn } from './counts.ts'
import { type ListingSavings, listingSavings } from './listing-savings.ts'
import { hookErrorsIn, type LoggedError } from './logs.ts'
import { type Miss, type MissContext, missesOf } from './misses.ts'
import {
  type Acceptance,
  acceptanceByHook,
  acceptanceOf,
  type IgnoredEntry,
  oftenIgnored,
  outcomesOf,
} from './suggestions.ts'

export interface CohortFigures extends Acceptance {
  cohort: string
  sessions: number
  uses: number
  missedUses: number
  listing: ListingSavings
  mcp: CallStats
}

export interface Stats extends Standing {
  /** Sessions with a log, and those known from elsewhere: mined transcripts and expired logs. */
  sessions: { logged: number; other: number }
  hooks: (Acceptance & { hook: HookName })[]
  total: Acceptance
  ignored: IgnoredEntry[]
  misses: Miss[]
  /** The sessions in which a hook failed, by error code. */
  errors: Omit<LoggedError, 'lastAt'>[]
  listing: ListingSavings
  mcp: CallStats
  /** One for each cohort that was asked for. */
  cohorts: CohortFigures[]
  /** The figures that cannot be computed, and why. */
  unavailable: MissingFigure[]
}

interface StatsOptions {
  /** Cohorts or session ids. With any, only their log records count. */
  cohorts?: string[]
  /** This machine's workspace, if the caller has it open already. */
  workspace?: Workspace
}

/** Sessions of every project count; entries are judged by this project's map. */
export async function computeStats(caller: Caller, options: StatsOptions = {}): Promise<Stats> {
  const { place, system } = caller
  const { cohorts = [], workspace = openWorkspace(caller) } = options
  const now = Date.now()
  const { everyLog, logged, mined } = await system.look((files) => ({
    everyLog: readLogs(files, logsFolder(place)),
    logged: readLogged(files, place),
    mined: readMined(files, place),
  }))
  const unknown = cohorts.find((name) => selected(everyLog, [name]).length === 0)
  if (unknown !== undefined) throw unknownCohort(unknown, everyLog, caller.command('usage', 'cohorts'))

  const isFiltered = cohorts.length > 0
  const logs = isFiltered ? selected(everyLog, cohorts) : everyLog
  const outcomes = logs.map(({ records }) => outcomesOf(records))
  const suggestions = outcomes.flatMap((outcome) => outcome.suggestions)
  const conversations = conversationsOf(logged, mined)
  const usage = usageIn(conversations)
  const withLog = new Set(everyLog.map(({ session }) => session))
  const others = isFiltered ? [] : conversations.filter(({ sessions }) => !sessions.some((one) => withLog.has(one)))
  const quiet = await system.platform.readText(quietFile(place))
  const context = await missContext(caller, workspace)

  const figures = {
    sessions: { logged: logs.length, other: others.length },
    hooks: acceptanceByHook(suggestions),
    total: acceptanceOf(suggestions),
    ignored: oftenIgnored(suggestions, (key) => quietUntil(quiet, key, now)),
    misses: missesOf(
      outcomes.flatMap(({ uses }) => uses),
      others.flatMap(({ uses }) => uses),
      context,
    ),
    ...standingOf(isFiltered ? usageIn(outcomes) : usage, context.graph, now),
    errors: hookErrorsIn(logs.flatMap(({ records }) => records)).map(({ lastAt, ...error }) => error),
    listing: listingSavings(logs),
    mcp: callStats(logs),
    cohorts: cohorts.map((name) => comparisonOf(name, selected(logs, [name]), context)),
  }
  return { ...figures, unavailable: gapsIn(figures, mined.size > 0, caller) }
}

async function missContext({ place, system, command }: Caller, workspace: Workspace): Promise<MissContext> {
  const [graph, settings] = await Promise.all([workspace.graph(), readSettings(system.platform, place)])
  return {
    graph,
    command,
    obstacle: (node) => exclusionOf(node, { graph }) ?? (isEntryMuted(settings.mutes, node) ? 'muted' : undefined),
  }
}

function comparisonOf(cohort: string, logs: SessionLog[], context: MissContext): CohortFigures {
  const outcomes = logs.map(({ records }) => outcomesOf(records))
  const uses = outcomes.flatMap((outcome) => outcome.uses)
  return {
    cohort,
    sessions: logs.length,
    ...acceptanceOf(outcomes.flatMap(({ suggestions }) => suggestions)),
    uses: uses.length,
    missedUses: sum(missesOf(uses, [], context).map((miss) => miss.uses)),
    listing: listingSavings(logs),
    mcp: callStats(logs),
  }
}

/** A figure that cannot be computed. */
interface MissingFigure {
  figure: string
  reason: string
}

function gapsIn(stats: Omit<Stats, 'unavailable'>, isMined: boolean, { command }: Caller): MissingFigure[] {
  const { sessions, hooks, total, mcp, cohorts } = stats
  const silent = hooks.filter(({ suggested }) => suggested === 0).map(({ hook }) => hook)
  const gaps: [applies: boolean, figure: string, reason: string][] = [
    [sessions.logged === 0, 'acceptance', 'No session has been logged yet. Use Claude Code with the plugin enabled.'],
    [sessions.logged > 0 && silent.length > 0, `acceptance of ${silent.join(', ')}`, 'No suggestion was made.'],
    [
      total.unknown > 0,
      `acceptance of ${plural(total.unknown, 'suggestion')}`,
      'A local-only skill is read as a file, which no hook sees.',
    ],
    [
      sessions.other > 0,
      `acceptance and most misses in ${plural(sessions.other, 'session')}`,
      'There is no log of what we suggested: the plugin was off, or the log has expired.',
    ],
    [
      !isMined && cohorts.length === 0,
      'use before the first log',
      `No transcript has been mined, so "never used" means "not since then". Run: ${command('mine')}`,
    ],
    [mcp.calls === 0, 'MCP calls and tokens', 'No call to the MCP server has been logged.'],
    [mcp.calls > 0 && mcp.ratio === null, 'routing-to-work ratio', 'No work tool was called.'],
    [mcp.calls > 0 && mcp.saved === null, 'tokens saved', 'No call stood in for reading a file.'],
    [
      total.accepted > 0,
      'uses that we caused',
      'The model may have chosen the entry anyway. Compare a cohort in which the hooks are muted.',
    ],
  ]
  return gaps.filter(([applies]) => applies).map(([, figure, reason]) => ({ figure, reason }))
}
