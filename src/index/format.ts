/**
 * An index file is a hash table that is read by position. All numbers are 32-bit little-endian words.
 *
 *   header     magic, version, bucket count, file size in bytes
 *   directory  per bucket: byte offset, byte length, checksum
 *   buckets    per record: key fingerprint, value length in bytes, value padded to a whole word
 */

export const MAGIC = 0x58494753
/** Raise it whenever the layout or the meaning of a record changes. Old files are refused and rebuilt. */
export const VERSION = 1
export const WORD = 4
export const HEADER_WORDS = 4
export const SLOT_WORDS = 3
export const RECORD_HEAD_WORDS = 2

export const HOOK_NAMES = ['session-start', 'prompt-submit', 'post-skill', 'tool-failure'] as const
export type HookName = (typeof HOOK_NAMES)[number]

const FNV_PRIME = 0x01000193
const MURMUR_PRIME = 0x5bd1e995

/** Two independent hashes: one picks the bucket, the other tells the keys in it apart. */
export function hashKey(key: string): [bucket: number, fingerprint: number] {
  let first = 0x811c9dc5
  let second = key.length
  for (let at = 0; at < key.length; at++) {
    const code = key.charCodeAt(at)
    first = Math.imul(first ^ code, FNV_PRIME)
    second = Math.imul(second ^ code, MURMUR_PRIME)
    second ^= second >>> 15
  }
  return [first >>> 0, second >>> 0]
}

/** Few enough for an argument list, and for their squares to add up far below the precision of a double. */
const HALVES_PER_SUM = 2048

/**
 * The sum of the squares of the half-words, so any change to one of them, or to the bucket's place, changes it.
 * `Math.hypot` is the one built-in that can add up an array. A loop would take a quarter of a hook's budget, and then
 * as much again by waking V8's optimising compiler.
 */
export function checksum({ buffer, byteOffset, length }: Uint32Array, bucket: number, bucketCount: number): number {
  let sum = Math.imul(bucket ^ Math.imul(bucketCount, MURMUR_PRIME), FNV_PRIME) ^ length
  for (let at = 0; at < 2 * length; at += HALVES_PER_SUM) {
    const halves = new Uint16Array(buffer, byteOffset + 2 * at, Math.min(HALVES_PER_SUM, 2 * length - at))
    sum = Math.imul(sum ^ Math.round(Reflect.apply(Math.hypot, undefined, halves) ** 2), FNV_PRIME)
  }
  return sum >>> 0
}

export function wordsFor(bytes: number): number {
  return Math.ceil(bytes / WORD)
}
