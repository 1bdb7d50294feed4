import { plural } from '../../../base/text.ts'
import { costsTabOf } from './costs-tab.ts'
import { type Content, element, fill } from './dom.ts'
import { mapTabOf } from './map-tab.ts'
import { modelOf } from './model.ts'
import { keepingScroll, paneIn } from './panes.ts'
import { problemsTabOf } from './problems-tab.ts'
import { addressWith, arrive, currentState } from './state.ts'
import { usageTabOf } from './usage-tab.ts'
import './theme.css'
import './layout.css'
import './parts.css'

const model = modelOf(JSON.parse(document.getElementById('data')?.textContent ?? ''))
const { stats, problems } = model
const alarms = problems.filter(({ severity }) => severity !== 'note')
const map = mapTabOf(model)
const main = element('main', { tabIndex: 0 })
const showInMain = paneIn(main)

const sheets = new Map([
  ['problems', () => problemsTabOf(model)],
  ['costs', () => costsTabOf(model)],
])
if (stats) sheets.set('usage', () => usageTabOf(model, stats))

const tabLink = (...label: Content[]): HTMLAnchorElement => element('a', '', label)
const tabs = new Map([
  ['', tabLink('Map')],
  ['problems', tabLink('Problems', alarms[0] && element('span', `badge ${alarms[0].severity}`, alarms.length))],
  ['costs', tabLink('Costs')],
])
if (stats) tabs.set('usage', tabLink('Usage'))

function show(): void {
  const state = currentState()
  const arrival = arrive()
  const sheet = sheets.get(state.tab ?? '')
  for (const [tab, link] of tabs)
    Object.assign(link, { href: addressWith({ tab }), ariaCurrent: String(tab === (sheet ? state.tab : '')) })
  keepingScroll(() => {
    const isFresh = !sheet && (arrival.isNewList || (Boolean(state.node) && !arrival.isReturn))
    showInMain(addressWith({}), isFresh, sheet ?? (() => map.tab))
    if (!sheet) map.show(state, arrival)
  })
  if (!sheet) map.settle()
}

const size = `${plural(model.entries.length, 'entry', 'entries')} · ${plural(model.edges.length, 'relation')}`
const brand = element('a', { className: 'brand', href: '#' }, 'skill-graph', element('span', 'muted', model.title))
const sections = element('nav', { className: 'tabs', ariaLabel: 'Sections' }, [...tabs.values()])
document.title = `${model.title} · skill-graph`
fill(
  document.body,
  element('header', '', element('h1', '', brand), sections, element('span', 'muted size', size)),
  main,
)
addEventListener('hashchange', show)
matchMedia('(prefers-color-scheme: dark)').addEventListener('change', show)
show()
