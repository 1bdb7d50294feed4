import type { TBoolean, TOptional, TRecord, TSchema, TString, TUnsafe } from '@sinclair/typebox'
// Imported like this, the builders that nothing calls stay out of the bundles.
import * as Type from '@sinclair/typebox'

/** An `enum`, which gives clearer errors and shorter MCP tool listings than a union of constants. */
export function oneOf<const T extends readonly string[]>(values: T, options: object = {}): TUnsafe<T[number]> {
  return Type.Unsafe<T[number]>({ type: 'string', enum: values, ...options })
}

export const CLOSED = { additionalProperties: false }

export function dictionary<T extends TSchema>(value: T, options: object = {}): TRecord<TString, T> {
  return Type.Record(Type.String(), value, options)
}

export function flag(description: string): TOptional<TBoolean> {
  return Type.Optional(Type.Boolean({ description }))
}
