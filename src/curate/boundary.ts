import { basename, dirname, join, resolve } from 'node:path'
import { UserError } from '../base/errors.ts'
import { isInside, realPathOf } from '../base/paths.ts'
import { gitRootOf } from '../host/git-root.ts'

/** The real folder that everyone who clones this library also gets. */
export function checkoutOf(library: string): string {
  const root = realPathOf(library)
  return gitRootOf(root) ?? (basename(root) === '.claude' ? dirname(root) : root)
}

/** A path in `root` that is safe to write: a cloned repo may hold links to anywhere, and git runs what is in .git. */
export function confined(root: string, name: string): string {
  const path = resolve(root, name)
  const [realRoot, real] = [realPathOf(root), realPathOf(path)]
  if (isInside(realRoot, real) && !isInside(join(realRoot, '.git'), real)) return path
  throw new UserError(
    `${path} leads outside the files of ${root}, so it is left alone. Use a real file or folder there, not a link.`,
  )
}
