import { percent } from '../../../base/numbers.ts'
import { dayOf } from '../../../base/time.ts'
import type { UsedEntry } from '../../usage/counts.ts'
import type { Stats } from '../../usage/stats.ts'
import { type Content, element, paged } from './dom.ts'
import type { Model } from './model.ts'
import { nodeLink, tile, titledTable, withCode } from './parts.ts'

const NAMES_A_PAGE = 60

function tiles({ sessions, total }: Stats): HTMLElement {
  const figures = {
    'sessions logged': sessions.logged,
    suggestions: total.suggested,
    accepted: percent(total.rate),
    'bytes added to the context': total.bytes,
  }
  return element(
    'div',
    'tiles',
    Object.entries(figures).map(([label, figure]) => tile(label, figure)),
  )
}

export function usageTabOf({ graph }: Model, stats: Stats): HTMLElement {
  const { hooks, ignored, misses, frequent, stale, neverUsed, mcp, errors, unavailable } = stats
  const named = (key: string): Content => {
    const node = graph.node(key)
    return node ? nodeLink(node) : key
  }
  const uses = (title: string, entries: UsedEntry[]): Content =>
    titledTable(
      title,
      ['Entry', 'Uses', 'Sessions', 'Last use'],
      entries.map((entry) => [named(entry.key), entry.uses, entry.sessions, dayOf(entry.lastUsedAt)]),
    )
  return element(
    'div',
    'sheet',
    tiles(stats),
    titledTable(
      'Suggestions',
      ['Hook', 'Made', 'Accepted', 'Rate', 'Bytes added'],
      hooks.map((own) => [own.hook, own.suggested, own.accepted, percent(own.rate), own.bytes]),
    ),
    titledTable(
      'Often ignored',
      ['Entry', 'Ignored', 'Accepted', 'Quiet until'],
      ignored.map((own) => [named(own.key), own.ignored, own.accepted, own.quietUntil ? dayOf(own.quietUntil) : '']),
    ),
    titledTable(
      'Used without a suggestion',
      ['Entry', 'Uses', 'What to do'],
      misses.map((miss) => [named(miss.key), miss.uses, withCode(miss.fix)]),
    ),
    uses('Most used', frequent),
    uses('Not used lately', stale),
    titledTable(
      'MCP calls',
      ['Tool', 'Calls', 'Errors', 'Mean tokens', 'Median', '95% under'],
      mcp.tools.map((own) => [own.tool, own.calls, own.errors, own.tokens.mean, own.tokens.p50, own.tokens.p95]),
    ),
    titledTable(
      'Hook errors',
      ['Hook', 'Code', 'Sessions'],
      errors.map((error) => [error.hook, error.code, error.sessions]),
    ),
    neverUsed.length > 0 && [
      element('h2', '', `Never used (${neverUsed.length})`),
      element('div', 'names', paged(neverUsed, NAMES_A_PAGE, named)),
    ],
    titledTable(
      'Cannot be computed',
      ['Figure', 'Why'],
      unavailable.map((gap) => [gap.figure, gap.reason]),
    ),
  )
}
