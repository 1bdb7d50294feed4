import { grouped, NO_FIGURE, percent } from '../../base/numbers.ts'
import { andMore, colors, paragraphs, table } from '../../base/terminal.ts'
import { oneLine, plural } from '../../base/text.ts'
import { dayOf } from '../../base/time.ts'
import type { CallStats } from './calls.ts'
import type { UsedEntry } from './counts.ts'
import { STALE_DAYS } from './counts.ts'
import type { ListingSavings } from './listing-savings.ts'
import type { CohortFigures, Stats } from './stats.ts'
import type { Acceptance } from './suggestions.ts'

const figure = (value: number | null | undefined): string | number => value ?? NO_FIGURE

export function statsText(stats: Stats): string {
  const { sessions, hooks, total, ignored, misses, frequent, stale, neverUsed, errors, unavailable } = stats
  const hookRow = (name: string, own: Acceptance): Cells => [
    name,
    own.suggested,
    own.accepted,
    percent(own.rate),
    own.bytes,
  ]
  return paragraphs(
    `${plural(sessions.logged, 'session')} logged${sessions.other > 0 ? `, ${sessions.other} more without a log` : ''}.`,
    comparisonText(stats.cohorts),
    headedTable(
      'Suggestions',
      ['hook', 'made', 'accepted', 'rate', 'bytes injected'],
      [...hooks.map((own) => hookRow(own.hook, own)), hookRow('all', total)],
    ),
    savingsText(stats.listing),
    headedTable(
      'Often ignored',
      ['entry', 'ignored', 'accepted', 'quiet until'],
      ignored.map((row) => [row.key, row.ignored, row.accepted, row.quietUntil ? dayOf(row.quietUntil) : NO_FIGURE]),
    ),
    listing(
      'Routing misses (used with no suggestion before)',
      misses.map(
        ({ key, uses, cause, fix }) => `${oneLine(key)}  ${plural(uses, 'use')}, ${cause}\n    ${oneLine(fix)}`,
      ),
    ),
    usesSection('Most used', frequent),
    usesSection(`Stale (no use in ${STALE_DAYS} days)`, stale),
    listing(`Never used (${neverUsed.length})`, neverUsed.map(oneLine)),
    ...callsText(stats.mcp),
    headedTable(
      'Hook errors',
      ['hook', 'code', 'sessions'],
      errors.map((error) => [error.hook, error.code, error.sessions]),
    ),
    listing(
      'Cannot be computed',
      unavailable.map((gap) => `${gap.figure}: ${gap.reason}`),
    ),
  )
}

function savingsText({ sessions, savedTokensPerRequest, savedTokens }: ListingSavings): string {
  if (savedTokensPerRequest === null) return ''
  return (
    `Tokens saved by the listing: ${grouped(savedTokensPerRequest)} in each request, on average over the ` +
    `${plural(sessions, 'session')} in which it was rewritten. ` +
    `That is ${grouped(savedTokens)} in all, counting only the first request of each session and subagent.`
  )
}

function callsText({ tools, groups, saved }: CallStats): string[] {
  return [
    headedTable(
      'MCP calls (tokens are estimates)',
      ['tool', 'class', 'calls', 'errors', 'mean ms', 'mean tokens', 'p50', 'p95'],
      tools.map(({ tool, calls, errors, meanMs, tokens, ...rest }) => [
        ...[tool, rest.class, calls, errors, meanMs.toFixed(1)],
        ...[Math.round(tokens.mean), tokens.p50, tokens.p95],
      ]),
      tools.length,
    ),
    headedTable(
      'Routing to work',
      ['cohort or session', 'routing calls', 'work calls', 'ratio', 'in tokens'],
      groups.map((own) => [own.name, own.routingCalls, own.workCalls, figure(own.ratio), figure(own.tokenRatio)]),
    ),
    saved
      ? `Tokens saved: ${saved.savedTokens} (${saved.tokens} in ${plural(saved.calls, 'call')}, against ${saved.fileTokens} for reading the files)`
      : '',
  ]
}

function comparisonText(cohorts: CohortFigures[]): string {
  if (cohorts.length < 2) return ''
  const measures: Record<string, (cohort: CohortFigures) => string | number> = {
    sessions: (own) => own.sessions,
    suggestions: (own) => own.suggested,
    accepted: (own) => own.accepted,
    rate: (own) => percent(own.rate),
    'bytes injected': (own) => own.bytes,
    uses: (own) => own.uses,
    'missed uses': (own) => own.missedUses,
    'listing tokens saved': ({ listing }) => listing.savedTokens,
    'MCP calls': ({ mcp }) => mcp.calls,
    'MCP tokens': ({ mcp }) => mcp.routingTokens + mcp.workTokens,
    'routing to work': ({ mcp }) => figure(mcp.ratio),
    'tokens saved': ({ mcp }) => figure(mcp.saved?.savedTokens),
  }
  const rows = Object.entries(measures).map(([name, measure]) => [name, ...cohorts.map(measure)])
  return headedTable('Cohorts compared', ['', ...cohorts.map(({ cohort }) => cohort)], rows, rows.length)
}

export type Cells = (string | number)[]

const MOST_ROWS = 10

/** A table with a title and column names. It is empty where there are no rows. */
export function headedTable(title: string, columns: string[], rows: Cells[], most = MOST_ROWS): string {
  if (rows.length === 0) return ''
  const cells = [columns, ...rows.slice(0, most)].map((row) => row.map((cell) => oneLine(String(cell))))
  const [head = '', ...body] = table(cells, '  ').split('\n')
  return [colors.bold(title), colors.dim(head), ...body, ...andMore(rows.length - most)].join('\n')
}

export function listing(title: string, items: string[]): string {
  if (items.length === 0) return ''
  const lines = items.slice(0, MOST_ROWS).map((item) => `  ${item}`)
  return [colors.bold(title), ...lines, ...andMore(items.length - MOST_ROWS)].join('\n')
}

export function usesSection(title: string, entries: UsedEntry[]): string {
  const rows = entries.map(({ key, uses, sessions, lastUsedAt }) => [key, uses, sessions, dayOf(lastUsedAt)])
  return headedTable(title, ['entry', 'uses', 'sessions', 'last use'], rows)
}
