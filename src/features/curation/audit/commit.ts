import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join, relative } from 'pathe'
import { UserError } from '../../../base/errors.ts'
import { MEGABYTE } from '../../../base/files.ts'
import { git } from '../../../base/programs.ts'
import { nodeFiles, readBytes, realPathOf, statOf } from '../../../base/read.ts'
import { gitRootOf } from '../../../base/repo.ts'
import { writeFile } from '../../../base/write.ts'
import type { Compiled } from '../../../graph/compile.ts'
import { BUILD_FOLDER, build, builtFileAt } from '../build.ts'
import { compileLibrary, hasErrors } from '../library.ts'
import { confined } from '../own-files.ts'
import { render } from '../render.ts'

const COMMIT_MESSAGE = 'Rebuild the skill indexes and inventory tables'
const SUBMODULE = /^160000 (\w+) \d\t(.*)$/s

/** The files that `build` and `render` would change, from the library's root. With `fix` they do. */
export function staleFiles(library: string, compiled: Compiled, { fix = false } = {}): string[] {
  const pages = (check: boolean): string[] =>
    render(library, compiled, { check }).flatMap(({ file, status }) => (status === 'current' ? [] : [file]))
  // Either step may refuse a file, and then nothing should have been written.
  const stalePages = pages(true)
  const { files } = build(library, compiled, { check: !fix })
  return [...files, ...(fix && stalePages.length > 0 ? pages(false) : stalePages)]
}

/**
 * Rebuilds what is stale in the last commit, from the files of that commit, so that no draft or unfinished edit gets
 * into git by way of an index. It commits those files and nothing else, whatever is staged.
 */
export async function commitRebuilt(
  library: string,
  env: NodeJS.ProcessEnv,
): Promise<{ rebuilt: string[]; committed: boolean }> {
  const root = gitRootOf(nodeFiles, realPathOf(library))
  if (!root) throw new UserError(`${library} is not in a git repository. Leave out --commit.`)
  const run = async (...args: string[]): Promise<string> => (await git(args, { cwd: library, env })).toString()
  const changedAmong = async (files: string[]): Promise<string[]> => {
    const changed: string[] = []
    for (const file of files)
      if (await run('status', '--porcelain', '--untracked-files=all', '--', file)) changed.push(file)
    return changed
  }
  if (!(await run('ls-tree', 'HEAD').catch(() => '')))
    throw new UserError(`${library} has no committed files to build from. Commit them first.`)

  const rebuilt = await rebuiltFromHead(root, relative(root, realPathOf(library)), env)
  const files = [...rebuilt.keys()]
  const isBuilt = (file: string): boolean => file.startsWith(`${BUILD_FOLDER}/`)
  const edited = await changedAmong(files.filter((file) => !isBuilt(file)))
  if (edited.length > 0)
    throw new UserError(`Uncommitted edits in ${edited.join(' and ')} would be lost. Commit them first.`)
  const writes = [...rebuilt].map(([file, bytes]) => ({
    path: isBuilt(file) ? builtFileAt(library, file).path : confined(root, realPathOf(join(library, file))),
    bytes,
  }))
  for (const { path, bytes } of writes) writeFile(path, bytes)

  const changed = await changedAmong(writes.map(({ path }) => realPathOf(path)))
  if (changed.length > 0) {
    await run('add', '--', ...changed)
    await run('commit', '--quiet', '--message', COMMIT_MESSAGE, '--only', '--', ...changed)
  }
  return { rebuilt: files, committed: changed.length > 0 }
}

/** The new content of each stale file. Empty where the commit does not build. */
async function rebuiltFromHead(root: string, folder: string, env: NodeJS.ProcessEnv): Promise<Map<string, Buffer>> {
  const scratch = realPathOf(mkdtempSync(join(tmpdir(), 'skill-graph-')))
  try {
    // The copy keeps the folder's name, since a plugin with no name of its own goes by it.
    const copy = join(scratch, 'copy', basename(root))
    // This `.git` marks where the checkout ends, and has the remotes, by which a marketplace may list its own repo.
    writeFile(join(copy, '.git', 'config'), readBytes(join(root, '.git', 'config'), MEGABYTE) ?? '')
    await checkOut(root, 'HEAD', copy, { ...env, GIT_INDEX_FILE: join(scratch, 'index'), GIT_LFS_SKIP_SMUDGE: '1' })
    const library = join(copy, folder)
    const compiled = compileLibrary(library)
    const files = hasErrors(compiled.problems) ? [] : staleFiles(library, compiled, { fix: true })
    return new Map(files.map((file) => [file, readFileSync(join(library, file))]))
  } catch (error) {
    if (!(error instanceof UserError)) throw error
    throw new UserError(`In the last commit: ${error.message.replaceAll(join(scratch, 'copy', basename(root)), root)}`)
  } finally {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 })
  }
}

/** Writes the files of a commit, and of the submodules that are checked out, under `target`. */
async function checkOut(repo: string, commit: string, target: string, env: NodeJS.ProcessEnv): Promise<void> {
  const run = (...args: string[]): Promise<Buffer> => git(['-c', 'core.splitIndex=false', ...args], { cwd: repo, env })
  await run('read-tree', commit)
  await run('checkout-index', '--all', `--prefix=${target}/`)
  for (const line of (await run('ls-files', '--stage', '-z')).toString().split('\0')) {
    const [, id, path] = SUBMODULE.exec(line) ?? []
    if (id && path && statOf(join(repo, path, '.git'))) await checkOut(join(repo, path), id, join(target, path), env)
  }
}
