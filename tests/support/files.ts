import { readdirSync, readFileSync } from 'node:fs'
import { join, relative } from 'node:path'

export const read = (...path: string[]) => readFileSync(join(...path), 'utf8')

export const readJson = (...path: string[]) => JSON.parse(read(...path))

/** The text of every file under a folder, by relative path. */
export function filesUnder(folder: string) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((child) => child.isFile())
  const paths = files.map((file) => join(file.parentPath, file.name))
  return Object.fromEntries(paths.map((path) => [relative(folder, path), readFileSync(path, 'utf8')]))
}
