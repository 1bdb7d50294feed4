import { once } from 'node:events'
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { Worker } from 'node:worker_threads'
import { basename, join } from 'pathe'
import { UserError } from '../../base/errors.ts'
import { MEGABYTE } from '../../base/files.ts'
import { git } from '../../base/programs.ts'
import { readBytes, realPathOf, statOf } from '../../base/read.ts'
import { writeFile } from '../../base/write.ts'

const REMOVER = "require('node:fs').rmSync(require('node:worker_threads').workerData, { recursive: true })"
const SUBMODULE = /^160000 (\w+) \d\t(.*)$/s

/**
 * Copies the files of a commit to a temporary folder, for the time of `work`. That starts while git is still writing,
 * so it must wait for `copied` before it reads the copy. With `discard` it has the copy removed in the background while
 * it goes on. The repo, its index and its worktrees are not touched.
 */
export async function withCommitCopy<T>(
  root: string,
  commit: string,
  env: NodeJS.ProcessEnv,
  work: (copied: Promise<string>, discard: () => void) => Promise<T>,
): Promise<T> {
  const scratch = realPathOf(mkdtempSync(join(tmpdir(), 'skill-graph-')))
  // The copy keeps the folder's name, since a plugin with no name of its own goes by it.
  const copy = join(scratch, 'copy', basename(root))
  const copying = async (): Promise<string> => {
    // This `.git` marks where the checkout ends, and has the remotes, by which a marketplace may list its own repo.
    writeFile(join(copy, '.git', 'config'), readBytes(join(root, '.git', 'config'), MEGABYTE) ?? '', { durable: false })
    await checkOut(root, commit, copy, { ...env, GIT_LFS_SKIP_SMUDGE: '1' }, join(scratch, 'index'))
    return copy
  }
  const copied = copying()
  let settled: Promise<unknown> = copied.catch(() => undefined)
  const discard = (): void => {
    // A thread, since `rm` of fs/promises makes no progress while this one computes.
    settled = once(new Worker(REMOVER, { eval: true, workerData: scratch }), 'exit').catch(() => undefined)
  }
  try {
    return await work(copied, discard)
  } catch (error) {
    throw error instanceof UserError ? new UserError(error.message.replaceAll(copy, root)) : error
  } finally {
    await settled
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 })
  }
}

/** Writes the files of a commit, and of the submodules that are checked out, under `target`. */
async function checkOut(
  repo: string,
  commit: string,
  target: string,
  env: NodeJS.ProcessEnv,
  index: string,
): Promise<void> {
  const settings = ['core.splitIndex=false', 'core.sparseCheckout=false', 'core.fsmonitor='].flatMap((one) => [
    '-c',
    one,
  ])
  const run = (...args: string[]): Promise<Buffer> =>
    git([...settings, `--work-tree=${target}`, ...args], { cwd: repo, env: { ...env, GIT_INDEX_FILE: index } })
  mkdirSync(target, { recursive: true })
  rmSync(index, { force: true })
  await run('read-tree', '--reset', '-u', '--no-recurse-submodules', commit)
  for (const line of (await run('ls-files', '--stage', '-z')).toString().split('\0')) {
    const [, id, path] = SUBMODULE.exec(line) ?? []
    if (id && path && statOf(join(repo, path, '.git')))
      await checkOut(join(repo, path), id, join(target, path), env, index)
  }
}
