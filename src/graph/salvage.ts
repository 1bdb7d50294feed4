import type { Static, TObject } from '@sinclair/typebox'
import { isNode, LineCounter, parseDocument } from 'yaml'
import { conforms, violationsOf } from '../base/validate.ts'
import { type Fields, fieldsOf } from '../base/values.ts'
import type { Problem } from '../entry/entry.ts'

/** A place in a user's JSON or YAML file. */
export interface Source {
  path: string
  /** The line of the value that these keys lead to, or of its nearest parent. */
  lineOf(...keys: (string | number)[]): number | undefined
}

/** `text` is parsed only when a line is first asked for. */
export function sourceOf(path: string, text: () => string): Source {
  const lineCounter = new LineCounter()
  let document: ReturnType<typeof parseDocument> | undefined
  const lineOf: Source['lineOf'] = (...keys) => {
    document ??= parseDocument(text(), { lineCounter, uniqueKeys: false })
    const node = document.getIn(keys, true)
    if (isNode(node) && node.range) return lineCounter.linePos(node.range[0]).line
    return keys.length > 0 ? lineOf(...keys.slice(0, -1)) : undefined
  }
  return { path, lineOf }
}

export function within(source: Source, ...prefix: string[]): Source {
  return { path: source.path, lineOf: (...keys) => source.lineOf(...prefix, ...keys) }
}

/** Keeps what is valid in `fields`, so that one typo costs one setting. Reports what it drops. */
export function salvage<T extends TObject>(
  schema: T,
  fields: Fields,
  source: Source,
  rule: string,
): { value?: Static<T>; problems: Problem[] } {
  const value = structuredClone(fields)
  const violations = violationsOf(schema, value)
  const problems = violations.map(
    ({ path, message }): Problem => ({
      rule,
      severity: 'error',
      path: source.path,
      line: source.lineOf(...path),
      message,
    }),
  )
  // Dropping a required key makes its parent invalid, which the next round drops.
  for (let rest = violations; rest.some(({ path }) => path.length > 0); rest = violationsOf(schema, value))
    for (const { path } of rest) drop(value, path)
  return { value: conforms(schema, value) ? value : undefined, problems }
}

/** Drops a list whole when one of its items is wrong. */
function drop(holder: Fields, [key, ...rest]: string[]): void {
  if (key === undefined) return
  const child = holder[key]
  if (rest.length > 0 && !Array.isArray(child)) drop(fieldsOf(child), rest)
  else delete holder[key]
}
