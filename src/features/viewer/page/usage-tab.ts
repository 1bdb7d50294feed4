import { percent } from '../../../base/numbers.ts'
import { dayOf } from '../../../base/time.ts'
import type { UsedEntry } from '../../usage/counts.ts'
import type { Stats } from '../../usage/stats.ts'
import { type Child, element, paged } from './dom.ts'
import type { Model } from './model.ts'
import { nodeLink, withCode } from './parts.ts'

const ROWS_A_PAGE = 15
const NAMES_A_PAGE = 60

function section(title: string, columns: string[], rows: Child[][]): Child {
  const row = (tag: 'th' | 'td', cells: Child[]): HTMLElement =>
    element(
      'tr',
      '',
      cells.map((cell) => element(tag, '', cell)),
    )
  const body = paged(rows, ROWS_A_PAGE, (cells) => row('td', cells))
  return rows.length > 0 && [element('h2', '', title), element('table', '', row('th', columns), body)]
}

function tiles({ sessions, total }: Stats): HTMLElement {
  const figures = {
    'sessions logged': sessions.logged,
    suggestions: total.suggested,
    accepted: percent(total.rate),
    'bytes injected': total.bytes,
  }
  const tile = ([label, figure]: [string, string | number]): HTMLElement =>
    element('div', 'card', element('strong', '', figure.toLocaleString()), element('span', 'muted', label))
  return element('div', 'tiles', Object.entries(figures).map(tile))
}

export function usageTabOf({ graph }: Model, stats: Stats): HTMLElement {
  const { hooks, ignored, misses, frequent, stale, neverUsed, mcp, errors, unavailable } = stats
  const named = (key: string): Child => {
    const node = graph.node(key)
    return node ? nodeLink(node) : key
  }
  const uses = (title: string, entries: UsedEntry[]): Child =>
    section(
      title,
      ['Entry', 'Uses', 'Sessions', 'Last use'],
      entries.map((entry) => [named(entry.key), entry.uses, entry.sessions, dayOf(entry.lastUsedAt)]),
    )
  return element(
    'div',
    'sheet',
    tiles(stats),
    section(
      'Suggestions',
      ['Hook', 'Made', 'Accepted', 'Rate', 'Bytes injected'],
      hooks.map((own) => [own.hook, own.suggested, own.accepted, percent(own.rate), own.bytes]),
    ),
    section(
      'Often ignored',
      ['Entry', 'Ignored', 'Accepted', 'Quiet until'],
      ignored.map((own) => [named(own.key), own.ignored, own.accepted, own.quietUntil ? dayOf(own.quietUntil) : '']),
    ),
    section(
      'Routing misses',
      ['Entry', 'Uses', 'Cause', 'Fix'],
      misses.map((miss) => [named(miss.key), miss.uses, miss.cause, withCode(miss.fix)]),
    ),
    uses('Most used', frequent),
    uses('Stale', stale),
    section(
      'MCP calls',
      ['Tool', 'Calls', 'Errors', 'Mean tokens', 'p50', 'p95'],
      mcp.tools.map((own) => [own.tool, own.calls, own.errors, own.tokens.mean, own.tokens.p50, own.tokens.p95]),
    ),
    section(
      'Hook errors',
      ['Hook', 'Code', 'Sessions'],
      errors.map((error) => [error.hook, error.code, error.sessions]),
    ),
    neverUsed.length > 0 && [
      element('h2', '', `Never used (${neverUsed.length})`),
      element('div', 'names', paged(neverUsed, NAMES_A_PAGE, named)),
    ],
    section(
      'Cannot be computed',
      ['Figure', 'Why'],
      unavailable.map((gap) => [gap.figure, gap.reason]),
    ),
  )
}
