import { closeSync, fstatSync, mkdirSync, openSync, readdirSync, readSync, writeSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { codeOf } from '../../base/errors.ts'
import { LONGEST_LIST, storedAt } from '../../base/pieces.ts'
import { openWithoutWaiting, readBytes, readText, statOf } from '../../base/read.ts'
import { type Index, memorySource, openIndex, WORD } from '../../index/format.ts'
import { LARGEST_SETTINGS } from '../../settings/reader.ts'
import type { Platform } from '../platform.ts'
import { LOG_ENDS } from '../platform.ts'
import { transcriptWitness } from './witness.ts'

export const nodePlatform: Platform = {
  runtime: 'scripts',
  witness: transcriptWitness,
  env: process.env,
  openIndex: async (path) => openIndexFile(path),
  stat: async (path) => statOf(path),

  async readText(path) {
    try {
      // Most files asked for are missing, and an exception costs more than a look.
      return statOf(path) && readText(path, LARGEST_SETTINGS)
    } catch {
      return undefined
    }
  },

  async readLog(path) {
    const size = statOf(path)?.size ?? 0
    if (size === 0) return ''
    const descriptor = openWithoutWaiting(path)
    const part = (offset: number, length: number): string => {
      const bytes = new Uint8Array(length)
      return new TextDecoder().decode(bytes.subarray(0, readSync(descriptor, bytes, 0, length, offset)))
    }
    const isLong = size > LOG_ENDS.head + LOG_ENDS.tail
    const text = isLong ? `${part(0, LOG_ENDS.head)}\n${part(size - LOG_ENDS.tail, LOG_ENDS.tail)}` : part(0, size)
    closeSync(descriptor)
    return text
  },

  async list(path) {
    try {
      return readdirSync(path, { withFileTypes: true }).map((item) => ({
        name: item.name,
        isFolder: item.isDirectory(),
      }))
    } catch {
      return []
    }
  },

  // Not `appendFileSync`: each Node function that a hook calls has to be compiled first.
  async append(path, text) {
    if (!statOf(dirname(path))) mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
    const descriptor = openSync(path, 'a', 0o600)
    writeSync(descriptor, text)
    closeSync(descriptor)
  },

  async start(args, waitMs) {
    // Loading it takes a hook's whole budget, so only the rare event that needs it pays.
    const { spawn } = await import('node:child_process')
    const cli = join(dirname(process.argv[1] ?? ''), 'cli.cjs')
    const child = spawn(process.execPath, [cli, ...args], { detached: true, stdio: 'ignore', windowsHide: true })
    await new Promise((done) => {
      child.on('error', done).on('exit', done)
      setTimeout(done, waitMs)
    })
  },
}

/** The file stays open until the process ends, so a refresh that replaces it cannot tear a lookup. */
function openIndexFile(path: string): Index | undefined {
  let descriptor: number
  try {
    descriptor = openWithoutWaiting(path)
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined
    throw error
  }
  const { size } = fstatSync(descriptor)
  // A file this small is cheap to read whole, and may be a list of pieces.
  const bytes = size < LONGEST_LIST && storedAt({ read: readBytes }, path, Number.POSITIVE_INFINITY)
  if (bytes) return openIndex(memorySource(bytes))
  return openIndex({
    size,
    read(offset, length) {
      const words = new Uint32Array(length / WORD)
      if (length > 0) readSync(descriptor, words, 0, length, offset)
      return words
    },
  })
}
