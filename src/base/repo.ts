import { basename, dirname, join, resolve } from 'pathe'
import { lineage } from './paths.ts'
import { MEGABYTE, readText, realPathOf, statOf } from './read.ts'

/** The root of the nearest git checkout that holds a folder. */
export function checkoutRootOf(folder: string): string | undefined {
  return lineage(folder).find((parent) => statOf(join(parent, '.git')))
}

/** Where git keeps a checkout's data. In a linked worktree or a submodule, `.git` is a file that names the place. */
export function gitFolderOf(root: string): string {
  return pathNamedIn(join(root, '.git')) ?? realPathOf(join(root, '.git'))
}

/** As `checkoutRootOf`, but for a linked worktree it gives the checkout that the worktree was made from. */
export function mainCheckoutOf(folder: string): string | undefined {
  const root = checkoutRootOf(folder)
  if (!root) return undefined
  const own = gitFolderOf(root)
  const common = dirname(dirname(own))
  // Anyone can write a `.git` file that names another repo, so that repo must name the worktree in return.
  const isWorktree = basename(common) === '.git' && pathNamedIn(join(own, 'gitdir')) === join(realPathOf(root), '.git')
  return isWorktree ? dirname(common) : root
}

function pathNamedIn(file: string): string | undefined {
  const { isFolder = true, size = 0 } = statOf(file) ?? {}
  const named = !isFolder && size > 0 && size < MEGABYTE && readText(file, MEGABYTE)
  return named ? realPathOf(resolve(dirname(file), named.replace(/^gitdir:/, '').trim())) : undefined
}
