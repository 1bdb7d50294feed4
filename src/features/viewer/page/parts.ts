import { oneLine } from '../../../base/text.ts'
import { isEntryNode } from '../../../graph/graph.ts'
import type { GraphNode } from '../../../graph/map.ts'
import type { PageProblem } from '../data.ts'
import { type Child, element } from './dom.ts'
import { addressWith } from './state.ts'

/** Names the node's colour, in the style sheet and in the drawing. */
export function toneOf(node: GraphNode): string {
  if (isEntryNode(node) || node.kind === 'condition') return node.kind
  return node.kind === 'topic' || node.kind === 'stack' || node.kind === 'intent' ? 'tag' : 'other'
}

export const dot = (tone: string): HTMLElement => element('i', `dot ${tone}`)

export const addressOf = (node: GraphNode): string => addressWith({ tab: '', node: node.key })

export function nodeLink(node: GraphNode): HTMLElement {
  return element('a', { className: 'node', href: addressOf(node) }, dot(toneOf(node)), oneLine(node.id))
}

const breakable = (path: string): Child => path.split(/(?<=[/\\])/).map((part) => [part, element('wbr', '')])

export function place(path: string, line?: number): Child {
  return path !== '' && path !== '.' && element('code', 'place', breakable(line ? `${path}:${line}` : path))
}

/** Messages are written for a terminal, where backticks mark code. */
export function withCode(text: string): Child {
  return text.split(/`([^`]+)`/).map((part, at) => (at % 2 ? element('code', '', part) : part))
}

export function problemCard({ severity, message, fix, path, line }: PageProblem, heading: Child): HTMLElement {
  return element(
    'div',
    `problem ${severity}`,
    element('div', 'head', element('span', `badge ${severity}`, severity), heading),
    element('p', '', withCode(message)),
    element('p', 'muted', withCode(fix)),
    place(path, line),
  )
}

export const empty = (...text: Child[]): HTMLElement => element('p', 'empty', text)
