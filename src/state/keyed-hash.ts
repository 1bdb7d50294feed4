import { blake2s } from '@noble/hashes/blake2.js'

/** One block of the hash: enough to tell events apart, and it keeps a 1 MB prompt cheap. */
const HASHED_CHARACTERS = 56
const HASH_BYTES = 6
const KEY_BYTES = 32

/** Without the key, which never leaves the state folder, a hash cannot be matched against guessed text. */
export function keyedHash(key: string, text: string): string {
  const encoder = new TextEncoder()
  const sample = `${text.length} ${text.slice(-HASHED_CHARACTERS)}`
  const hash = blake2s(encoder.encode(sample), { key: encoder.encode(key).subarray(0, KEY_BYTES), dkLen: HASH_BYTES })
  return hash.reduce((number, byte) => number * 256 + byte, 0).toString(36)
}
