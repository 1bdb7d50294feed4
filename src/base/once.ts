/** Calls `make` when first asked, and keeps the result. */
export function once<T>(make: () => T): () => T {
  let made: { value: T } | undefined
  return () => {
    made ??= { value: make() }
    return made.value
  }
}

/** As `once`, for each key. */
export function oncePerKey<K, T>(make: (key: K) => T): (key: K) => T {
  return keptIn(new Map<K, T>(), make)
}

/** As `oncePerKey`, keeping a result only for as long as its object is in use. */
export function oncePerObject<K extends object, T>(make: (key: K) => T): (key: K) => T {
  return keptIn(new WeakMap<K, T>(), make)
}

/** As `oncePerKey`, in a map that the caller holds and may clear. */
export function keptIn<K, T>(
  made: { get(key: K): T | undefined; set(key: K, value: T): unknown },
  make: (key: K) => T,
): (key: K) => T {
  return (key) => {
    const known = made.get(key)
    if (known !== undefined) return known
    const value = make(key)
    made.set(key, value)
    return value
  }
}
