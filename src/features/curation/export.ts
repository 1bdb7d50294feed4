import { oneLine } from '../../base/text.ts'
import { OUTPUT_MARK } from '../../base/version.ts'
import type { Edge, GraphMap, GraphNode, NodeKind } from '../../graph/map.ts'
import { connectedNodes } from '../../graph/nodes.ts'

/** The map without local-only skills, their edges, and what only they point at. */
export function withoutLocal({ version, nodes, edges }: GraphMap): GraphMap {
  const local = new Set(nodes.flatMap(({ key, scope }) => (scope === 'local' ? [key] : [])))
  const kept = edges.filter(({ from, to }) => !local.has(from) && !local.has(to))
  return { version, nodes: connectedNodes(nodes, kept).filter(({ key }) => !local.has(key)), edges: kept }
}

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

type Value = string | number | string[]

/** Every node has this label besides its kind's, so that one index serves every lookup. */
const LABEL = 'SkillGraph'

/**
 * Neo4j replaces \uXXXX before it parses, wherever that stands. So a backslash of the text is never followed by a
 * plain "u", and a quote is never written as its code.
 */
function literal(value: Value): string {
  if (typeof value === 'number') return String(value)
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`
  const escaped = value
    .replace(/[\\']/g, '\\$&')
    .replace(/[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]|(?<=\\)u/giu, (sign) => {
      return `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`
    })
  return `'${escaped}'`
}

/** Property names need no quoting: they are fields of the map, and never someone else's text. */
function properties(values: Record<string, Value | undefined>): string {
  const pairs = Object.entries(values).flatMap(([name, value]) =>
    value === undefined ? [] : [`${name}: ${literal(value)}`],
  )
  return `{${pairs.join(', ')}}`
}

const pattern = (name: string, key: string): string => `(${name}:${LABEL} ${properties({ key })})`

/** A property cannot hold a map, so a contract goes in as JSON. */
function nodeStatement({ key, contract, ...rest }: GraphNode): string {
  const label = rest.kind.replace(/^./, (letter) => letter.toUpperCase())
  const values = properties({ ...rest, contract: contract && JSON.stringify(contract) })
  return `MERGE ${pattern('n', key)} SET n:${label}, n += ${values};`
}

function edgeStatement({ type, from, to, ...rest }: Edge): string {
  const relation = type.toUpperCase().replaceAll('-', '_')
  return `MATCH ${pattern('a', from)}, ${pattern('b', to)} MERGE (a)-[r:${relation}]->(b) SET r += ${properties(rest)};`
}

/** One statement a line. Running it twice adds nothing. */
export function cypherOf({ nodes, edges }: GraphMap): string {
  return [
    `// ${OUTPUT_MARK}`,
    `CREATE CONSTRAINT skill_graph_key IF NOT EXISTS FOR (n:${LABEL}) REQUIRE n.key IS UNIQUE;`,
    ...nodes.map(nodeStatement),
    ...edges.map(edgeStatement),
    '',
  ].join('\n')
}
