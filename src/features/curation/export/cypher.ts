import { OUTPUT_MARK } from '../../../base/version.ts'
import type { Edge, GraphMap, GraphNode } from '../../../graph/map.ts'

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

/** The names are the map's own, never a third party's. */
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
