import { mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'pathe'
import { messageOf, UserError } from '../../../base/errors.ts'
import { MEGABYTE } from '../../../base/files.ts'
import { sum } from '../../../base/numbers.ts'
import { once, oncePerKey } from '../../../base/once.ts'
import { type GitOptions, git } from '../../../base/programs.ts'
import { statOf } from '../../../base/read.ts'
import { checkSize, isRead, type SkillFiles } from './snapshot.ts'

export const DEFAULT_TIMEOUT_SECONDS = 60
const EXIT_INTERRUPTED = 130

export interface Fetcher {
  home: string
  deadline(): AbortSignal
  /** Each ref of each repository is fetched once, however many forks it has. */
  repository(address: string, ref: string, options?: { isAnonymous: boolean }): Promise<Repository>
}

interface FetchOptions {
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
    protocols: 'https:ssh:file',
    settings: [],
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

  const repository: Fetcher['repository'] = (address, ref, { isAnonymous } = { isAnonymous: false }) => {
    const key = `${isAnonymous} ${ref} ${address}`
    const own = (): Fetching => (isAnonymous ? withoutCredentials(fetching, address, home) : fetching)
    const fetched = repositories.get(key) ?? fetchRepository(address, ref, own())
    repositories.set(key, fetched)
    return fetched
  }
  return work({ home, deadline: fetching.deadline, repository }).finally(cleanUp)
}

/**
 * Keeps the user's git settings, such as proxies and mirrors, but nothing that would identify the user. The home
 * folder is replaced because curl reads `.netrc` there whatever git is told.
 */
function withoutCredentials(fetching: Fetching, address: string, home: string): Fetching {
  const { env } = fetching
  const inherited = env.GIT_CONFIG_GLOBAL
    ? []
    : [join(env.XDG_CONFIG_HOME || join(home, '.config'), 'git', 'config'), join(home, '.gitconfig')]
  // An equals sign would end the key, and let the rest of the address pass for a setting.
  const [scope] = address.split('=')
  const settings = [
    ...inherited.map((file) => `include.path=${file}`),
    ...['credential.helper', `http.${scope}.extraHeader`, `http.${scope}.cookieFile`].map((key) => `${key}=`),
  ]
  const own = { ...env, HOME: fetching.scratch(), NETRC: undefined, GIT_ASKPASS: '' }
  return { ...fetching, env: own, protocols: 'https:file', settings }
}

const LARGEST_REPOSITORY = 256 * MEGABYTE
const SIZE_CHECK_MS = 100
/** How far back we look for the version that a copy was made from. */
const DEEPEST_HISTORY = 5000
export const MOST_REVISIONS = 200
const BLOB_LINE = /^(\d+) blob (\w+) +(\d+)\t(.*)$/s
const SHORT_COMMIT_ID = /^[0-9a-f]{7,39}$/
const LINK_MODE = '120000'

interface Blob {
  id: string
  size: number
  path: string
  isLink: boolean
}

/** One ref of an upstream. It is never checked out, so no hook, filter or link in it takes effect. */
export interface Repository {
  commit: string
  /** The files and links at or under `path`. */
  list(path: string, commit?: string): Promise<Blob[]>
  /** Reads the regular files, and names each by its path from `folder`. */
  read(blobs: Blob[], folder: string): Promise<SkillFiles>
  treeId(folder: string, commit: string): Promise<string>
  /** The commits up to `last` that changed `path`, newest first. Fetches history. */
  revisions(path: string, last: string): Promise<string[]>
  /** Where a file was before a commit moved it. */
  movedFrom(file: string, commit: string): Promise<string | undefined>
}

interface Fetching extends Pick<GitOptions, 'env'> {
  /** The transports that git may use, in the form of `GIT_ALLOW_PROTOCOL`. */
  protocols: string
  /** Each is `key=value`, and overrides the user's git settings. */
  settings: string[]
  /** A folder to fetch into, which the caller removes. */
  scratch(): string
  /** Starts the time limit for one more fetch. */
  deadline(): AbortSignal
}

async function fetchRepository(address: string, ref: string, fetching: Fetching): Promise<Repository> {
  const cwd = mkdtempSync(join(fetching.scratch(), 'git-'))
  const env = {
    ...fetching.env,
    GIT_DIR: cwd,
    GIT_WORK_TREE: undefined,
    GIT_ALLOW_PROTOCOL: `${fetching.protocols}${address.startsWith('http:') ? ':http' : ''}`,
    GIT_TERMINAL_PROMPT: '0',
    GIT_NO_LAZY_FETCH: '1',
  }
  const run = (args: string[], input?: string): Promise<Buffer> =>
    git(args, { cwd, env, input, signal: fetching.deadline() })
  const text = async (...args: string[]): Promise<string> => (await run(args)).toString().trim()

  const fetch = async (tip: string, depth: number): Promise<void> => {
    const size = new AbortController()
    const checkPacks = (): void => {
      if (packedBytes(cwd) > LARGEST_REPOSITORY)
        size.abort(
          new UserError(`It is over the limit of ${LARGEST_REPOSITORY / MEGABYTE} MB. Use a local clone's folder.`),
        )
    }
    const watch = setInterval(checkPacks, SIZE_CHECK_MS)
    const options = ['--quiet', '--keep', '--no-tags', '--no-auto-gc', '--no-recurse-submodules', `--depth=${depth}`]
    const signal = AbortSignal.any([size.signal, fetching.deadline()])
    const settings = fetching.settings.flatMap((setting) => ['-c', setting])
    await git([...settings, 'fetch', ...options, '--', address, tip], { cwd, env, signal }).finally(() =>
      clearInterval(watch),
    )
  }

  await run(['init', '--quiet', '--bare', '--template='])
  const commit = await fetch(ref, 1).then(
    () => text('rev-parse', 'FETCH_HEAD^{commit}'),
    async (error) => {
      // A server knows a commit only by its whole id.
      if (!SHORT_COMMIT_ID.test(ref) || !messageOf(error).includes(ref)) throw error
      await fetch('HEAD', DEEPEST_HISTORY)
      return text('rev-parse', '--verify', `${ref}^{commit}`).catch(() => Promise.reject(error))
    },
  )
  const fetchHistory = once(() => fetch(commit.startsWith(ref) ? commit : ref, DEEPEST_HISTORY))

  const listAt = async (at: string, path: string): Promise<Blob[]> =>
    (await text('ls-tree', '-r', '-l', '-z', at, '--', path)).split('\0').flatMap((line) => {
      const [, mode, id, size, name] = BLOB_LINE.exec(line) ?? []
      return id && name ? [{ id, size: Number(size), path: name, isLink: mode === LINK_MODE }] : []
    })

  const listingOf = oncePerKey((folder: string) => listAt(commit, folder))

  return {
    commit,
    async list(path, at = commit) {
      if (at !== commit) return listAt(at, path)
      // Forks from one repository tend to be neighbours, and starting git costs more than a longer list.
      const listing = await listingOf(dirname(path))
      return listing.filter((blob) => path === '.' || `${blob.path}/`.startsWith(join(path, '/')))
    },
    async read(blobs, folder) {
      const named = blobs.map((blob) => ({
        ...blob,
        path: folder === '.' ? blob.path : blob.path.slice(folder.length + 1),
      }))
      const wanted = named.filter(({ path, isLink }) => !isLink && isRead(path))
      checkSize(wanted.length, sum(wanted.map(({ size }) => size)))
      const output = await run(['cat-file', '--batch'], wanted.map(({ id }) => `${id}\n`).join(''))
      let at = 0
      return new Map(
        wanted.map(({ path, size }) => {
          // Each object is a header line, its bytes and a line break.
          const start = output.indexOf('\n', at) + 1
          at = start + size + 1
          return [path, output.subarray(start, start + size)]
        }),
      )
    },
    treeId: (folder, at) => text('rev-parse', `${at}:${folder === '.' ? '' : folder}`),
    async revisions(path, last) {
      await fetchHistory()
      return (await text('rev-list', `--max-count=${MOST_REVISIONS}`, last, '--', path)).split('\n').filter(Boolean)
    },
    async movedFrom(file, at) {
      // Each move is three fields: its score, the old path and the new one.
      const moves = (
        await text('diff-tree', '-r', '-M', '-z', '--no-commit-id', '--name-status', '--diff-filter=R', at)
      ).split('\0')
      return moves.find((_, field) => field % 3 === 1 && moves[field + 1] === file)
    },
  }
}

function packedBytes(repository: string): number {
  const folder = join(repository, 'objects', 'pack')
  return sum(readdirSync(folder).map((name) => statOf(join(folder, name))?.size ?? 0))
}
