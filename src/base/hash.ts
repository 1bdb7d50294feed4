const FNV_PRIME = 0x01000193
const MURMUR_PRIME = 0x5bd1e995

/** Two independent 32-bit hashes. They tell texts apart and hide nothing, and they need no `node:crypto`. */
export function hashPair(text: string): [number, number] {
  let first = 0x811c9dc5
  let second = text.length
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at)
    first = Math.imul(first ^ code, FNV_PRIME)
    second = Math.imul(second ^ code, MURMUR_PRIME)
    second ^= second >>> 15
  }
  return [first >>> 0, second >>> 0]
}

/** A name for a text, fit for a file: two numbers in base 36 with a hyphen between them. */
export function digestOf(text: string): string {
  const pair = hashPair(text)
  return `${pair[0].toString(36)}-${pair[1].toString(36)}`
}
