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

export interface WordSource {
  /** In bytes, as are the arguments of `read`. */
  size: number
  read(offset: number, length: number): Uint32Array
}

export interface Index {
  /** A record written as numbers. */
  words(key: string): Uint32Array | undefined
  /** A record written as JSON. The checksum and version vouch for its shape. */
  json<T>(key: string): T | undefined
}

export class IndexError extends Error {
  constructor(readonly code: 'index-missing' | 'index-corrupt' | 'index-version') {
    super(code)
  }
}

export function memorySource(bytes: Uint8Array): WordSource {
  const { buffer, byteOffset } = bytes.byteOffset % WORD === 0 ? bytes : new Uint8Array(bytes)
  return { size: bytes.length, read: (offset, length) => new Uint32Array(buffer, byteOffset + offset, length / WORD) }
}

/** Reads only the header now, and one checked bucket for each lookup. */
export function openIndex(source: WordSource): Index {
  function read(offset: number, length: number): Uint32Array {
    if (offset % WORD || length % WORD || offset + length > source.size) throw new IndexError('index-corrupt')
    return source.read(offset, length)
  }

  const header = read(0, HEADER_WORDS * WORD)
  const bucketCount = header[2]
  if (header[0] !== MAGIC) throw new IndexError('index-corrupt')
  if (header[1] !== VERSION) throw new IndexError('index-version')
  if (!bucketCount || header[3] !== source.size) throw new IndexError('index-corrupt')

  const find = (key: string): Uint8Array | undefined => {
    const hashes = hashKey(key)
    const bucket = hashes[0] % bucketCount
    const slot = read((HEADER_WORDS + bucket * SLOT_WORDS) * WORD, SLOT_WORDS * WORD)
    const words = read(slot[0] ?? 0, slot[1] ?? 0)
    if (checksum(words, bucket, bucketCount) !== slot[2]) throw new IndexError('index-corrupt')
    for (let at = 0; at < words.length; ) {
      const length = words[at + 1] ?? 0
      const start = at + RECORD_HEAD_WORDS
      if (words[at] === hashes[1]) return new Uint8Array(words.buffer, words.byteOffset + start * WORD, length)
      at = start + wordsFor(length)
    }
    return undefined
  }

  const decoder = new TextDecoder()
  return {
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
