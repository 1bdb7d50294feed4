import { spawn } from 'node:child_process'
import { codeOf, UserError } from '../../base/errors.ts'
import { MEGABYTE } from '../../base/read.ts'
import { oneLine, shorten } from '../../base/text.ts'

const LARGEST_OUTPUT = 64 * MEGABYTE
const LONGEST_COMPLAINT = 300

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
  const child = spawn('git', args, { cwd, env: { ...env, GIT_LITERAL_PATHSPECS: '1' }, detached: hasGroup })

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
    child.on('error', (error) =>
      reject(codeOf(error) === 'ENOENT' ? new UserError('git is not on PATH. Install it.') : error),
    )
    child.on('close', (code) => {
      signal?.removeEventListener('abort', abort)
      if (code === 0) resolve(Buffer.concat(stdout))
      else reject(new UserError(`git: ${shorten(oneLine(Buffer.concat(stderr).toString()), LONGEST_COMPLAINT)}`))
    })
  })
}
