import { closeSync, mkdirSync, openSync, readdirSync, writeSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { MEGABYTE, readText, statOf } from '../base/read.ts'
import { openIndexFile } from '../index/file.ts'
import { LARGEST_SETTINGS_MB } from '../state/settings.ts'
import type { Platform } from './platform.ts'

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
