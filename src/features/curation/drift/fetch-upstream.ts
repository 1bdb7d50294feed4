import { lstatSync } from 'node:fs'
import { basename, dirname, join } from 'pathe'
import { codeOf, messageOf, UserError } from '../../../base/errors.ts'
import { MEGABYTE } from '../../../base/files.ts'
import { readBytes, statOf } from '../../../base/read.ts'
import { SKILL_FILE } from '../../../claude/discovery/entries.ts'
import { LARGEST_DOCUMENT } from '../../../entry/reading-cache.ts'
import type { Fork } from '../../../workspace/forks.ts'
import { kindOf } from '../../../workspace/upstream.ts'
import { checkedRef, diskPath, gitAddress, webUrl } from './address.ts'
import type { Fetcher, Repository } from './fetcher.ts'
import { type Files, lockHashOf, readFolder } from './snapshot.ts'

const GIT_TREE_ID = /^[0-9a-f]{40}$/

export interface Fetched {
  files: Files
  /** Otherwise only the Markdown file is compared, and `files` has it under the name of the fork's own. */
  isFolder: boolean
  commit?: string
  /** Where the skill was found, if that had to be looked up. */
  path?: string
  /** The version that a lock file's hash names, if the upstream's history has it. */
  versionWith?(hash: string): Promise<Files | undefined>
}

/** Throws where the upstream cannot be had. */
export async function fetchUpstream({ entry, file, source }: Fork, fetcher: Fetcher): Promise<Fetched> {
  const [base, kind] = [dirname(file), kindOf(source)]
  const fetched =
    kind === 'git'
      ? await fromGit(
          await fetcher.repository(gitAddress(source.upstream, base, fetcher.home), checkedRef(source.ref)),
          source.path,
          entry.name,
        )
      : kind === 'web'
        ? oneFile(await download(source.upstream, fetcher.deadline()))
        : fromDisk(diskPath(source.upstream, base, fetcher.home), entry.name)
  const main = fetched.files.get(SKILL_FILE)
  if (!main) throw new UserError(`It holds no ${SKILL_FILE}. If the skill has moved, correct the path.`)
  if (fetched.isFolder && basename(entry.path) === SKILL_FILE) return fetched
  return { ...fetched, isFolder: false, files: new Map([[basename(entry.path), main]]) }
}

function oneFile(bytes: Buffer | undefined): Fetched {
  return { files: new Map(bytes ? [[SKILL_FILE, bytes]] : []), isFolder: false }
}

/** Only a skill's folder or a Markdown file is read, so that a ledger cannot have us print or copy any other. */
function fromDisk(path: string, name: string): Fetched {
  if (!statOf(path)) throw new UserError(`${path} does not exist. Correct the path.`)
  if (path.endsWith('.md') && lstatSync(path).isFile()) return oneFile(readBytes(path, LARGEST_DOCUMENT))
  const folder = [path, join(path, 'skills', name), join(path, name)].find((one) => statOf(join(one, SKILL_FILE)))
  return { files: folder ? readFolder(folder) : new Map(), isFolder: true }
}

async function fromGit(repository: Repository, named: string | undefined, name: string): Promise<Fetched> {
  const { commit } = repository
  const path = named ? pathInRepository(named) : await lookUp(repository, name)
  const blobs = await repository.list(path)
  if (blobs[0]?.path === path) {
    const [bytes] = (await repository.read(blobs, dirname(path))).values()
    return { ...oneFile(bytes), commit }
  }

  const filesAt = async (at: string): Promise<Files> => repository.read(await repository.list(path, at), path)
  const hasHash = async (at: string, hash: string): Promise<boolean> =>
    hash ===
    (GIT_TREE_ID.test(hash) ? await repository.treeId(path, at).catch(() => '') : lockHashOf(await filesAt(at)))
  const files = await repository.read(blobs, path)
  const versionWith = async (hash: string): Promise<Files | undefined> => {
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

const MOST_REDIRECTS = 5

export async function download(source: string, signal: AbortSignal): Promise<Buffer> {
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
