import { createHash } from 'node:crypto'
import { readdirSync } from 'node:fs'
import { join } from 'pathe'
import { UserError } from '../../../base/errors.ts'
import { MEGABYTE, readBytes } from '../../../base/read.ts'

/** The largest real skills, with fonts and schemas, hold about 100 files and 6 MB. */
const MOST_FILES = 2000
export const LARGEST_SKILL = 32 * MEGABYTE
const UNREAD_FOLDERS = ['.git', 'node_modules', '.skill-graph']

/** A skill's regular files, by path from its folder. Links are left out: they could lead to any file of the user's. */
export type Files = Map<string, Buffer>

export function isRead(name: string): boolean {
  return !name.split('/').some((part) => UNREAD_FOLDERS.includes(part))
}

export function checkSize(count: number, bytes: number): void {
  if (count > MOST_FILES || bytes > LARGEST_SKILL)
    throw new UserError(
      `It holds over ${MOST_FILES} files or ${LARGEST_SKILL / MEGABYTE} MB. Name the folder of the one skill.`,
    )
}

export function readFolder(root: string): Files {
  const files: Files = new Map()
  const folders = ['']
  let size = 0
  for (const folder of folders)
    for (const child of readdirSync(join(root, folder), { withFileTypes: true })) {
      const name = `${folder}${child.name}`
      if (!isRead(child.name)) continue
      if (child.isDirectory()) folders.push(`${name}/`)
      const bytes = child.isFile() ? readBytes(join(root, name), LARGEST_SKILL) : undefined
      if (bytes) files.set(name, bytes)
      size += bytes?.length ?? 0
      checkSize(files.size + folders.length, size)
    }
  return files
}

/** As the `skills` CLI computes it, down to sorting by the machine's locale. */
export function lockHashOf(files: Files): string {
  const hash = createHash('sha256')
  for (const [name, bytes] of [...files].sort(([a], [b]) => a.localeCompare(b))) hash.update(name).update(bytes)
  return hash.digest('hex')
}
