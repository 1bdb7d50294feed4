import type { Static, TSchema } from '@sinclair/typebox'
import type { ErrorObject } from 'ajv'
import { UserError } from './errors.ts'
import { didYouMean, LONGEST_ECHO } from './nearest.ts'
import { shorten } from './text.ts'
import { validatorOf } from './validator.ts'
import { fieldsOf, listOf, valueAt } from './values.ts'

export interface Violation {
  /** The keys that lead to the wrong value. */
  path: string[]
  /** Worded when asked for, since a large file can have many thousands. */
  message(): string
}

/** Also mends harmless slips in place, such as one string where a list is wanted. */
export function violationsOf(schema: TSchema, value: unknown): Violation[] {
  const check = validatorOf(schema)
  return check(value)
    ? []
    : (check.errors ?? [])
        .filter((error) => error.keyword !== 'propertyNames')
        .map((error) => violationOf(error, schema))
}

export function conforms<T extends TSchema>(schema: T, value: unknown): value is Static<T> {
  return validatorOf(schema)(value)
}

/** Throws a `UserError` that starts with `subject`. */
export function validated<T extends TSchema>(schema: T, value: unknown, subject: string): Static<T> {
  if (conforms(schema, value)) return value
  throw new UserError(`${subject}: ${violationsOf(schema, value)[0]?.message()}`)
}

function violationOf(error: ErrorObject, schema: TSchema): Violation {
  const path = [...keysIn(error.instancePath), ...listOf(error.params.additionalProperty ?? error.propertyName)]
  return { path, message: () => explain(error, path, schema) }
}

function keysIn(pointer: string): string[] {
  return pointer
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'))
}

function explain({ keyword, params, schemaPath, message }: ErrorObject, path: string[], schema: TSchema): string {
  const where = path.length > 0 ? `"${shorten(path.join('.'), LONGEST_ECHO)}"` : 'the top level'
  if (keyword === 'additionalProperties') {
    const known = valueAt(schema, [...keysIn(decodeURIComponent(schemaPath)).slice(0, -1), 'properties'])
    return `${where} is not a known key.${didYouMean(params.additionalProperty, Object.keys(fieldsOf(known)))}`
  }
  if (keyword === 'required') return `"${[...path, params.missingProperty].join('.')}" is missing.`
  if (keyword === 'const') return `${where} must be ${params.allowedValue}.`
  if (keyword === 'enum') return `${where} must be one of: ${listOf(params.allowedValues).join(', ')}.`
  return `${where} ${message}.`
}
