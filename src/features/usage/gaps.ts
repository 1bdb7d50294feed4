import { plural } from '../../base/text.ts'
import type { Caller } from '../../workspace/workspace.ts'
import type { Stats } from './stats.ts'

/** A figure that cannot be computed. */
export interface Gap {
  figure: string
  reason: string
}

export function gapsIn(stats: Omit<Stats, 'unavailable'>, isMined: boolean, { command }: Caller): Gap[] {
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
