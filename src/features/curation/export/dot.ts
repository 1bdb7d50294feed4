import { oneLine } from '../../../base/text.ts'
import { OUTPUT_MARK } from '../../../base/version.ts'
import type { Edge, GraphMap, GraphNode, NodeKind } from '../../../graph/map.ts'

const SHAPES: Partial<Record<NodeKind, string>> = { skill: 'box', command: 'cds', agent: 'component', plugin: 'folder' }
const LINES: Record<Edge['origin'], string> = {
  structural: 'solid',
  declared: 'bold',
  mined: 'dotted',
  inferred: 'dashed',
}

/** Graphviz gives a meaning to backslashes and to entities in a label, so both are spelled out. */
function quoted(text: string): string {
  return `"${text.replace(/[\\"]/g, '\\$&').replace(/[&\p{Cc}\p{Zl}\p{Zp}\p{Cf}]/gu, (sign) => `&#${sign.codePointAt(0)};`)}"`
}

function attributes(values: Record<string, string | number | undefined>): string {
  return Object.entries(values)
    .flatMap(([name, value]) => (value === undefined ? [] : [`${name}=${quoted(oneLine(String(value)))}`]))
    .join(', ')
}

function nodeLine({ key, id, kind, plugin, description }: GraphNode): string {
  return `${quoted(key)} [${attributes({ label: id, shape: SHAPES[kind], kind, plugin, tooltip: description })}];`
}

/** `weight` is Graphviz's own attribute, and must be a whole number there. */
function edgeLine({ from, to, type, origin, file, line, evidence, weight, sessions, lift }: Edge): string {
  const values = { label: type, style: LINES[origin], origin, file, line, evidence, strength: weight, sessions, lift }
  return `${quoted(from)} -> ${quoted(to)} [${attributes(values)}];`
}

export function dotOf({ nodes, edges }: GraphMap): string {
  const lines = ['rankdir="LR";', ...nodes.map(nodeLine), ...edges.map(edgeLine)]
  return `digraph "skill-graph" {\n  // ${OUTPUT_MARK}\n${lines.map((line) => `  ${line}\n`).join('')}}\n`
}
