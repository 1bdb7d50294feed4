import { groupBy } from '../../../base/collections.ts'
import { element } from './dom.ts'
import { ANY_PROBLEM, matching } from './filters.ts'
import { groupOf, type Model } from './model.ts'
import { kindName, titleOf, toneOf } from './parts.ts'
import { wordingOf } from './relations.ts'
import { addressWith, currentState, go, NO_FILTERS, type State } from './state.ts'

type FilterChoice = [value: string, label: string]

function counted<T, Value>(
  items: T[],
  valueIn: (item: T) => Value,
  choiceOf: (value: Value) => FilterChoice,
): FilterChoice[] {
  return [...groupBy(items, valueIn)]
    .map(([value, { length }]): FilterChoice => [choiceOf(value)[0], `${choiceOf(value)[1]} (${length})`])
    .sort((a, b) => a[1].localeCompare(b[1]))
}

function filtersOf({
  entries,
  edges,
  nodes,
  graph,
}: Model): [field: keyof State, label: string, choices: FilterChoice[]][] {
  const tags = edges.flatMap(({ to }) => graph.node(to) ?? []).filter((node) => /tag|task|failure/.test(toneOf(node)))
  const plugins = counted(entries, groupOf, (name) => [name, name])
  const tagged = counted(
    tags,
    (tag) => tag,
    (tag) => [tag.key, `${kindName(tag.kind)}: ${titleOf(tag)}`],
  )
  const types = counted(
    edges,
    ({ type }) => type,
    (type) => [type, wordingOf(type)],
  )
  const kinds = counted(
    nodes,
    ({ kind }) => kind,
    (kind) => [kind, kindName(kind)],
  )
  return [
    ['plugin', 'Plugin', plugins],
    ['tag', 'Tag', tagged],
    ['edge', 'Relation', types],
    ['kind', 'Kind', kinds],
  ]
}

/** Made once, so that typing never loses the focus; `show` sets it to a state. */
export function toolbarOf(model: Model): { bar: HTMLElement; search: HTMLElement; show(state: State): void } {
  const selects = filtersOf(model).map(([field, label, choices]) => {
    const options = [['', `${label}: any`], ...choices].map(([value, text]) => element('option', { value }, text))
    const select = element('select', { ariaLabel: label }, options)
    // A relation also narrows the open node's neighbourhood; the others ask for a new overview.
    select.onchange = () => go({ [field]: select.value, ...(field !== 'edge' && { node: '' }) })
    // Stands for a value in the address that is none of the choices.
    const stray = element('option', '')
    return { field, select, options, stray }
  })

  const search = element('input', { type: 'search', ariaLabel: 'Search', placeholder: 'Search  ( / )' })
  // Replacing keeps each keystroke out of the history.
  search.oninput = () => location.replace(addressWith({ search: search.value, node: '' }))
  search.onkeydown = ({ key, isComposing }) => {
    // The list on the page may be a keystroke behind.
    const [first] = key === 'Enter' && !isComposing ? matching(model, currentState()).nodes : []
    if (first) go({ node: first.key })
  }
  addEventListener('keydown', (event) => {
    if (event.key !== '/' || event.target === search) return
    event.preventDefault()
    search.focus()
  })
  const problems = element('input', { type: 'checkbox' })
  problems.onchange = () => go({ problems: problems.checked ? ANY_PROBLEM : '', node: '' })
  const problemsText = element('span', '')
  const clear = element('button', 'plain', 'Clear')
  clear.onclick = () => {
    go(NO_FILTERS)
    search.focus()
  }

  return {
    search,
    bar: element(
      'div',
      { className: 'toolbar', role: 'search' },
      search,
      selects.map(({ select }) => select),
      element('label', '', problems, problemsText),
      clear,
    ),
    show(state) {
      search.value = state.search ?? ''
      problems.checked = Boolean(state.problems)
      problemsText.textContent = model.problems.find(({ rule }) => rule === state.problems)?.title ?? 'With problems'
      for (const { field, select, options, stray } of selects) {
        const value = state[field] ?? ''
        if (options.some((option) => option.value === value)) stray.remove()
        else select.append(Object.assign(stray, { value, textContent: `${value} (0)` }))
        select.value = value
        select.classList.toggle('set', value !== '')
      }
      clear.hidden = !Object.keys(NO_FILTERS).some((field) => Object.hasOwn(state, field))
    },
  }
}
