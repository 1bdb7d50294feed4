/** What the map says where it has nothing to show. */

import { unique } from '../../../base/collections.ts'
import { didYouMean, LONGEST_ECHO } from '../../../base/nearest.ts'
import { plural, shorten } from '../../../base/text.ts'
import type { GraphNode } from '../../../graph/map.ts'
import { type Content, element, paged } from './dom.ts'
import { groupOf, type Model } from './model.ts'
import { commandBox, place, problemCard } from './parts.ts'
import { addressWith, NO_FILTERS, type State } from './state.ts'

const CARDS_A_PAGE = 10
const FOLDERS_A_PAGE = 40

/** An address may be older than the page, or come from someone else's. */
export function missingNotices({ graph }: Model, state: State, open: GraphNode | undefined): Content {
  const check = (field: keyof State, what: string, choices: () => string[]): Content => {
    const name = state[field]
    if (!name) return undefined
    const known = unique(choices()).filter(Boolean)
    return (
      !known.includes(name) &&
      element(
        'p',
        'notice',
        `This page has no ${what} "${shorten(name, LONGEST_ECHO)}". It may have been removed or renamed.`,
        didYouMean(name, known),
        ' ',
        element('a', { className: 'action', href: addressWith({ [field]: '' }) }, 'Go on without it'),
      )
    )
  }
  const keys = (): string[] => graph.nodes.map(({ key }) => key)
  return [
    !open && check('node', state.node?.startsWith('plugin/') ? 'plugin' : 'entry', keys),
    check('plugin', 'plugin', () => graph.nodes.map(groupOf)),
    check('tag', 'tag', keys),
    check('edge', 'relation', () => graph.edges.map(({ type }) => type)),
    check('kind', 'kind', () => graph.nodes.map(({ kind }) => kind)),
  ]
}

export function nothingMatches(): HTMLElement {
  const clear = element('a', { className: 'action', href: addressWith(NO_FILTERS) }, 'Clear the search and the filters')
  return element('p', 'empty', 'Nothing matches. ', clear)
}

export function emptyLibrary({ unloaded, searched, problems, stats }: Model): HTMLElement {
  const keys = new Set(unloaded.map(({ key }) => key))
  const causes = problems.filter((problem) => problem.severity === 'error' || problem.keys.some((key) => keys.has(key)))
  const example = stats ? 'one of the skills folders below' : 'the skills folder of a plugin'
  return element(
    'div',
    'sheet',
    element('h2', 'headline', unloaded.length > 0 ? `Found ${unloaded.length}, but none loads` : 'No skills found'),
    causes.length > 0 && [
      element(
        'p',
        '',
        `Fix ${causes.length > 1 ? `these ${plural(causes.length, 'problem')}` : 'this problem'} first.`,
      ),
      paged(causes, CARDS_A_PAGE, (problem) => problemCard(problem, problem.id ?? problem.title)),
    ],
    element('h3', '', 'What to do'),
    element('p', '', 'A skill is a file ', element('code', '', '<name>/SKILL.md'), ` in ${example}. Add one.`),
    stats
      ? element('div', '', 'Or install a plugin, by typing this in Claude Code:', commandBox('/plugin'))
      : element('p', '', 'Or give --library the folder of a marketplace or of a plugin.'),
    element('p', '', 'Then run ', element('code', '', 'view'), ' again: this page does not update itself.'),
    element('h3', '', 'Where skill-graph looked'),
    paged(searched, FOLDERS_A_PAGE, (path) => place(path === '.' ? './ (the library’s folder)' : path)),
  )
}
