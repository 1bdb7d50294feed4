import { isAbsolute, join } from 'pathe'
import type { Files } from './files.ts'

/** Starting programs, with no Node in it. */

export const OLDEST_NODE = 20

/** `version` is what `node --version` prints. */
export const isTooOld = (version: string): boolean => Number(/\d+/.exec(version)?.[0]) < OLDEST_NODE

export interface RunOptions {
  cwd?: string
  /** Set over the environment of this process. A variable with no value is unset, or else empty. */
  env?: Record<string, string | undefined>
  input?: string
  timeoutMs: number
}

export interface Ran {
  /** Missing where the program could not start, or was stopped. `stderr` then says why. */
  exitCode?: number
  stdout: string
  stderr: string
  isTimedOut?: boolean
}

/** Runs a program with no shell. It never rejects. */
export type Run = (argv: [program: string, ...args: string[]], options: RunOptions) => Promise<Ran>

/** Relative folders of PATH are passed over: they would run a program out of the project. */
export function findProgram(files: Files, name: string, path = '', otherFolders: string[] = []): string | undefined {
  const isWindows = /(?:^|;)[a-z]:[\\/]/i.test(path)
  return [...path.split(isWindows ? ';' : ':'), ...otherFolders]
    .filter((folder) => isAbsolute(folder))
    .map((folder) => join(folder, isWindows ? `${name}.exe` : name))
    .find((file) => files.stat(file)?.isFolder === false)
}
