import { mkdirSync } from 'node:fs'
import { dirname } from 'node:path'
import writeFileAtomic from 'write-file-atomic'
import { statOf } from './read.ts'

const PRIVATE_FILE = 0o600
const PRIVATE_FOLDER = 0o700

export function makeFolder(path: string): void {
  mkdirSync(path, { recursive: true, mode: PRIVATE_FOLDER })
}

/**
 * Replaces a file in one step. A new file is private to the user; an existing one keeps its mode.
 * What can be rebuilt need not be `durable`, which waits for the disk.
 */
export function writeFile(path: string, data: string | Uint8Array, { durable = true } = {}): void {
  makeFolder(dirname(path))
  const content = typeof data === 'string' ? data : Buffer.from(data.buffer, data.byteOffset, data.length)
  writeFileAtomic.sync(path, content, { fsync: durable, mode: statOf(path) ? undefined : PRIVATE_FILE })
}

export function jsonText(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`
}
