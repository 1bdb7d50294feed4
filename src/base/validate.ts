import type { Static, TSchema } from '@sinclair/typebox'
import { Ajv, type ErrorObject } from 'ajv'
import { UserError } from './errors.ts'
import { didYouMean } from './nearest.ts'
import { fieldsOf, listOf } from './values.ts'

export interface Violation {
  /** The keys that lead to the wrong value. */
  path: string[]
  message: string
}

// Checking and optimising our own schemas would double what a quick command spends here.
const ajv = new Ajv({
  allErrors: true,
  verbose: true,
  coerceTypes: 'array',
  meta: false,
  validateSchema: false,
  strict: false,
  code: { optimize: false },
})

/** Also mends harmless slips in place, such as one string where a list is wanted. */
export function violationsOf(schema: TSchema, value: unknown): Violation[] {
  const check = ajv.compile(schema)
  return check(value) ? [] : (check.errors ?? []).filter((error) => error.keyword !== 'propertyNames').map(explain)
}

export function conforms<T extends TSchema>(schema: T, value: unknown): value is Static<T> {
  return ajv.compile(schema)(value)
}

/** Throws a `UserError` that starts with `subject`. */
export function validated<T extends TSchema>(schema: T, value: unknown, subject: string): Static<T> {
  if (conforms(schema, value)) return value
  throw new UserError(`${subject}: ${violationsOf(schema, value)[0]?.message}`)
}

function explain(error: ErrorObject): Violation {
  const parent = error.instancePath
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'))
  const unknownKey: string | undefined = error.params.additionalProperty
  const path = [...parent, ...listOf(unknownKey ?? error.propertyName)]
  const where = path.length > 0 ? `"${path.join('.')}"` : 'the top level'
  if (unknownKey !== undefined) {
    const known = Object.keys(fieldsOf(error.parentSchema?.properties))
    return { path, message: `${where} is not a known key.${didYouMean(unknownKey, known)}` }
  }
  if (error.keyword === 'required')
    return { path, message: `"${[...path, error.params.missingProperty].join('.')}" is missing.` }
  if (error.keyword === 'const') return { path, message: `${where} must be ${error.params.allowedValue}.` }
  if (error.keyword === 'enum')
    return { path, message: `${where} must be one of: ${listOf(error.params.allowedValues).join(', ')}.` }
  return { path, message: `${where} ${error.message}.` }
}
