import { countsOf } from '../../../base/collections.ts'
import { grouped, NO_FIGURE } from '../../../base/numbers.ts'
import { dayOf } from '../../../base/time.ts'
import type { PageCost } from '../data.ts'
import { type Content, element } from './dom.ts'
import { groupOf, isOverflow, type Model } from './model.ts'
import { tile, titledTable } from './parts.ts'
import { addressWith, NO_FILTERS } from './state.ts'

export function costsTabOf({ tokens, costs, stats, problems, graph }: Model): HTMLElement {
  const bare = (problems.find(isOverflow)?.keys ?? []).flatMap((key) => graph.node(key) ?? [])
  const bareCounts = countsOf(bare.map(groupOf))
  const row = (cost: PageCost): Content[] => {
    const { name, skills, agents, uses, lastUsedAt, stacks = [], isInRepo } = cost
    const href = addressWith({ ...NO_FILTERS, tab: '', node: '', plugin: name })
    const fit = stacks.length > 0 ? `${stacks.join(', ')} (${isInRepo ? 'in' : 'not in'} this repo)` : NO_FIGURE
    return [
      element('a', { className: 'action', href }, name),
      grouped(Math.max(0, cost.tokens)),
      skills,
      bareCounts.get(name) ?? 0,
      agents,
      ...(stats ? [uses, lastUsedAt ? dayOf(lastUsedAt) : NO_FIGURE, fit] : []),
    ]
  }
  return element(
    'div',
    'sheet',
    element('div', 'tiles', tile('tokens in every request, for the lists of skills and agents', tokens)),
    bare.length > 0 &&
      element(
        'p',
        'muted',
        'The skills are over Claude Code’s budget, so the room that one plugin’s skills leave goes to others. ',
        'That is why a large plugin may save little.',
      ),
    titledTable(
      'What switching off one plugin would save',
      ['Plugin', 'Tokens', 'Skills', 'Name only', 'Agents', ...(stats ? ['Uses', 'Last use', 'Made for'] : [])],
      costs.map(row),
    ),
  )
}
