/** Gives each distinct code the next number from 0, so that counts can live in typed arrays. It is several times as fast as a `Map`. */
export interface Numbering {
  /** By number. Only the first `size` are in use. */
  codes: Uint32Array
  size: number
  /** A hash table of the numbers, each plus 1. */
  slots: Int32Array
}

export function numbering(mostCodes: number): Numbering {
  return {
    codes: new Uint32Array(mostCodes),
    size: 0,
    slots: new Int32Array(2 ** Math.ceil(Math.log2(2 * mostCodes + 2))),
  }
}

/** The codes must be hashes, whose low bits are spread evenly. */
export function numberOf(known: Numbering, code: number): number {
  const { codes, slots } = known
  const mask = slots.length - 1
  for (let slot = code & mask; ; slot = (slot + 1) & mask) {
    const held = slots[slot] ?? 0
    if (held === 0) {
      codes[known.size] = code
      slots[slot] = ++known.size
      return known.size - 1
    }
    if (codes[held - 1] === code) return held - 1
  }
}
