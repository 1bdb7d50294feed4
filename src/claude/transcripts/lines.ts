import { closeSync, readSync } from 'node:fs'
import { MEGABYTE } from '../../base/files.ts'
import { once } from '../../base/once.ts'
import { openWithoutWaiting } from '../../base/read.ts'

/** Longer lines hold images or whole files, and parsing one takes several times its size in memory. */
export const LONGEST_LINE = 8 * MEGABYTE
const CHUNK = 256 * 1024
const LINE_FEED = 10

const sharedBuffer = once(() => Buffer.allocUnsafe(LONGEST_LINE + CHUNK))

/**
 * Calls `take` with each line of a file from a position on, or with nothing for a line that is too long.
 * `readline` would keep a line of any length in memory.
 */
export function eachLine(path: string, take: (line: string | undefined) => void, from = 0): void {
  const buffer = sharedBuffer()
  const descriptor = openWithoutWaiting(path)
  let position = from
  let held = 0
  let isTooLong = false
  const emit = (start: number, end: number): void => {
    take(isTooLong ? undefined : buffer.toString('utf8', start, end))
    isTooLong = false
  }
  try {
    for (;;) {
      const filled = buffer.subarray(0, held + readSync(descriptor, buffer, held, CHUNK, position))
      if (filled.length === held) break
      position += filled.length - held
      let start = 0
      for (let end = filled.indexOf(LINE_FEED, held); end !== -1; end = filled.indexOf(LINE_FEED, start)) {
        emit(start, end)
        start = end + 1
      }
      if (start > 0) buffer.copyWithin(0, start, filled.length)
      held = filled.length - start
      if (held > LONGEST_LINE) [held, isTooLong] = [0, true]
    }
    if (held > 0 || isTooLong) emit(0, held)
  } finally {
    closeSync(descriptor)
  }
}
