/** Small readers for values that came from someone else's JSON or YAML. */

export type Fields = Record<string, unknown>

/** The keys and list positions that lead to a value. */
export type KeyPath = (string | number)[]

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export function fieldsOf(value: unknown): Fields {
  return isFields(value) ? value : {}
}

export function objectsIn(value: unknown): Fields[] {
  return Array.isArray(value) ? value.map(fieldsOf) : []
}

export function textOf(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined
}

/** People write one string where a list is wanted. */
export function listOf(value: unknown): string[] {
  return [value].flat().filter((item) => typeof item === 'string')
}

export function parseJson(text: string): unknown {
  // trim() also takes off a byte order mark.
  return JSON.parse(text.trim())
}

/** For files that the host also ignores when they are missing or broken. */
export function parseFields(text: string | undefined): Fields {
  try {
    return text ? fieldsOf(parseJson(text)) : {}
  } catch {
    return {}
  }
}

/** People and models write null for "not given". Validation would turn it into an empty list, a zero or false. */
export function withoutNulls(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null))
}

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

export function jsonText(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`
}
