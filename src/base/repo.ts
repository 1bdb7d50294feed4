import { basename, dirname, join, resolve } from 'pathe'
import { type Files, MEGABYTE, textAt } from './files.ts'
import { lineage } from './paths.ts'

/** The root of the nearest git checkout that holds a folder. */
export function gitRootOf(files: Files, folder: string): string | undefined {
  return lineage(folder).find((parent) => files.stat(join(parent, '.git')))
}

/** Where git keeps a checkout's data. In a linked worktree or a submodule, `.git` is a file that names the place. */
export function gitFolderOf(files: Files, root: string): string {
  return pathNamedIn(files, join(root, '.git')) ?? files.realPath(join(root, '.git'))
}

/** As `gitRootOf`, but for a linked worktree it gives the checkout that the worktree was made from. */
export function mainCheckoutOf(files: Files, folder: string): string | undefined {
  const root = gitRootOf(files, folder)
  if (!root) return undefined
  const own = gitFolderOf(files, root)
  const common = dirname(dirname(own))
  // Anyone can write a `.git` file that names another repo, so that repo must name the worktree in return.
  const isWorktree =
    basename(common) === '.git' && pathNamedIn(files, join(own, 'gitdir')) === join(files.realPath(root), '.git')
  return isWorktree ? dirname(common) : root
}

function pathNamedIn(files: Files, file: string): string | undefined {
  const { isFolder = true, size = 0 } = files.stat(file) ?? {}
  const named = !isFolder && size > 0 && size < MEGABYTE && textAt(files, file, MEGABYTE)
  return named ? files.realPath(resolve(dirname(file), named.replace(/^gitdir:/, '').trim())) : undefined
}
