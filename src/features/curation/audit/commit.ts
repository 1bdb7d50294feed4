import { UserError } from '../../../base/errors.ts'
import { git } from '../../../base/programs.ts'
import { nodeFiles } from '../../../base/read.ts'
import { gitRootOf } from '../../../base/repo.ts'
import type { Compiled } from '../../../graph/compile.ts'
import { BUILD_FOLDER, build } from '../build.ts'
import { render } from '../render.ts'

const COMMIT_MESSAGE = 'Rebuild the skill indexes and inventory tables'

/** The files that `build` and `render` would change, from the library's root. With `fix` they do. */
export function staleFiles(library: string, compiled: Compiled, { fix = false } = {}): string[] {
  const pages = render(library, compiled, { check: !fix }).filter(({ status }) => status !== 'current')
  return [...build(library, compiled, { check: !fix }).files, ...pages.map(({ file }) => file)]
}

export interface Committer {
  /** Commits these files and nothing else, whatever is staged. False where they are as last committed. */
  commit(): Promise<boolean>
}

/** Call it before `files` are rewritten: it refuses to put someone's unfinished README edits into our commit. */
export async function committerOf(library: string, files: string[], env: NodeJS.ProcessEnv): Promise<Committer> {
  if (!gitRootOf(nodeFiles, library)) throw new UserError(`${library} is not in a git repository. Leave out --commit.`)
  const run = async (...args: string[]): Promise<string> => (await git(args, { cwd: library, env })).toString()
  const isChanged = async (paths: string[]): Promise<boolean> =>
    paths.length > 0 && (await run('status', '--porcelain', '--untracked-files=all', '--', ...paths)) !== ''

  const pages = files.filter((file) => !file.startsWith(`${BUILD_FOLDER}/`))
  if (await isChanged(pages))
    throw new UserError(`Uncommitted edits in ${pages.join(' or ')} would be committed too. Commit them first.`)
  return {
    async commit() {
      if (!(await isChanged(files))) return false
      await run('add', '--', ...files)
      await run('commit', '--quiet', '--message', COMMIT_MESSAGE, '--only', '--', ...files)
      return true
    },
  }
}
