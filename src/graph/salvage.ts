import type { Static, TObject } from '@sinclair/typebox'
import { conforms, violationsOf } from '../base/validate.ts'
import type { Fields, KeyPath } from '../base/values.ts'
import { fieldsOf } from '../base/values.ts'
import type { Problem } from '../entry/entry.ts'

/** After this many faults in one file, the rest are only said to exist: finding each one's nearest name is slow. */
const MOST_PROBLEMS = 100

/** A user's JSON or YAML file, or a part of one. */
export interface Source {
  path: string
  /** The line of the value that these keys lead to, or of its nearest parent. */
  lineOf(...keys: KeyPath): number | undefined
  /** An error at that value; nothing once the file has had its share. */
  problemAt(keys: KeyPath, rule: string, message: () => string): Problem[]
}

export function sourceOf(path: string, exactLineOf: (keys: KeyPath) => number | undefined): Source {
  let count = 0
  const lineOf: Source['lineOf'] = (...keys) =>
    exactLineOf(keys) ?? (keys.length > 0 ? lineOf(...keys.slice(0, -1)) : undefined)
  return {
    path,
    lineOf,
    problemAt(keys, rule, message) {
      if (++count > MOST_PROBLEMS) return []
      const more = count === MOST_PROBLEMS ? ' Any further faults in this file are not listed.' : ''
      return [{ rule, severity: 'error', path, line: lineOf(...keys), message: message() + more }]
    },
  }
}

export function within({ path, lineOf, problemAt }: Source, ...prefix: string[]): Source {
  return {
    path,
    lineOf: (...keys) => lineOf(...prefix, ...keys),
    problemAt: (keys, rule, message) => problemAt([...prefix, ...keys], rule, message),
  }
}

/** Removes what is invalid from `fields`, so that one typo costs one setting. Reports what it drops. */
export function salvage<T extends TObject>(
  schema: T,
  fields: Fields,
  source: Source,
  rule: string,
): { value?: Static<T>; problems: Problem[] } {
  const violations = violationsOf(schema, fields)
  const problems = violations.flatMap(({ path, message }) => source.problemAt(path, rule, message))
  // Dropping a required key makes its parent invalid, which the next round drops.
  for (let rest = violations; rest.some(({ path }) => path.length > 0); rest = violationsOf(schema, fields))
    for (const { path } of rest) drop(fields, path)
  return { value: conforms(schema, fields) ? fields : undefined, problems }
}

/** Drops a list whole when one of its items is wrong. */
function drop(holder: Fields, [key, ...rest]: string[]): void {
  if (key === undefined) return
  const child = holder[key]
  if (rest.length > 0 && !Array.isArray(child)) drop(fieldsOf(child), rest)
  else delete holder[key]
}
