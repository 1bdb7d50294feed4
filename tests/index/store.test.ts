import fc from 'fast-check'
import { expect, test } from 'vitest'
import { IndexError, memorySource, openIndex, writeIndex } from '../../src/index/format.ts'

const SEEDED = { seed: 1, numRuns: 200 }
const value = fc.oneof(fc.uint32Array(), fc.string({ unit: 'grapheme' }), fc.array(fc.integer()))
const records = fc.uniqueArray(fc.tuple(fc.string({ unit: 'grapheme' }), value), {
  selector: ([key]) => key,
  minLength: 1,
  maxLength: 40,
})

function readBack(bytes: Uint8Array, written: [string, unknown][]) {
  const index = openIndex(memorySource(bytes))
  return written.map(([key, stored]) => [key, stored instanceof Uint32Array ? index.words(key) : index.json(key)])
}

test('every record reads back, and no other key does', () => {
  fc.assert(
    fc.property(records, (written) => {
      const bytes = writeIndex(new Map(written))
      expect(readBack(bytes, written)).toEqual(written)
      expect(openIndex(memorySource(bytes)).json('a key that is longer than any generated one')).toBeUndefined()
    }),
    SEEDED,
  )
})

test('a flipped bit is refused or lies outside what was read; it never changes an answer', () => {
  fc.assert(
    fc.property(records, fc.nat(), (written, bit) => {
      const bytes = writeIndex(new Map(written))
      bytes[(bit >>> 3) % bytes.length] ^= 1 << (bit & 7)
      let read: unknown
      try {
        read = readBack(bytes, written)
      } catch (error) {
        expect(error).toBeInstanceOf(IndexError)
        return
      }
      expect(read).toEqual(written)
    }),
    { ...SEEDED, numRuns: 1000 },
  )
})

test('a file that is cut short, or is no index at all, is refused', () => {
  fc.assert(
    fc.property(records, fc.nat(), fc.uint8Array(), (written, cut, noise) => {
      const bytes = writeIndex(new Map(written))
      for (const bad of [bytes.slice(0, cut % bytes.length), noise])
        expect(() => openIndex(memorySource(bad))).toThrow(IndexError)
    }),
    SEEDED,
  )
})

test('another version is refused by name', () => {
  const bytes = writeIndex(new Map())
  bytes[4]++
  expect(() => openIndex(memorySource(bytes))).toThrow('index-version')
})

test('a lookup reads the same few bytes however large the index is', () => {
  const source = memorySource(writeIndex(new Map(Array.from({ length: 50_000 }, (_, at) => [`key ${at}`, at]))))
  let bytesRead = 0
  const index = openIndex({
    size: source.size,
    read(offset, length) {
      bytesRead += length
      return source.read(offset, length)
    },
  })
  expect(index.json('key 31337')).toBe(31337)
  expect(bytesRead).toBeLessThan(256)
})

test('two words that change places are noticed', () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.nat(2 ** 32 - 1), { minLength: 2, maxLength: 50 }), fc.nat(), (numbers, place) => {
      const words = new Uint32Array(writeIndex(new Map([['key', Uint32Array.from(numbers)]])).buffer)
      const [first, last] = [words.length - numbers.length + (place % (numbers.length - 1)), words.length - 1]
      ;[words[first], words[last]] = [words[last], words[first]]
      expect(() => openIndex(memorySource(new Uint8Array(words.buffer))).words('key')).toThrow(IndexError)
    }),
    SEEDED,
  )
})
