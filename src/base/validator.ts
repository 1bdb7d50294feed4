/** The bundles replace this file with the validators that scripts/validators.ts compiles ahead from the same options. */
import type { TSchema } from '@sinclair/typebox'
import { Ajv, type ErrorObject, type Options } from 'ajv'

export interface Validator {
  (value: unknown): boolean
  errors?: ErrorObject[] | null
}

export const AJV_OPTIONS: Options = {
  allErrors: true,
  coerceTypes: 'array',
  meta: false,
  validateSchema: false,
  strict: false,
}

const ajv = new Ajv(AJV_OPTIONS)

export function validatorOf(schema: TSchema): Validator {
  return ajv.compile(schema)
}
