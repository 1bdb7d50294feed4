import {
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Pair,
  Parser,
  parseDocument,
  Scalar,
  visit,
  type YAMLMap,
  YAMLSeq,
  Document as YamlDocument,
} from 'yaml'
import { lineAt } from '../../base/text.ts'
import { type Fields, fieldsOf, setIn } from '../../base/values.ts'
import { mendYaml } from '../../entry/frontmatter.ts'

const STYLE = { lineWidth: 0, flowCollectionPadding: false, verifyAliasOrder: false }
/** Three dashes end frontmatter wherever they stand, so text that holds them is quoted and written with this escape. */
export const ESCAPED_DASHES = '--\\x2d'

/**
 * Sets or removes one value by rewriting only its lines, and keeps the comments on them. Printing the whole document
 * again would refold, requote and reindent what the user wrote elsewhere.
 */
export function withValue(yaml: string, keys: string[], value: unknown): string {
  const parsable = parsableOf(yaml)
  const lines = yaml.split('\n')
  const edit = (map: YAMLMap, [key = '', ...rest]: string[]): string[] => {
    const pair = map.items.findLast((item) => isScalar(item.key) && item.key.value === key)
    if (rest.length > 0 && isMap(pair?.value) && !pair.value.flow) return edit(pair.value, rest)

    const { start, end } = linesOf(pair ?? map.items.at(-1), parsable)
    const indent = /^\s*/.exec(lines[start] ?? '')?.[0]
    const indented = (text: string): string[] =>
      text
        .split('\n')
        .slice(0, -1)
        .map((line) => line && indent + line)
    if (!pair) {
      const added: Fields = {}
      setIn(added, [key, ...rest], value)
      return key in added ? lines.toSpliced(end, 0, ...indented(yamlOf(added))) : lines
    }
    const own = lines.slice(start, end)
    const written = indented(pairWith(`${parsable.split('\n').slice(start, end).join('\n')}\n`, [key, ...rest], value))
    const asWritten = new Map(own.map((line) => [line.replace(/\s+#/, ' #').trimEnd(), line]))
    return lines.toSpliced(start, end - start, ...written.map((line) => asWritten.get(line) ?? line))
  }
  const { contents } = parse(parsable)
  return isMap(contents) ? edit(contents, keys).join('\n') : yaml
}

export function yamlOf(fields: unknown): string {
  return printed(new YamlDocument(fields))
}

/** The comments of a frontmatter, and as comments too the lines of the top-level keys that are given. */
export function asComments(yaml: string, keys: string[]): string {
  const parsable = parsableOf(yaml)
  const { contents } = parse(parsable)
  const lines = yaml.split('\n')
  const kept = new Map(commentsIn(parsable).map(({ text, offset }) => [lineAt(parsable, offset) - 1, text]))
  for (const pair of isMap(contents) ? contents.items : []) {
    if (!keys.includes(String(pair.key))) continue
    const { start, end } = linesOf(pair, parsable)
    for (let at = start; at < end; at++) kept.set(at, `# ${lines[at]}`.trimEnd())
  }
  return lines.map((_, at) => (kept.has(at) ? `${kept.get(at)}\n` : '')).join('')
}

/** `yaml` is one key with its value. A comment whose place is gone moves above the key. */
function pairWith(yaml: string, keys: string[], value: unknown): string {
  const document = parse(yaml)
  const old = document.getIn(keys, true)
  // The caller's check then reports that the change did not hold.
  if (isMap(old) || (old === undefined && value === undefined)) return yaml
  const node = isSeq(old) || Array.isArray(value) ? listWith(old, [value ?? []].flat()) : value && new Scalar(value)
  if (value === undefined && !(isSeq(node) && node.items.length > 0)) document.deleteIn(keys)
  else document.setIn(keys, isNode(node) ? node : new Scalar(value))
  if (isScalar(node) && isNode(old)) node.comment = old.comment

  const dashIndent = (/^( *)- /m.exec(yaml)?.[1]?.length ?? Number.NaN) - yaml.search(/\S/)
  const style = dashIndent > 0 ? { indent: dashIndent } : { indentSeq: dashIndent !== 0 }
  const text = isMap(document.contents) && document.contents.items.length === 0 ? '' : printed(document, style)
  const kept = commentsIn(text).map((comment) => comment.text)
  const orphans = commentsIn(yaml).filter((comment) => {
    const at = kept.indexOf(comment.text)
    return at === -1 || kept.splice(at, 1).length === 0
  })
  return orphans.map((comment) => `${comment.text}\n`).join('') + text
}

/** An item that stays keeps its quotes and comments. One that is not plain text is never shown, so it stays too. */
function listWith(old: unknown, items: unknown[]): YAMLSeq {
  const list = isSeq(old) ? old : new YAMLSeq()
  const known = new Map(list.items.filter(isScalar).map((item) => [String(item.value), item]))
  const others = list.items.filter((item) => !isScalar(item))
  list.items = [...items.map((item) => known.get(String(item)) ?? new Scalar(item)), ...others]
  return list
}

function printed(document: Document, style = {}): string {
  visit(document, {
    Scalar(_, node) {
      if (String(node.value).includes('---')) node.type = 'QUOTE_DOUBLE'
    },
  })
  return document.toString({ ...STYLE, ...style }).replaceAll('---', ESCAPED_DASHES)
}

function commentsIn(yaml: string): { text: string; offset: number }[] {
  const walk = (token: unknown): { text: string; offset: number }[] => {
    if (typeof token !== 'object' || token === null) return []
    const { type, source, offset } = fieldsOf(token)
    return type === 'comment'
      ? [{ text: String(source).trimEnd(), offset: Number(offset) }]
      : Object.values(token).flatMap(walk)
  }
  return walk([...new Parser().parse(yaml)])
}

const parse = (yaml: string): Document => parseDocument(yaml, { uniqueKeys: false, intAsBigInt: true })

/** Mends the YAML as the host does, which keeps every line in its place. */
const parsableOf = (yaml: string): string => (parse(yaml).errors.length > 0 ? mendYaml(yaml) : yaml)

/** Counted from 0; `end` is the line after the last. */
function linesOf(pair: Pair | undefined, yaml: string): { start: number; end: number } {
  const [key, value] = [pair?.key, pair?.value].map((node) => (isNode(node) ? node.range : undefined))
  const end = yaml.slice(0, (value ?? key)?.[1]).trimEnd().length
  return { start: lineAt(yaml, key?.[0] ?? 0) - 1, end: lineAt(yaml, end) }
}
