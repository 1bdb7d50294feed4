import {
  closeSync,
  fchmodSync,
  fchownSync,
  fsyncSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { dirname } from 'pathe'
import { codeOf, NoRoomError, UserError } from './errors.ts'
import { DRAFT_NAME } from './files.ts'
import { realPathOf, statOf } from './read.ts'

const PRIVATE_FILE = 0o600
const PRIVATE_FOLDER = 0o700

/** On Windows a virus scanner or an indexer holds a new file for a moment, and a rename then fails with one of these. */
const BUSY_CODES = ['EPERM', 'EBUSY', 'EACCES']
const RENAME_PAUSES_MS = [5, 15, 40, 100, 250, 600]

/** The name under which a file is written before it is renamed. It tells what a killed write left from a user's backup. */
export const draftOf = (path: string): string => `${path}.skill-graph.${process.pid}${Math.floor(Math.random() * 1e6)}`

export function makeFolder(path: string): void {
  mkdirSync(path, { recursive: true, mode: PRIVATE_FOLDER })
}

/**
 * Replaces a file whole, or throws and leaves it as it was. A new file is private to the user. An existing one keeps
 * its mode, its owner and any link that leads to it. What can be rebuilt need not be `durable`, which waits for the disk.
 * The libraries for this make a single write call, and so take a nearly full disk's short write for success.
 */
export function writeFile(path: string, data: string | Uint8Array, { durable = true } = {}): void {
  makeFolder(dirname(path))
  const target = realPathOf(path)
  if (!statOf(dirname(target)))
    throw new UserError(
      `${path} is a link to ${target}, whose folder is missing. Restore that folder or remove the link.`,
    )
  const old = statSync(target, { throwIfNoEntry: false })
  const draft = draftOf(target)
  try {
    const descriptor = openSync(draft, 'wx', PRIVATE_FILE)
    try {
      writeFileSync(descriptor, data)
      if (old) fchmodSync(descriptor, old.mode)
      // Only root may give a file away.
      if (old && process.getuid?.() === 0) fchownSync(descriptor, old.uid, old.gid)
      if (durable) fsyncSync(descriptor)
    } finally {
      closeSync(descriptor)
    }
    rename(draft, target)
  } catch (error) {
    rmSync(draft, { force: true })
    const code = codeOf(error)
    if (code !== 'ENOSPC' && code !== 'EDQUOT' && code !== 'EFBIG') throw error
    throw new NoRoomError(
      `There is no room for ${path.replace(DRAFT_NAME, '')} (${code}), so it is unchanged. Free some space and try again.`,
    )
  }
}

/** Moves a file or a folder, and tries again for about a second while another program holds it. */
export function rename(from: string, to: string): void {
  for (const pause of RENAME_PAUSES_MS) {
    try {
      renameSync(from, to)
      return
    } catch (error) {
      if (!BUSY_CODES.includes(codeOf(error) ?? '')) throw error
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause)
    }
  }
  renameSync(from, to)
}
