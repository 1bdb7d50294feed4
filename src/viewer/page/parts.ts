import { oneLine } from '../../base/text.ts'
import type { GraphNode } from '../../graph/map.ts'
import type { Problem } from '../data.ts'
import { type Child, element } from './dom.ts'
import { isEntry } from './model.ts'
import { addressWith } from './state.ts'

/** Names the node's colour, in the style sheet and in the drawing. */
export function toneOf(node: GraphNode): string {
  if (isEntry(node) || node.kind === 'condition') return node.kind
  return node.kind === 'topic' || node.kind === 'stack' ? 'tag' : 'other'
}

export const dot = (tone: string): HTMLElement => element('i', `dot ${tone}`)

export const addressOf = (node: GraphNode): string => addressWith({ tab: '', node: node.key })

export function nodeLink(node: GraphNode): HTMLElement {
  return element('a', { className: 'node', href: addressOf(node) }, dot(toneOf(node)), oneLine(node.id))
}

export function place(path: string, line?: number): Child {
  return path !== '' && element('code', 'place', line ? `${path}:${line}` : path)
}

export function problemCard({ severity, message, fix, path, line }: Problem, heading: Child): HTMLElement {
  return element(
    'div',
    `problem ${severity}`,
    element('div', 'head', element('span', `badge ${severity}`, severity), heading),
    element('p', '', message),
    element('p', 'muted', fix),
    place(path, line),
  )
}

export const empty = (...text: Child[]): HTMLElement => element('p', 'empty', text)
