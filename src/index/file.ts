import { fstatSync, readSync } from 'node:fs'
import { codeOf } from '../base/errors.ts'
import { openWithoutWaiting } from '../base/read.ts'
import { WORD } from './format.ts'
import { type Index, openIndex } from './reader.ts'

/** The file stays open until the process ends, so a refresh that replaces it cannot tear a lookup. */
export function openIndexFile(path: string): Index | undefined {
  let descriptor: number
  try {
    descriptor = openWithoutWaiting(path)
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined
    throw error
  }
  return openIndex({
    size: fstatSync(descriptor).size,
    read(offset, length) {
      const words = new Uint32Array(length / WORD)
      if (length > 0) readSync(descriptor, words, 0, length, offset)
      return words
    },
  })
}
