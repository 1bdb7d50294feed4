import { realpathSync } from 'node:fs'
import { homedir } from 'node:os'
import { delimiter, join, resolve } from 'pathe'
import { UserError } from '../base/errors.ts'
import { once } from '../base/once.ts'
import { nodeFiles, statOf } from '../base/read.ts'
import { shellWord } from '../base/terminal.ts'
import { placeOf } from '../claude/place.ts'
import { located } from '../state/files.ts'
import { nodeSystem } from '../workspace/node-system.ts'
import type { Context } from './operation.ts'

const PROGRAM = 'skill-graph'

/** `cli` is the path of the CLI bundle; `project` is set where the user named one. */
export function contextOf(
  cli: string,
  project: string | undefined,
  front: Pick<Context, 'progress' | 'confirm'>,
): Context {
  const { env } = process
  const folder = resolve(project || env.CLAUDE_PROJECT_DIR || '.')
  if (!statOf(folder)?.isFolder)
    throw new UserError(`${folder} is not a folder. Name the project with --project <dir>.`)
  const program = once(() => (isOnPath(cli, env.PATH ?? '') ? [PROGRAM] : ['node', cli]))
  const place = placeOf({ ...env, HOME: env.HOME || homedir() }, folder)
  return {
    ...front,
    env,
    system: nodeSystem,
    place: located(nodeFiles, place),
    command: (...args) => [...program(), ...args, ...(project ? ['--project', folder] : [])].map(shellWord).join(' '),
  }
}

function isOnPath(cli: string, path: string): boolean {
  const found = path
    .split(delimiter)
    .map((folder) => join(folder, PROGRAM))
    .find((file) => statOf(file))
  return found !== undefined && realpathSync(found) === realpathSync(cli)
}
