import {
  checksum,
  HEADER_WORDS,
  hashKey,
  MAGIC,
  RECORD_HEAD_WORDS,
  SLOT_WORDS,
  VERSION,
  WORD,
  wordsFor,
} from './format.ts'

/** A `Uint32Array` is stored as numbers, for `Index.words`; any other value as JSON, for `Index.json`. */
export type Records = Map<string, unknown>

const RECORDS_PER_BUCKET = 2
/** Keeps the few large records of a small index out of each other's buckets. */
const FEWEST_BUCKETS = 127

/** The same records in the same order give the same bytes. */
export function writeIndex(records: Records): Uint8Array {
  const bucketCount = Math.max(FEWEST_BUCKETS, Math.ceil(records.size / RECORDS_PER_BUCKET) | 1)
  const encoder = new TextEncoder()
  const lengths = new Uint32Array(bucketCount)
  const placed = Array.from(records, ([key, value]) => {
    const data = value instanceof Uint32Array ? value : encoder.encode(JSON.stringify(value))
    const [hash, fingerprint] = hashKey(key)
    const bucket = hash % bucketCount
    const offsetInBucket = lengths[bucket] ?? 0
    lengths[bucket] = offsetInBucket + RECORD_HEAD_WORDS + wordsFor(data.byteLength)
    return { bucket, offsetInBucket, fingerprint, data }
  })

  let size = HEADER_WORDS + bucketCount * SLOT_WORDS
  const starts = lengths.map((length) => {
    size += length
    return size - length
  })

  const words = new Uint32Array(size)
  const bytes = new Uint8Array(words.buffer)
  words.set([MAGIC, VERSION, bucketCount, bytes.length])
  for (const { bucket, offsetInBucket, fingerprint, data } of placed) {
    const at = (starts[bucket] ?? 0) + offsetInBucket
    words[at] = fingerprint
    words[at + 1] = data.byteLength
    if (data instanceof Uint32Array) words.set(data, at + RECORD_HEAD_WORDS)
    else bytes.set(data, (at + RECORD_HEAD_WORDS) * WORD)
  }
  starts.forEach((start, bucket) => {
    const content = words.subarray(start, start + (lengths[bucket] ?? 0))
    const slot = [start * WORD, content.byteLength, checksum(content, bucket, bucketCount)]
    words.set(slot, HEADER_WORDS + bucket * SLOT_WORDS)
  })
  return bytes
}
