import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'pathe'
import { UserError } from '../../../base/errors.ts'
import { type Fetching, fetchRepository, type Repository } from './repository.ts'

export const DEFAULT_TIMEOUT_SECONDS = 60
const EXIT_INTERRUPTED = 130

export interface Fetcher {
  home: string
  deadline(): AbortSignal
  /** Each ref of each repository is fetched once, however many forks it has. */
  repository(address: string, ref: string): Promise<Repository>
}

export interface FetchOptions {
  env: NodeJS.ProcessEnv
  home: string
  /** In seconds, for each fetch. */
  timeout?: number
}

/** Leaves no process and no download behind, also after Ctrl-C. */
export async function withFetcher<T>(options: FetchOptions, work: (fetcher: Fetcher) => Promise<T>): Promise<T> {
  const { env, home, timeout = DEFAULT_TIMEOUT_SECONDS } = options
  const running = new Map<AbortController, NodeJS.Timeout>()
  const repositories = new Map<string, Promise<Repository>>()
  let folder: string | undefined

  const fetching: Fetching = {
    env,
    scratch() {
      folder ??= mkdtempSync(join(tmpdir(), 'skill-graph-'))
      return folder
    },
    deadline() {
      const controller = new AbortController()
      const late = (): void => controller.abort(new UserError(`No answer within ${timeout} s. Try a longer --timeout.`))
      running.set(controller, setTimeout(late, timeout * 1000))
      return controller.signal
    },
  }
  const cleanUp = (): void => {
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt)
    for (const [controller, timer] of running) {
      clearTimeout(timer)
      controller.abort()
    }
    if (folder) rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
  }
  const interrupt = (): void => {
    cleanUp()
    process.exit(EXIT_INTERRUPTED)
  }
  process.on('SIGINT', interrupt).on('SIGTERM', interrupt)

  const repository: Fetcher['repository'] = (address, ref) => {
    const key = `${ref} ${address}`
    const fetched = repositories.get(key) ?? fetchRepository(address, ref, fetching)
    repositories.set(key, fetched)
    return fetched
  }
  return work({ home, deadline: fetching.deadline, repository }).finally(cleanUp)
}
