import { hashPair } from '../base/hash.ts'
import { once } from '../base/once.ts'

/**
 * An index file is a hash table that is read by position. All numbers are 32-bit little-endian words.
 *
 *   header     magic, version, bucket count, its size in bytes, the whole file's size
 *   directory  per bucket: byte offset, byte length, checksum of its records' heads
 *   buckets    per record: a head (key fingerprint, value length in bytes, checksum of the value), then the value,
 *              padded to a whole word
 *   attached   perhaps another index, copied in as it is
 */

export const MAGIC = 0x58494753
/** Raise it whenever the layout or the meaning of a record or a reading changes. Old files are refused and rebuilt. */
export const VERSION = 7
/** The word tables ship with the code that reads them and are not rebuilt, so they are written under this version. */
export const SHIPPED = 0
export const WORD = 4
const HEADER_WORDS = 5
const SLOT_WORDS = 3
const HEAD_WORDS = 3

const RECORDS_PER_BUCKET = 2
/** Keeps the few large records of a small index out of each other's buckets. */
const FEWEST_BUCKETS = 127

export const HOOK_NAMES = ['session-start', 'prompt-submit', 'post-skill', 'tool-failure'] as const
export type HookName = (typeof HOOK_NAMES)[number]

/** A number is a term's code, which is a hash already. */
export type Key = string | number

/** A `Uint32Array` is stored as numbers, for `Index.words`; any other value as JSON, for `Index.json`. */
export type Records = Map<Key, unknown>

export interface Index {
  words(key: Key): Uint32Array | undefined
  /** The checksum and version vouch for the record's shape. */
  json<T>(key: Key): T | undefined
  /** Empty where nothing is attached. */
  attached(): Index
}

export interface WordSource {
  /** In bytes, as are the arguments of `read`. */
  size: number
  read(offset: number, length: number): Uint32Array
}

export class IndexError extends Error {
  constructor(readonly code: 'index-missing' | 'index-corrupt' | 'index-version') {
    super(code)
  }
}

const hashesOf = (key: Key): [bucket: number, fingerprint: number] =>
  typeof key === 'number' ? [key, key] : hashPair(key)

const wordsFor = (bytes: number): number => Math.ceil(bytes / WORD)

/** Each step can be undone, so a change to any one word changes the result. The rotation makes the order count. */
function checksum(seed: number, words: Uint32Array, start: number, end: number): number {
  const { imul } = Math
  let sum = seed
  for (let at = start; at < end; at++) sum = imul(((sum << 13) | (sum >>> 19)) ^ (words[at] ?? 0), 0x2545f491)
  return sum >>> 0
}

/** Ties a bucket's checksum to its place, so that a bucket cannot stand in for another. */
const seedOf = (bucket: number, bucketCount: number): number => Math.imul(bucket + 1, 0x9e3779b1) ^ bucketCount

/** The same records in the same order give the same bytes. */
export function writeIndex(records: Records, attachment: Uint8Array = new Uint8Array(), version = VERSION): Uint8Array {
  const bucketCount = Math.max(FEWEST_BUCKETS, Math.ceil(records.size / RECORDS_PER_BUCKET) | 1)
  const encoder = new TextEncoder()
  const lengths = new Uint32Array(bucketCount)
  const values: (Uint32Array | Uint8Array)[] = []
  // Each record's bucket, its fingerprint and its place in the bucket.
  const places = new Uint32Array(3 * records.size)
  records.forEach((value, key) => {
    const data = value instanceof Uint32Array ? value : encoder.encode(JSON.stringify(value))
    const hashes = hashesOf(key)
    const bucket = hashes[0] % bucketCount
    const at = 3 * (values.push(data) - 1)
    places[at] = bucket
    places[at + 1] = hashes[1]
    places[at + 2] = lengths[bucket] ?? 0
    lengths[bucket] = (lengths[bucket] ?? 0) + HEAD_WORDS + wordsFor(data.byteLength)
  })

  let size = HEADER_WORDS + bucketCount * SLOT_WORDS
  const ownBytes = WORD * lengths.reduce((total, length) => total + length, size)
  const words = new Uint32Array((ownBytes + attachment.length) / WORD)
  const bytes = new Uint8Array(words.buffer)
  words.set([MAGIC, version, bucketCount, ownBytes, bytes.length])
  bytes.set(attachment, ownBytes)
  lengths.forEach((length, bucket) => {
    const slot = HEADER_WORDS + bucket * SLOT_WORDS
    words[slot] = size * WORD
    words[slot + 1] = length * WORD
    words[slot + 2] = seedOf(bucket, bucketCount)
    size += length
  })
  values.forEach((data, record) => {
    const slot = HEADER_WORDS + (places[3 * record] ?? 0) * SLOT_WORDS
    const at = (words[slot] ?? 0) / WORD + (places[3 * record + 2] ?? 0)
    const start = at + HEAD_WORDS
    if (data instanceof Uint32Array) words.set(data, start)
    else bytes.set(data, start * WORD)
    words[at] = places[3 * record + 1] ?? 0
    words[at + 1] = data.byteLength
    words[at + 2] = checksum(MAGIC, words, start, start + wordsFor(data.byteLength))
    words[slot + 2] = checksum(words[slot + 2] ?? 0, words, at, start)
  })
  return bytes
}

const EMPTY: Index = { words: () => undefined, json: () => undefined, attached: () => EMPTY }

export function memorySource(bytes: Uint8Array): WordSource {
  const { buffer, byteOffset } = bytes.byteOffset % WORD === 0 ? bytes : new Uint8Array(bytes)
  return { size: bytes.length, read: (offset, length) => new Uint32Array(buffer, byteOffset + offset, length / WORD) }
}

/** Reads only the header now, and one bucket for each lookup. What a lookup rests on is checked. */
export function openIndex(source: WordSource, version = VERSION): Index {
  function read(offset: number, length: number): Uint32Array {
    if (offset % WORD || length % WORD || offset + length > source.size) throw new IndexError('index-corrupt')
    return source.read(offset, length)
  }

  const header = read(0, HEADER_WORDS * WORD)
  const bucketCount = header[2]
  if (header[0] !== MAGIC) throw new IndexError('index-corrupt')
  if (header[1] !== version) throw new IndexError('index-version')
  if (!bucketCount || header[4] !== source.size) throw new IndexError('index-corrupt')

  const find = (key: Key): Uint8Array | undefined => {
    const hashes = hashesOf(key)
    const bucket = hashes[0] % bucketCount
    const slot = read((HEADER_WORDS + bucket * SLOT_WORDS) * WORD, SLOT_WORDS * WORD)
    const words = read(slot[0] ?? 0, slot[1] ?? 0)
    let sum = seedOf(bucket, bucketCount) >>> 0
    let found = -1
    let at = 0
    for (; at < words.length; at += HEAD_WORDS + wordsFor(words[at + 1] ?? 0)) {
      sum = checksum(sum, words, at, at + HEAD_WORDS)
      if (words[at] === hashes[1]) found = at
    }
    if (sum !== slot[2] || at !== words.length) throw new IndexError('index-corrupt')
    if (found < 0) return undefined
    const length = words[found + 1] ?? 0
    const start = found + HEAD_WORDS
    if (checksum(MAGIC, words, start, start + wordsFor(length)) !== words[found + 2])
      throw new IndexError('index-corrupt')
    return new Uint8Array(words.buffer, words.byteOffset + start * WORD, length)
  }

  const decoder = new TextDecoder()
  const ownBytes = header[3] ?? 0
  return {
    attached: once(() =>
      ownBytes === source.size
        ? EMPTY
        : openIndex(
            { size: source.size - ownBytes, read: (offset, length) => read(ownBytes + offset, length) },
            SHIPPED,
          ),
    ),
    words(key) {
      const bytes = find(key)
      return bytes && new Uint32Array(bytes.buffer, bytes.byteOffset, bytes.length / WORD)
    },
    json(key) {
      const bytes = find(key)
      return bytes && JSON.parse(decoder.decode(bytes))
    },
  }
}
