import { lstatSync } from 'node:fs'
import { basename, dirname, join } from 'pathe'
import type { Checkout } from '../../../base/checkout.ts'
import { codeOf, messageOf, UserError } from '../../../base/errors.ts'
import { MEGABYTE } from '../../../base/files.ts'
import { isInside } from '../../../base/paths.ts'
import { nodeFiles, readBytes, realPathOf, statOf } from '../../../base/read.ts'
import { gitFolderOf } from '../../../base/repo.ts'
import { SKILL_FILE } from '../../../claude/discovery/entries.ts'
import { LARGEST_DOCUMENT } from '../../../entry/reading-cache.ts'
import { isOnDisk, kindOf } from '../../../workspace/upstream.ts'
import { checkedRef, diskPath, isLoopback, remoteAddress, webUrl } from './address.ts'
import type { TrackedFork } from './consent.ts'
import { NotNamedError, requireNamed } from './consent.ts'
import type { Fetcher, Repository } from './fetcher.ts'
import { lockHashOf, readFolder, type SkillFiles, sharedAmong } from './snapshot.ts'

const MOST_REDIRECTS = 5
const GIT_TREE_ID = /^[0-9a-f]{40}$/

export interface Fetched {
  files: SkillFiles
  /** Otherwise only the Markdown file is compared, and `files` has it under the name of the fork's own. */
  isFolder: boolean
  commit?: string
  /** Where the skill was found, if that had to be looked up. */
  path?: string
  /** The version that a lock file's hash names, if the upstream's history has it. */
  versionWith?(hash: string): Promise<SkillFiles | undefined>
}

/** Throws where the upstream cannot be had. */
export async function fetchUpstream(fork: TrackedFork, fetcher: Fetcher): Promise<Fetched> {
  const { entry, source } = fork
  const fetched = await (isOnDisk(source.upstream) ? fromThisMachine(fork, fetcher) : fromNetwork(fork, fetcher))
  const main = fetched.files.get(SKILL_FILE)
  if (!main) throw new UserError(`It holds no ${SKILL_FILE}. If the skill has moved, correct the path.`)
  if (fetched.isFolder && basename(entry.path) === SKILL_FILE) return fetched
  return { ...fetched, isFolder: false, files: new Map([[basename(entry.path), main]]) }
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
  if (path.endsWith('.md') && lstatSync(path).isFile()) return oneFile(readBytes(path, LARGEST_DOCUMENT))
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
  return { files: readFolder(folder), isFolder: true }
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

async function fromGit(repository: Repository, named: string | undefined, name: string): Promise<Fetched> {
  const { commit } = repository
  const path = named ? pathInRepository(named) : await lookUp(repository, name)
  const blobs = await repository.list(path)
  if (blobs[0]?.path === path) {
    const [bytes] = (await repository.read(blobs, dirname(path))).values()
    return { ...oneFile(bytes), commit }
  }

  const filesAt = async (at: string): Promise<SkillFiles> => repository.read(await repository.list(path, at), path)
  const hasHash = async (at: string, hash: string): Promise<boolean> =>
    hash ===
    (GIT_TREE_ID.test(hash) ? await repository.treeId(path, at).catch(() => '') : lockHashOf(await filesAt(at)))
  const files = await repository.read(blobs, path)
  const versionWith = async (hash: string): Promise<SkillFiles | undefined> => {
    if (await hasHash(commit, hash)) return files
    for (const at of await repository.revisions(path)) if (await hasHash(at, hash)) return filesAt(at)
    return undefined
  }
  return { files, isFolder: true, commit, path, versionWith }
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

async function download(source: string, signal: AbortSignal): Promise<Buffer> {
  let url = webUrl(source)
  if (url.username || url.password) throw new UserError('Its address holds credentials. Use a git upstream instead.')
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    const response = await fetch(url, { signal, redirect: 'manual' }).catch(explain)
    const location = response.headers.get('location')
    if (response.ok) return bodyOf(response)
    await response.body?.cancel()
    if (!location) throw new UserError(`The server answered ${response.status}. Check the address.`)
    const next = webUrl(new URL(location, url).href)
    if (url.protocol === 'https:' && next.protocol !== 'https:') throw new UserError('It redirects away from https.')
    url = next
  }
  throw new UserError(`It redirects over ${MOST_REDIRECTS} times. Check the address.`)
}

async function bodyOf({ headers, body }: Response): Promise<Buffer> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of body ?? []) {
    chunks.push(chunk)
    size += chunk.length
    if (size > LARGEST_DOCUMENT)
      throw new UserError(`It is over the limit of ${LARGEST_DOCUMENT / MEGABYTE} MB. Check the address.`)
  }
  if (headers.get('content-type')?.startsWith('text/html'))
    throw new UserError('It is a web page. Name the raw Markdown file, or a git URL with a ref.')
  return Buffer.concat(chunks)
}

/** `fetch` says only "fetch failed", and keeps the reason in `cause`. */
function explain(error: unknown): never {
  if (!(error instanceof TypeError)) throw error
  throw new UserError(`No connection (${codeOf(error.cause) ?? messageOf(error.cause)}). Check the address.`)
}
