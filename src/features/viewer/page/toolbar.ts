import { groupBy } from '../../../base/collections.ts'
import { element } from './dom.ts'
import { groupOf, type Model } from './model.ts'
import { addressWith, go, NO_FILTERS, type State } from './state.ts'

type Choice = [value: string, label: string]

function counted<T>(items: T[], choiceOf: (item: T) => string, labelOf = (value: string): string => value): Choice[] {
  return [...groupBy(items, choiceOf)]
    .map(([value, { length }]): Choice => [value, `${labelOf(value)} (${length})`])
    .sort((a, b) => a[1].localeCompare(b[1]))
}

/** Made once, so that typing never loses the focus; `show` sets it to a state. */
export function toolbarOf(model: Model): { bar: HTMLElement; show(state: State): void } {
  const tagging = model.edges.filter(({ to }) => /^(?:topic|stack|condition|intent)\//.test(to))
  const filters: [field: keyof State, label: string, choices: Choice[]][] = [
    ['plugin', 'Plugin', counted(model.entries, groupOf)],
    [
      'tag',
      'Tag',
      counted(
        tagging,
        ({ to }) => to,
        (key) => key.replace('/', ': '),
      ),
    ],
    ['edge', 'Edge type', counted(model.edges, ({ type }) => type)],
    ['kind', 'Kind', counted(model.nodes, ({ kind }) => kind)],
  ]
  const selects = filters.map(([field, label, choices]) => {
    const options = [['', `${label}: any`], ...choices].map(([value, text]) => element('option', { value }, text))
    const select = element('select', { ariaLabel: label }, options)
    // An edge type also narrows the open node's neighbourhood; the others ask for a new overview.
    select.onchange = () => go({ [field]: select.value, ...(field !== 'edge' && { node: '' }) })
    return { field, select }
  })

  const search = element('input', { type: 'search', ariaLabel: 'Search', placeholder: 'Search  ( / )' })
  // Replacing keeps each keystroke out of the history.
  search.oninput = () => location.replace(addressWith({ search: search.value, node: '' }))
  search.onkeydown = ({ key }) => {
    if (key === 'Enter') document.querySelector<HTMLElement>('.results a')?.click()
  }
  addEventListener('keydown', (event) => {
    if (event.key === 'Escape') go({ node: '' })
    if (event.key !== '/' || event.target === search) return
    event.preventDefault()
    search.focus()
  })
  const problems = element('input', { type: 'checkbox' })
  problems.onchange = () => go({ problems: problems.checked ? 'only' : '', node: '' })
  const clear = element('button', { className: 'plain', onclick: () => go(NO_FILTERS) }, 'Clear')

  return {
    bar: element(
      'div',
      'toolbar',
      search,
      selects.map(({ select }) => select),
      element('label', '', problems, 'With problems'),
      clear,
    ),
    show(state) {
      search.value = state.search ?? ''
      problems.checked = Boolean(state.problems)
      for (const { field, select } of selects) {
        select.value = state[field] ?? ''
        select.classList.toggle('set', select.value !== '')
      }
      clear.hidden = !Object.keys(state).some((field) => field in NO_FILTERS)
    },
  }
}
