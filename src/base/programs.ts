import { spawn, spawnSync } from 'node:child_process'
import { codeOf, UserError } from './errors.ts'
import { MEGABYTE } from './files.ts'
import { nodeFiles } from './read.ts'
import type { Run } from './run.ts'
import { findProgram } from './run.ts'
import { oneLine, shorten } from './text.ts'

const LARGEST_OUTPUT = 64 * MEGABYTE
const LONGEST_COMPLAINT = 300

export const runProgram: Run = async ([program, ...args], { cwd, env, input = '', timeoutMs }) => {
  const options = { cwd, env: { ...process.env, ...env }, input, timeout: timeoutMs, maxBuffer: LARGEST_OUTPUT }
  const { status, stdout, stderr, error } = spawnSync(program, args, { ...options, encoding: 'utf8' })
  const isTimedOut = codeOf(error) === 'ETIMEDOUT'
  return { exitCode: status ?? undefined, stdout: stdout ?? '', stderr: stderr || (error?.message ?? ''), isTimedOut }
}

function findGit({ PATH, Path }: NodeJS.ProcessEnv): string {
  const program = findProgram(nodeFiles, 'git', PATH ?? Path)
  if (program) return program
  throw new UserError('This needs git, which is not on PATH. Install it.')
}

function complaintOf(stderr: string): UserError {
  return new UserError(`git: ${shorten(oneLine(stderr), LONGEST_COMPLAINT)}`)
}

/**
 * Asks a read-only question of the repo at `root`, and returns the NUL-separated fields of the answer. The repo is
 * named outright, since a git hook's environment may name another. A repo's file monitor is a program, so it stays off.
 */
export function askGit(root: string, args: string[], input = ''): string[] {
  const repo = ['-c', 'core.fsmonitor=', '--git-dir=.git', '--work-tree=.']
  const env = { ...process.env, GIT_INDEX_FILE: undefined, GIT_LITERAL_PATHSPECS: undefined }
  const options = { cwd: root, env, input, maxBuffer: LARGEST_OUTPUT }
  const { status, stdout, stderr, error } = spawnSync(findGit(env), [...repo, ...args], options)
  // Exit code 1 only says that nothing matched.
  if (status === 0 || status === 1) return stdout.toString().split('\0').slice(0, -1)
  throw complaintOf(error?.message ?? stderr.toString())
}

export interface GitOptions {
  cwd: string
  env: NodeJS.ProcessEnv
  input?: string
  /** Stops git and all that it started. With it git has no terminal, so it cannot wait at a password prompt. */
  signal?: AbortSignal
}

/** Runs git, with no shell. Rejects with a `UserError` in git's own words, or with the signal's reason. */
export function git(args: string[], { cwd, env, input = '', signal }: GitOptions): Promise<Buffer> {
  signal?.throwIfAborted()
  const hasGroup = signal !== undefined && process.platform !== 'win32'
  const child = spawn(findGit(env), args, { cwd, env: { ...env, GIT_LITERAL_PATHSPECS: '1' }, detached: hasGroup })

  return new Promise((resolve, reject) => {
    const stop = (reason: unknown): void => {
      reject(reason)
      try {
        if (child.pid) process.kill(hasGroup ? -child.pid : child.pid, 'SIGKILL')
      } catch {
        // It has just ended by itself.
      }
    }
    const abort = (): void => stop(signal?.reason)
    signal?.addEventListener('abort', abort)

    let size = 0
    const [stdout = [], stderr = []] = [child.stdout, child.stderr].map((stream) => {
      const chunks: Buffer[] = []
      stream.on('data', (chunk: Buffer) => {
        chunks.push(chunk)
        size += chunk.length
        if (size > LARGEST_OUTPUT) stop(new UserError(`git printed over ${LARGEST_OUTPUT / MEGABYTE} MB.`))
      })
      return chunks
    })
    child.stdin.on('error', () => {}).end(input)
    child.on('error', reject)
    child.on('close', (code, killer) => {
      signal?.removeEventListener('abort', abort)
      if (code === 0) resolve(Buffer.concat(stdout))
      else reject(complaintOf(Buffer.concat(stderr).toString() || `it ended with ${killer ?? `exit code ${code}`}.`))
    })
  })
}
