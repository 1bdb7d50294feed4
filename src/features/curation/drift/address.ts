import { fileURLToPath } from 'node:url'
import { resolve } from 'pathe'
import { UserError } from '../../../base/errors.ts'
import { isOnDisk } from '../../../workspace/upstream.ts'

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]']
const SSH_ADDRESS =
  /^(?:ssh:\/\/(?:\w[\w.-]*@)?\w[\w.-]*(?::\d+)?\/|(?:\w[\w.-]*@)?\w[\w.-]*:(?!\/\/))[\w~/][\w.~/@+-]*$/
/** A name, never an option, a refspec or a pattern. */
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
  if (source.startsWith('file://')) return fileURLToPath(source)
  return /^~[/\\]/.test(source) ? resolve(home, source.slice(2)) : resolve(base, source)
}

/** What git is given: an https or ssh address or an absolute path, none of which can name a program or an option. */
export function gitAddress(source: string, base: string, home: string): string {
  if (isOnDisk(source)) return diskPath(source, base, home)
  return SSH_ADDRESS.test(source) ? source : webUrl(source).href
}

export function checkedRef(ref = 'HEAD'): string {
  if (REF.test(ref)) return ref
  throw new UserError(`"${ref}" is not the name of a branch, tag or commit. Correct the ref.`)
}
