import { isMap, isNode, isScalar, type Pair, parseDocument, stringify, type YAMLMap } from 'yaml'
import { lineAt } from '../../base/text.ts'
import { type Fields, fieldsOf, setIn } from '../../base/values.ts'
import { mendYaml } from '../../entry/frontmatter.ts'

/**
 * Sets or removes one value by replacing only its lines. Printing a parsed document again would refold, requote and
 * reindent what the user wrote elsewhere.
 */
export function withValue(yaml: string, keys: string[], value: unknown): string {
  // Mending keeps every line in its place.
  const parsable = parse(yaml).errors.length > 0 ? mendYaml(yaml) : yaml
  const document = parse(parsable)
  const lines = yaml.split('\n')
  const edit = (map: YAMLMap, fields: Fields, [key = '', ...rest]: string[]): string => {
    const pair = map.items.findLast((item) => isScalar(item.key) && item.key.value === key)
    if (rest.length > 0 && isMap(pair?.value) && !pair.value.flow) return edit(pair.value, fieldsOf(fields[key]), rest)

    const replacement: Fields = { [key]: fields[key] }
    setIn(replacement, [key, ...rest], value)
    const { first, last } = linesOf(pair ?? map.items.at(-1), parsable)
    const indent = /^\s*/.exec(lines[first] ?? '')?.[0]
    const written = key in replacement ? yamlOf(replacement).trimEnd().split('\n') : []
    const before = lines.slice(0, pair ? first : last + 1)
    return [...before, ...written.map((line) => indent + line), ...lines.slice(last + 1)].join('\n')
  }
  return isMap(document.contents) ? edit(document.contents, fieldsOf(document.toJS()), keys) : yaml
}

/** Three dashes end frontmatter wherever they stand, so text that holds them is written with an escape. */
export function yamlOf(fields: Fields): string {
  const plain = stringify(fields, { lineWidth: 0 })
  if (!plain.includes('---')) return plain
  const quoted = stringify(fields, { lineWidth: 0, defaultStringType: 'QUOTE_DOUBLE', defaultKeyType: 'PLAIN' })
  return quoted.replaceAll('---', '--\\x2d')
}

const parse = (yaml: string): ReturnType<typeof parseDocument> => parseDocument(yaml, { uniqueKeys: false })

/** From 0. */
function linesOf(pair: Pair | undefined, yaml: string): { first: number; last: number } {
  const [key, value] = [pair?.key, pair?.value].map((node) => (isNode(node) ? node.range : undefined))
  const end = yaml.slice(0, (value ?? key)?.[1]).trimEnd().length
  return { first: lineAt(yaml, key?.[0] ?? 0) - 1, last: lineAt(yaml, end) - 1 }
}
