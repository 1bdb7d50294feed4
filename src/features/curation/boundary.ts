import { resolve } from 'pathe'
import { UserError } from '../../base/errors.ts'
import { isAmongFilesOf } from '../../base/paths.ts'
import { realPathOf } from '../../base/read.ts'
import { gitRootOf } from '../../claude/discovery/git-root.ts'
import { projectOf } from '../../claude/discovery/library.ts'

/** The real folder that everyone who clones this library also gets. */
export function checkoutOf(library: string): string {
  const root = realPathOf(library)
  return gitRootOf(root) ?? projectOf(root)
}

/** A path in `root` that is safe to write: a cloned repo may hold links to anywhere. */
export function confined(root: string, name: string): string {
  const path = resolve(root, name)
  if (isAmongFilesOf(realPathOf(root), realPathOf(path))) return path
  throw new UserError(
    `${path} leads outside the files of ${root}, so it is left alone. Use a real file or folder there, not a link.`,
  )
}
