import { type Fields, fieldsOf } from './values.ts'

/** Sets the value that `keys` lead to. `undefined` removes it, and the parents that this leaves empty. */
export function setIn(holder: Fields, [key = '', ...rest]: string[], value: unknown): void {
  const child = { ...fieldsOf(holder[key]) }
  if (rest.length > 0) setIn(child, rest, value)
  const isEmpty = rest.length > 0 ? Object.keys(child).length === 0 : value === undefined
  if (isEmpty) delete holder[key]
  else holder[key] = rest.length > 0 ? child : value
}

export function valueAt(fields: Fields, keys: string[]): unknown {
  return keys.reduce<unknown>((holder, key) => fieldsOf(holder)[key], fields)
}
