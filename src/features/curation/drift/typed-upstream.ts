import { unescape as unescapeUrl } from 'node:querystring'
import { dirname, isAbsolute, relative, resolve } from 'pathe'
import { UserError } from '../../../base/errors.ts'
import { isInside } from '../../../base/paths.ts'
import { isOnDisk, kindOf, type Upstream } from '../../../workspace/upstream.ts'

/** The address of a folder or file as a browser shows it on GitHub or GitLab. */
const PAGE = /^(https:\/\/(?:github\.com\/[^/]+\/[^/]+|[^?#]+?(?=\/-\/)))(?:\/-)?\/(?:tree|blob)\/([^/?#]+)\/?([^?#]*)/
const REPOSITORY_PAGE = /^https:\/\/(?:github|gitlab)\.com\/[^/]+\/[^/]+\/?$/
const CREDENTIALS = /^https?:\/\/[^/]*@|^\w+:\/\/[^/@]*:[^/]*@/i

/** What the user typed, in the form that the ledger at `file` keeps: one that works in every clone. */
export function typedUpstream(typed: Upstream, file: string): Upstream {
  if (CREDENTIALS.test(typed.upstream))
    throw new UserError(
      'The ledger must hold no credentials. Leave them out, and let a git credential helper give them.',
    )
  const [, repository, ref, path] = PAGE.exec(typed.upstream) ?? []
  const source = {
    upstream: repository ?? fromLedger(typed.upstream, dirname(file)),
    ref: typed.ref ?? ref,
    path: typed.path ?? (path ? unescapeUrl(path) : undefined),
  }
  const isGit = kindOf(source) === 'git' || REPOSITORY_PAGE.test(source.upstream)
  return isGit ? { ...source, ref: source.ref ?? 'HEAD' } : source
}

function fromLedger(source: string, folder: string): string {
  if (!isOnDisk(source) || /^(?:file:|~)/.test(source) || (isAbsolute(source) && !isInside(folder, source)))
    return source
  return relative(folder, resolve(source)) || '.'
}
