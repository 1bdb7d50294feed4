import siphash from 'siphash'

/** Enough to tell events apart, and it keeps a 1 MB prompt cheap. */
const HASHED_CHARACTERS = 56
const KEY_CHARACTERS = 16

/**
 * Without the key, which never leaves the state folder, a hash cannot be matched against guessed text.
 * SipHash, cut to 53 bits: `node:crypto` takes a hook's whole budget to load, and BLAKE2 in JavaScript a tenth.
 */
export function keyedHash(key: string, text: string): string {
  const secret = siphash.string16_to_key(key.padEnd(KEY_CHARACTERS).slice(0, KEY_CHARACTERS))
  return siphash.hash_uint(secret, `${text.length} ${text.slice(-HASHED_CHARACTERS)}`).toString(36)
}
