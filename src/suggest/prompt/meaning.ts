/** Word vectors, which tell that "make it faster" is near "performance" though they share no word. */

export const DIMENSIONS = 64
/** Under this key, the word tables tell their vectors from those of another training. */
export const VECTORS_DIGEST_KEY = 'vectors'
const LARGEST_BYTE = 127

/** Term codes, each with how much it counts. */
export type Weighted = [code: number, weight: number][]

/** The terms' vectors added up and scaled to length 1. All zeros where no term has one. */
export function meaningOf(terms: Weighted, vectorOf: (code: number) => Int8Array | undefined): Float32Array {
  const sum = new Float32Array(DIMENSIONS)
  for (const term of terms) {
    const vector = vectorOf(term[0])
    const weight = term[1]
    if (vector) for (let at = 0; at < DIMENSIONS; at++) sum[at] = (sum[at] ?? 0) + weight * (vector[at] ?? 0)
  }
  const length = Math.hypot(...sum) || 1
  return sum.map((value) => value / length)
}

/** A vector of length 1 as a record. Hardly any of its parts is over a half, so the bytes cover that range. */
export function packed(meaning: Float32Array): Uint32Array {
  return new Uint32Array(
    Int8Array.from(meaning, (value) => Math.round(2 * LARGEST_BYTE * Math.max(-0.5, Math.min(0.5, value)))).buffer,
  )
}

export function bytesOf(record: Uint32Array | undefined): Int8Array | undefined {
  return record && new Int8Array(record.buffer, record.byteOffset, record.byteLength)
}

/** The cosine of a meaning and a `packed` one. */
export function nearnessOf(meaning: Float32Array, record: Uint32Array | undefined): number {
  const other = bytesOf(record)
  let sum = 0
  if (other) for (let at = 0; at < DIMENSIONS; at++) sum += (meaning[at] ?? 0) * (other[at] ?? 0)
  return sum / (2 * LARGEST_BYTE)
}
