import { unescape as unescapeUrl } from 'node:querystring'
import { fileURLToPath } from 'node:url'
import { dirname, isAbsolute, relative, resolve } from 'pathe'
import { UserError } from '../../../base/errors.ts'
import { isInside } from '../../../base/paths.ts'
import { realPathOf } from '../../../base/read.ts'
import { isOnDisk, kindOf, type Upstream } from '../../../workspace/upstream.ts'

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]']
const SSH_ADDRESS =
  /^(?:ssh:\/\/(?:\w[\w.-]*@)?\w[\w.-]*(?::\d+)?\/|(?:\w[\w.-]*@)?\w[\w.-]*:(?!\/\/))[\w~/][\w.~/@+-]*$/
/** A ref must be a plain name, so that git cannot take it for an option, a refspec or a pattern. */
const REF = /^[\p{L}\p{N}_][\p{L}\p{N}_./@+-]*$/u

export function webUrl(source: string): URL {
  const url = URL.canParse(source) ? new URL(source) : undefined
  if (url?.protocol === 'https:' || (url?.protocol === 'http:' && LOOPBACK.includes(url.hostname))) return url
  throw new UserError(
    'It is not an https or ssh address, nor a path. Correct it; plain http works only on this machine.',
  )
}

/** `base` is the folder of the file that names it. */
export function diskPath(source: string, base: string, home: string): string {
  if (source.startsWith('file://')) return resolve(fileURLToPath(source))
  return /^~[/\\]/.test(source) ? resolve(home, source.slice(2)) : resolve(base, source)
}

/** What git is given: an https or ssh address, neither of which can name a program or an option. */
export function remoteAddress(source: string): string {
  return SSH_ADDRESS.test(source) ? source : webUrl(source).href
}

/** Whether an https or http address names this machine. */
export function isLoopback(source: string): boolean {
  return /^(?:(?:.*\.)?localhost\.?|127\.[\d.]+|0\.0\.0\.0|\[::.*\])$/.test(webUrl(source).hostname)
}

/** One spelling of an upstream, for the user to type and for us to compare: a real path, or a URL without secrets. */
export function plainAddress(source: string, base: string, home: string): string {
  if (!isOnDisk(source)) return source.replace(/^(https?:\/\/)[^/]*@/i, '$1').replace(/(?:\.git)?\/?(?:\?.*)?$/s, '')
  try {
    const path = diskPath(source, base, home)
    // Merely looking at a network share would send it the user's login.
    return path.startsWith('//') ? path : realPathOf(path)
  } catch {
    return source
  }
}

export function checkedRef(ref = 'HEAD'): string {
  if (REF.test(ref)) return ref
  throw new UserError(`"${ref}" is not the name of a branch, tag or commit. Correct the ref.`)
}

/** The address of a folder or file as a browser shows it on GitHub or GitLab. */
const PAGE = /^(https:\/\/(?:github\.com\/[^/]+\/[^/]+|[^?#]+?(?=\/-\/)))(?:\/-)?\/(?:tree|blob)\/([^/?#]+)\/?([^?#]*)/
const REPOSITORY_PAGE = /^https:\/\/(?:github|gitlab)\.com\/[^/]+\/[^/]+\/?$/
const CREDENTIALS =
  /^https?:\/\/[^/]*@|^\w+:\/\/[^/@]*:[^/]*@|^https?:.*[?&](?:[\w-]*(?:token|secret|signature|password|api_?key)|sig)=/i

/** An upstream in the form that the ledger at `file` keeps: one that works in every clone. A path starts at `base`. */
export function typedUpstream(typed: Upstream, file: string, base = '.'): Upstream {
  if (CREDENTIALS.test(typed.upstream))
    throw new UserError(
      'The ledger must hold no credentials. Leave them out, and let a git credential helper give them.',
    )
  const [, repository, ref, path] = PAGE.exec(typed.upstream) ?? []
  const source = {
    upstream: repository ?? fromLedger(typed.upstream, dirname(file), base),
    ref: typed.ref ?? ref,
    path: typed.path ?? (path ? unescapeUrl(path) : undefined),
  }
  const isGit = kindOf(source) === 'git' || REPOSITORY_PAGE.test(source.upstream)
  return isGit ? { ...source, ref: source.ref ?? 'HEAD' } : source
}

function fromLedger(source: string, folder: string, base: string): string {
  if (!isOnDisk(source) || /^(?:file:|~)/.test(source) || (isAbsolute(source) && !isInside(folder, source)))
    return source
  return relative(folder, resolve(base, source)) || '.'
}
