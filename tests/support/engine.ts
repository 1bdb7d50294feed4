import {
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { dirname } from 'node:path'
import { REPO, type Sandbox } from './sandbox.ts'

// The host's runtime has these, and Node 20 does not.
Uint8Array.fromBase64 ??= (base64) => new Uint8Array(Buffer.from(base64, 'base64'))
Uint8Array.prototype.toBase64 ??= function () {
  return Buffer.from(this).toString('base64')
}

const versionAt = (path: string) => statSync(path, { throwIfNoEntry: false })?.ctimeMs ?? 0

/**
 * The files and variables of a sandbox as the host gives them to a module. It runs no program, and has no word on what a session loaded.
 * `before` runs ahead of each call on a file, so that a test can change the disk at that very moment.
 */
export function engineOver(box: Sandbox, before: (path: string) => unknown = () => {}) {
  const calls = {
    stat(path) {
      const found = statSync(path)
      const kind = found.isDirectory() ? 'dir' : 'file'
      return {
        kind,
        size: found.size,
        mtimeMs: found.mtimeMs,
        version: versionAt(path),
        isLink: false,
        realPath: realpathSync(path),
      }
    },
    read(path, { as, offset = 0, length = Number.POSITIVE_INFINITY } = {}) {
      const bytes = readFileSync(path).subarray(offset, offset + length)
      return as ? { base64: bytes.toString('base64') } : bytes.toString()
    },
    list: (path) =>
      readdirSync(path, { withFileTypes: true }).map((one) => ({
        name: one.name,
        kind: one.isFile() ? 'file' : 'dir',
      })),
    write(path, data, { ifVersion = versionAt(path) } = {}) {
      if (ifVersion !== versionAt(path)) return { isSet: false }
      mkdirSync(dirname(path), { recursive: true })
      writeFileSync(path, typeof data === 'string' ? data : Buffer.from(data.base64, 'base64'))
      return { isSet: true, version: versionAt(path) }
    },
    rename: renameSync,
    remove: (path) => rmSync(path, { recursive: true }),
  }
  const fs = Object.entries(calls).map(([name, call]) => [
    name,
    async (path, ...rest) => {
      await before(path)
      try {
        return call(path, ...rest)
      } catch (error) {
        throw new Error(`${name} failed: ${error.code}`)
      }
    },
  ])
  return {
    fs: Object.fromEntries(fs),
    plugin: { root: REPO },
    env: { get: async (name) => box.env[name], set: async () => {} },
    session: { root: async () => box.project },
    process: { run: async () => ({ exitCode: 1, stdout: '', stderr: '' }) },
    tool: { check: async () => ({ decision: 'allow' }) },
    clock: { now: async () => Date.now(), sleep: async () => {}, every: () => ({ cancel() {} }) },
  }
}
