import { lstatSync } from 'node:fs'
import { basename, dirname, join, relative } from 'pathe'
import type { Checkout } from '../../../base/checkout.ts'
import { messageOf, UserError } from '../../../base/errors.ts'
import { isInside } from '../../../base/paths.ts'
import { nodeFiles, readBytes, realPathOf, statOf } from '../../../base/read.ts'
import { gitFolderOf, gitRootOf } from '../../../base/repo.ts'
import { SKILL_FILE } from '../../../claude/discovery/entries.ts'
import { LARGEST_DOCUMENT } from '../../../entry/reading-cache.ts'
import { isOnDisk, kindOf } from '../../../workspace/upstream.ts'
import { checkedRef, diskPath, isLoopback, remoteAddress, webUrl } from './address.ts'
import type { TrackedFork } from './consent.ts'
import { NotNamedError, requireNamed } from './consent.ts'
import { download } from './download.ts'
import { type Fetcher, MOST_REVISIONS, type Repository } from './fetcher.ts'
import { readFolder, type SkillFiles, sharedAmong } from './snapshot.ts'

/** The skill at one point of its upstream's history. */
export interface Version {
  files: SkillFiles
  commit?: string
  treeId?(): Promise<string | undefined>
}

/** The upstream as it is now. */
export interface Fetched extends Version {
  /** Otherwise only the Markdown file is compared, and `files` has it under the name of the fork's own. */
  isFolder: boolean
  /** Where the skill was found, if that had to be looked up. */
  path?: string
  /** The names of its links, which are not among its `files`. */
  links?: string[]
  /** Its versions in git, newest first. */
  history?(): AsyncIterable<Version>
}

/** Throws where the upstream cannot be had. */
export async function fetchUpstream(fork: TrackedFork, fetcher: Fetcher): Promise<Fetched> {
  const { entry, source } = fork
  const fetched = await (isOnDisk(source.upstream) ? fromThisMachine(fork, fetcher) : fromNetwork(fork, fetcher))
  if (!fetched.files.has(SKILL_FILE))
    throw new UserError(`It holds no ${SKILL_FILE}. Give the path of the skill's folder, which may have moved.`)
  const isFolder = fetched.isFolder && basename(entry.path) === SKILL_FILE
  const comparable = (version: Version): Version => {
    const main = version.files.get(SKILL_FILE) ?? Buffer.of()
    return isFolder ? version : { ...version, files: new Map([[basename(entry.path), main]]) }
  }
  async function* history(): AsyncIterable<Version> {
    for await (const version of fetched.history?.() ?? []) if (version.files.has(SKILL_FILE)) yield comparable(version)
  }
  return { ...fetched, ...comparable(fetched), isFolder, history: fetched.history && history }
}

function oneFile(bytes: Buffer | undefined): Fetched {
  return { files: new Map(bytes ? [[SKILL_FILE, bytes]] : []), isFolder: false }
}

async function fromNetwork(fork: TrackedFork, fetcher: Fetcher): Promise<Fetched> {
  const { entry, source, isNamed } = fork
  const isGit = kindOf(source) === 'git'
  const address = isGit ? remoteAddress(source.upstream) : webUrl(source.upstream).href
  if (!/^https?:\/\//.test(address)) requireNamed(fork, 'fetched with your ssh keys')
  else if (isLoopback(address)) requireNamed(fork, 'a server on this machine')
  if (!isGit) return oneFile(await download(address, fetcher.deadline()))

  const repository = await fetcher
    .repository(address, checkedRef(source.ref), { isAnonymous: !isNamed })
    .catch((error) => {
      if (isNamed) throw error
      throw new NotNamedError(
        `${messageOf(error)} It was tried without your credentials, since only the project names it.`,
      )
    })
  return fromGit(repository, source.path, entry.name)
}

/** Only a repo, a skill's folder or a Markdown file is read, even where the user named the path. */
async function fromThisMachine(fork: TrackedFork, fetcher: Fetcher): Promise<Fetched> {
  const { entry, file, source, checkout } = fork
  const path = diskPath(source.upstream, dirname(file), fetcher.home)
  const isGit = kindOf(source) === 'git'
  const isOpen = !path.startsWith('//') && (isGit ? isVendoredRepo(path, checkout) : isPublic(path, checkout))
  if (!isOpen) requireNamed(fork, 'on this machine, outside the files that clones of the project get')
  if (isGit) return fromGit(await fetcher.repository(path, checkedRef(source.ref)), source.path, entry.name)

  if (!statOf(path)) throw new UserError(`${path} does not exist. Correct the path.`)
  if (path.endsWith('.md') && lstatSync(path).isFile())
    return { ...oneFile(readBytes(path, LARGEST_DOCUMENT)), history: historyOnDisk(path, fork, fetcher) }
  const folder = [path, join(path, 'skills', entry.name), join(path, entry.name)].find((one) =>
    statOf(join(one, SKILL_FILE)),
  )
  if (!folder) return oneFile(undefined)
  if (checkout.isShared(folder)) return { files: sharedAmong(readFolder(folder), folder, checkout), isFolder: true }
  if (!isPublic(folder, checkout)) {
    if (!isInside(realPathOf(path), realPathOf(folder)))
      throw new UserError(`${folder} is a link that leads out of it. Name the folder that it leads to.`)
    requireNamed(fork, 'ignored by git')
  }
  return { files: readFolder(folder), isFolder: true, history: historyOnDisk(folder, fork, fetcher) }
}

/** Git ignores installed packages, but they are no secret, and lock files name them. */
function isPublic(path: string, { root, isShared }: Checkout): boolean {
  return isShared(path) || isInside(join(root, 'node_modules'), realPathOf(path))
}

/**
 * A submodule, or another checkout inside the project. Anything else that git would take for a repo may have been
 * committed there to point at another one, and the project's own repo holds stashes and unpushed branches.
 */
function isVendoredRepo(path: string, checkout: Checkout): boolean {
  if (!checkout.isShared(path) || realPathOf(path) === checkout.root) return false
  const data = gitFolderOf(nodeFiles, path)
  const own = gitFolderOf(nodeFiles, checkout.root)
  const isKeptHere = isInside(realPathOf(path), data) || isInside(join(own, 'modules'), data)
  const borrows = ['commondir', 'objects/info/alternates'].some((name) => statOf(join(data, name)))
  return (
    isKeptHere &&
    !borrows &&
    realPathOf(join(data, 'objects')) === join(data, 'objects') &&
    Boolean(statOf(join(data, 'HEAD')))
  )
}

/** The history of a path that lies in another checkout. It is read only where the user named the path. */
function historyOnDisk(path: string, { isNamed, checkout }: TrackedFork, fetcher: Fetcher): Fetched['history'] {
  const real = realPathOf(path)
  const root = isNamed && gitRootOf(nodeFiles, real)
  if (!root || root === checkout.root) return undefined
  return async function* () {
    // A checkout may have no commit yet.
    const repository = await fetcher.repository(root, 'HEAD').catch(() => undefined)
    if (repository) yield* versionsOf(repository, relative(root, real) || '.')
  }
}

async function fromGit(repository: Repository, named: string | undefined, name: string): Promise<Fetched> {
  const path = named ? pathInRepository(named) : await lookUp(repository, name)
  return { ...(await versionAt(repository, path, repository.commit)), history: () => versionsOf(repository, path) }
}

/** Authors rename and regroup their skills, and a copy may be older than that. */
async function* versionsOf(
  repository: Repository,
  path: string,
  last = repository.commit,
  most = MOST_REVISIONS,
): AsyncIterable<Version> {
  const commits = (await repository.revisions(path, last)).slice(0, most)
  for (const commit of commits) yield versionAt(repository, path, commit)
  const first = commits.at(-1)
  if (!first || commits.length === most) return
  const isFile = path.endsWith('.md')
  const former = await repository.movedFrom(isFile ? path : join(path, SKILL_FILE), first)
  if (!former) return
  const isOfFolder = !isFile && basename(former) === SKILL_FILE
  yield* versionsOf(repository, isOfFolder ? dirname(former) : former, `${first}^`, most - commits.length)
}

async function versionAt(repository: Repository, path: string, commit: string): Promise<Fetched> {
  const blobs = await repository.list(path, commit)
  if (blobs[0]?.path === path) {
    const [bytes] = (await repository.read(blobs, dirname(path))).values()
    return { ...oneFile(bytes), commit }
  }
  return {
    files: await repository.read(blobs, path),
    isFolder: true,
    commit,
    path,
    links: blobs.filter(({ isLink }) => isLink).map((link) => relative(`/${path}`, `/${link.path}`)),
    treeId: () => repository.treeId(path, commit).catch(() => undefined),
  }
}

function pathInRepository(named: string): string {
  const path = join('.', ...named.split(/[/\\]/))
  if (path.split('/')[0] === '..') throw new UserError(`The path "${named}" leaves the repository. Correct it.`)
  return basename(path) === SKILL_FILE ? dirname(path) : path
}

/** Older lock files name the repository alone. */
async function lookUp(repository: Repository, name: string): Promise<string> {
  const skills = (await repository.list('.')).filter(({ path }) => basename(path) === SKILL_FILE)
  const folders = skills.map(({ path }) => dirname(path))
  const namesakes = folders.filter((folder) => basename(folder) === name)
  const found = ['.', `skills/${name}`].find((one) => folders.includes(one)) ?? (namesakes.length === 1 && namesakes[0])
  if (found) return found
  throw new UserError(`It has no single skill called "${name}". Give the path of the skill's folder.`)
}
