import { closeSync, fstatSync, mkdirSync, openSync, readdirSync, readSync, writeSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { codeOf } from '../../base/errors.ts'
import { MEGABYTE, openWithoutWaiting, readText, statOf } from '../../base/read.ts'
import { WORD } from '../../index/format.ts'
import { type Index, openIndex } from '../../index/reader.ts'
import { LARGEST_SETTINGS_MB } from '../../settings/reader.ts'
import type { Platform } from '../platform.ts'

export const nodePlatform: Platform = {
  runtime: 'scripts',
  env: process.env,
  openIndex: async (path) => openIndexFile(path),
  stat: async (path) => statOf(path),

  async readText(path) {
    try {
      // Most files asked for are missing, and an exception costs more than a look.
      return statOf(path) && readText(path, LARGEST_SETTINGS_MB * MEGABYTE)
    } catch {
      return undefined
    }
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
