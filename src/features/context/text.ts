import { grouped, NO_FIGURE } from '../../base/numbers.ts'
import { colors, lines, paragraphs, table } from '../../base/terminal.ts'
import { oneLine, plural } from '../../base/text.ts'
import { dayOf } from '../../base/time.ts'
import type { ListingMode } from '../../suggest/listing.ts'
import type { Guide } from '../../workspace/workspace.ts'
import type { ContextCosts, PluginCost } from './costs.ts'
import type { PrunedPlugin, PrunePlan } from './prune-plan.ts'
import { type ListingEffect, modeInEffect } from './scene.ts'

export const MODE_MEANINGS: Record<ListingMode, string> = {
  host: "Claude Code's own listing",
  fit: 'the same room or less, spent on what matters here',
  lean: 'every name, and short descriptions for what matters here',
}

/** With the rest of the report, this many rows fill a screen. */
const MOST_ROWS = 30

export function inertText({ inertBecause }: Pick<ListingEffect, 'inertBecause'>): string {
  return inertBecause ? `The \`listing\` setting has no effect here, because ${inertBecause}.` : ''
}

export function contextText(costs: ContextCosts, { command }: Guide, isWhole: boolean): string {
  const { listing, totals, plugins, own, inertBecause } = costs
  const mode = modeInEffect(costs)
  const width = grouped(totals.host.tokens).length
  const modeRows = (['host', 'fit', 'lean'] as const).map((one) => [
    one === listing ? '*' : '',
    one,
    grouped(totals[one].tokens).padStart(width),
    colors.dim(MODE_MEANINGS[one]),
  ])
  const shown = isWhole ? plugins : plugins.slice(0, MOST_ROWS)
  const rows = [
    ...shown.map((cost) => rowOf(cost, cost.name)),
    ...own.map((cost) => rowOf(cost, `(${cost.name} folder)`)),
  ]
  const [head = '', ...body] = table(
    [['plugin', 'saves', 'skills', 'agents', 'uses', 'last use', 'stacks'], ...rows],
    '  ',
  ).split('\n')
  const leanSaving = totals[mode].tokens - totals.lean.tokens
  return paragraphs(
    lines(
      colors.bold('Tokens that the lists of skills and agents take in every request (* is your `listing` setting)'),
      table(modeRows, '  '),
      inertText(costs),
    ),
    rows.length > 0 &&
      lines(
        colors.bold(`Tokens that disabling one plugin would save, under ${mode}`),
        colors.dim(head),
        ...body,
        plugins.length > shown.length && colors.dim(`  and ${plugins.length - shown.length} more (--all lists them)`),
        mode !== 'lean' &&
          costs.isOverBudget &&
          colors.dim(
            "  The skills are over Claude Code's budget, so the room that one plugin's skills leave goes to others.",
          ),
      ),
    lines(
      !inertBecause && leanSaving > 0 && `To save ${grouped(leanSaving)} tokens: ${command('context', 'lean')}`,
      plugins.length > 0 && `To find plugins that this project can do without: ${command('context', 'prune')}`,
    ),
  )
}

function rowOf({ tokens, skills, agents, uses, lastUsedAt, stacks, isInRepo }: PluginCost, label: string): string[] {
  const fit = isInRepo === null ? NO_FIGURE : `${stacks.join(', ')} (${isInRepo ? 'in' : 'not in'} this repo)`
  const lastUse = lastUsedAt === null ? NO_FIGURE : dayOf(lastUsedAt)
  return [label, grouped(Math.max(0, tokens)), skills, agents, uses, lastUse, fit].map((cell) => oneLine(String(cell)))
}

export function prunePlanText({ plugins, saving }: PrunePlan, path: string, isDone: boolean): string {
  const count = plural(plugins.length, 'plugin')
  return lines(
    colors.bold(`${isDone ? 'Switched' : 'Would switch'} off ${count} for this project, in ${oneLine(path)}`),
    table(
      plugins.map((plugin) => [oneLine(plugin.name), oneLine(reasonOf(plugin))]),
      '  ',
    ),
    saving.tokens > 0
      ? `That saves about ${grouped(saving.tokens)} tokens of every request.`
      : "That saves no tokens: the room goes to other skills' descriptions.",
  )
}

function reasonOf({ stacks = [], copyOf, hasMore }: PrunedPlugin): string {
  if (copyOf) return `each of its entries has a copy in ${copyOf.join(', ')}`
  return `never used here, and for ${stacks.join(', ')}, which this repo lacks${hasMore ? '; its hooks or MCP servers stop too' : ''}`
}
