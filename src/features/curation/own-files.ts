import { lstatSync } from 'node:fs'
import { resolve } from 'pathe'
import { UserError } from '../../base/errors.ts'
import { MEGABYTE } from '../../base/files.ts'
import { isAmongFilesOf, isInside } from '../../base/paths.ts'
import { nodeFiles, readText, realPathOf } from '../../base/read.ts'
import { gitRootOf } from '../../base/repo.ts'
import { OUTPUT_MARK } from '../../base/version.ts'
import { writeFile } from '../../base/write.ts'
import { projectOf } from '../../claude/discovery/library.ts'

/** The real folder that everyone who clones this library also gets. */
export function checkoutOf(library: string): string {
  const root = realPathOf(library)
  return gitRootOf(nodeFiles, root) ?? projectOf(root)
}

/** A path in `root` that is safe to write: a cloned repo may hold links to anywhere. */
export function confined(root: string, name: string): string {
  const path = resolve(root, name)
  if (isAmongFilesOf(realPathOf(root), realPathOf(path))) return path
  throw new UserError(
    `${path} leads outside the files of ${root}, so it is left alone. Use a real file or folder there, not a link.`,
  )
}

const MARKED_LENGTH = 100
const LARGEST_OUTPUT = 256 * MEGABYTE

/** Writes a file that the user named, unless a link that came with one of the `clones` would send it elsewhere. */
export function writeOutput(name: string, text: string, clones: string[]): string {
  const path = resolve(name)
  if (lstatSync(path, { throwIfNoEntry: false })?.isFile() === false)
    throw new UserError(`${path} is a link, a folder or a device, so it is left alone. Name a file with --out <file>.`)
  const earlier = readText(path, LARGEST_OUTPUT)
  if (earlier && !earlier.slice(0, MARKED_LENGTH).includes(OUTPUT_MARK))
    throw new UserError(
      `${path} was not written by skill-graph, so it is left alone. Delete it, or name another file with --out <file>.`,
    )
  for (const root of clones) if (isInside(resolve(root), path)) confined(root, path)
  writeFile(path, text, { durable: false })
  return path
}
