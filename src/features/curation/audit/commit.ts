import { readFileSync } from 'node:fs'
import { join, relative } from 'pathe'
import { UserError } from '../../../base/errors.ts'
import { git } from '../../../base/programs.ts'
import { nodeFiles, realPathOf } from '../../../base/read.ts'
import { gitRootOf } from '../../../base/repo.ts'
import { writeFile } from '../../../base/write.ts'
import type { Compiled } from '../../../graph/compile.ts'
import { BUILD_FOLDER, build, builtFileAt, keepsMap } from '../build.ts'
import { withCommitCopy } from '../commit-copy.ts'
import { compileLibrary, hasErrors } from '../library.ts'
import { confined } from '../own-files.ts'
import { render } from '../render.ts'

const COMMIT_MESSAGE = 'Rebuild the skill indexes and inventory tables'

/** The files that `build` and `render` would change, from the library's root. With `fix` they do, and start a missing map. */
export function staleFiles(library: string, compiled: Compiled, { fix = false } = {}): string[] {
  const pages = (check: boolean): string[] =>
    render(library, compiled, { check }).flatMap(({ file, status }) => (status === 'current' ? [] : [file]))
  // Either step may refuse a file, and then nothing should have been written.
  const stalePages = pages(true)
  const files = fix || keepsMap(library) ? build(library, compiled, { check: !fix }).files : []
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
function rebuiltFromHead(root: string, folder: string, env: NodeJS.ProcessEnv): Promise<Map<string, Buffer>> {
  return withCommitCopy(root, 'HEAD', env, async (copied) => {
    const library = join(await copied, folder)
    const compiled = compileLibrary(library)
    const files = hasErrors(compiled.problems) ? [] : staleFiles(library, compiled, { fix: true })
    return new Map(files.map((file) => [file, readFileSync(join(library, file))]))
  }).catch((error) => {
    throw error instanceof UserError ? new UserError(`In the last commit: ${error.message}`) : error
  })
}
