import { grouped } from '../../../base/numbers.ts'
import { oneLine, plural } from '../../../base/text.ts'
import { dayOf } from '../../../base/time.ts'
import { isEntryNode } from '../../../graph/graph.ts'
import type { GraphNode, NodeKind } from '../../../graph/map.ts'
import type { PageCost } from '../data.ts'
import type { PageProblem } from '../problems.ts'
import { type Content, element, paged } from './dom.ts'
import type { Alarm, Model } from './model.ts'
import { addressWith } from './state.ts'

const ROWS_A_PAGE = 30

/** Names the node's colour, in the style sheet and in the drawing. */
export function toneOf(node: GraphNode): string {
  if (isEntryNode(node)) return node.kind
  if (node.kind === 'condition') return 'failure'
  if (node.kind === 'intent') return 'task'
  return node.kind === 'topic' || node.kind === 'stack' ? 'tag' : 'other'
}

const KIND_NAMES: Partial<Record<NodeKind, string>> = {
  intent: 'task',
  condition: 'failure',
  mcp: 'MCP server',
  type: 'contract type',
  external: 'outside source',
}

export const kindName = (kind: NodeKind): string => KIND_NAMES[kind] ?? kind

/** A task's id is a slug, and its description is the phrase that people know it by. */
export const titleOf = ({ kind, id, description }: GraphNode): string => (kind === 'intent' && description) || id

export const dot = (tone: string): HTMLElement => element('i', `dot ${tone}`)

export const addressOf = (node: GraphNode): string => addressWith({ tab: '', node: node.key })

export function nodeLink(node: GraphNode): HTMLElement {
  return element('a', { className: 'node', href: addressOf(node) }, dot(toneOf(node)), oneLine(titleOf(node)))
}

const ALARM_WORDS: Record<Alarm, string> = {
  unloaded: 'not loaded',
  error: 'error',
  warning: 'warning',
  bare: 'name only',
}

export const alarmBadge = (alarm: Alarm | undefined): Content =>
  alarm && element('span', `badge ${alarm}`, ALARM_WORDS[alarm])

/** Empty on a library's page, which knows of no use. */
export function usesText(model: Model, node: GraphNode): string {
  if (!model.uses || !isEntryNode(node)) return ''
  const used = model.useOf(node.key)
  if (!used) return 'no recorded use'
  return `${plural(used.uses, 'use')}${used.lastUsedAt ? `, last ${dayOf(used.lastUsedAt)}` : ''}`
}

export function costText(cost: PageCost | undefined): string {
  if (!cost) return ''
  return `switching it off saves ${cost.tokens > 0 ? `${grouped(cost.tokens)} tokens a request` : 'no tokens'}`
}

const breakable = (path: string): Content => path.split(/(?<=[/\\])/).map((part) => [part, element('wbr', '')])

export function place(path: string, line?: number): Content {
  return path !== '' && path !== '.' && element('code', 'place', breakable(line ? `${path}:${line}` : path))
}

export function commandBox(command: string): HTMLElement {
  const code = element('code', '', command)
  const copy = element('button', { className: 'plain', ariaLive: 'polite' }, 'Copy')
  copy.onclick = async () => {
    try {
      await navigator.clipboard.writeText(command)
      copy.textContent = 'Copied'
    } catch {
      // A page that is served over plain HTTP has no clipboard.
      getSelection()?.selectAllChildren(code)
      copy.textContent = 'Selected'
    }
  }
  return element('span', 'command-box', code, copy)
}

/** A program, by name or by path, with at least one argument. */
const COMMAND = /^[\w./'-]+ \S/

/** Messages are written for a terminal, where backticks mark code. A command gets a line of its own. */
export function withCode(text: string): Content {
  const parts = text.split(/`([^`]+)`/)
  return parts.map((part, at) => {
    if (at % 2) return COMMAND.test(part) ? commandBox(part) : element('code', '', part)
    // The sentence's punctuation would be copied with the command.
    return COMMAND.test(parts[at - 1] ?? '') ? part.replace(/^[.,;]\s*/, '') : part
  })
}

export function problemCard(problem: PageProblem, heading: Content, ...more: Content[]): HTMLElement {
  const { severity, message, fix, path, line } = problem
  return element(
    'div',
    `problem ${severity}`,
    element('div', 'head', element('span', `badge ${severity}`, severity), heading),
    element('p', '', withCode(message)),
    element('p', 'muted', withCode(fix)),
    place(path, line),
    more,
  )
}

/** Nothing where there are no rows. On a narrow screen the table scrolls sideways by itself. */
export function titledTable(title: string, columns: string[], rows: Content[][]): Content {
  const row = (tag: 'th' | 'td', cells: Content[]): HTMLElement =>
    element(
      'tr',
      '',
      cells.map((cell) => element(tag, '', cell)),
    )
  const table = element(
    'table',
    '',
    row('th', columns),
    paged(rows, ROWS_A_PAGE, (cells) => row('td', cells)),
  )
  const scroller = element('section', { className: 'table', ariaLabel: title, tabIndex: 0 }, table)
  return rows.length > 0 && [element('h2', '', title), scroller]
}

export const tile = (label: string, figure: string | number): HTMLElement =>
  element('div', 'card', element('strong', '', figure.toLocaleString()), element('span', 'muted', label))

export const empty = (...text: Content[]): HTMLElement => element('p', 'empty', text)
