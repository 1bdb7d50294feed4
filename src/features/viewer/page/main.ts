import { plural } from '../../../base/text.ts'
import { type Child, element, fill } from './dom.ts'
import { mapTabOf } from './map-tab.ts'
import { modelOf } from './model.ts'
import { problemsTabOf } from './problems-tab.ts'
import { addressWith, currentState } from './state.ts'
import { usageTabOf } from './usage-tab.ts'
import './theme.css'
import './layout.css'
import './parts.css'

const model = modelOf(JSON.parse(document.getElementById('data')?.textContent ?? ''))
const map = mapTabOf(model)
const tabs = element('nav', { className: 'tabs', ariaLabel: 'Sections' })
const main = element('main', '')

function sheetOf(tab: string | undefined): HTMLElement | undefined {
  if (tab === 'problems') return problemsTabOf(model)
  return tab === 'usage' && model.stats ? usageTabOf(model, model.stats) : undefined
}

function show(): void {
  const state = currentState()
  const sheet = sheetOf(state.tab)
  const alarms = model.problems.filter(({ severity }) => severity !== 'note')
  const link = (tab: string, ...label: Child[]): HTMLElement =>
    element('a', { href: addressWith({ tab }), ariaCurrent: String(tab === (sheet ? state.tab : '')) }, label)
  fill(
    tabs,
    link('', 'Map'),
    link('problems', 'Problems', alarms[0] && element('span', `badge ${alarms[0].severity}`, alarms.length)),
    model.stats && link('usage', 'Usage'),
  )
  if (sheet || !map.tab.isConnected) fill(main, sheet ?? map.tab)
  if (!sheet) map.show(state)
}

const size = `${plural(model.entries.length, 'entry', 'entries')} · ${plural(model.edges.length, 'edge')}`
const brand = element('a', { className: 'brand', href: '#' }, 'skill-graph', element('span', 'muted', model.title))
document.title = `${model.title} · skill-graph`
document.body.append(element('header', '', brand, tabs, element('span', 'muted size', size)), main)
addEventListener('hashchange', show)
matchMedia('(prefers-color-scheme: dark)').addEventListener('change', show)
show()
