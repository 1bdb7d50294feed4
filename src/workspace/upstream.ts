import { basename } from 'pathe'
import type { LedgerEntry } from '../settings/schema.ts'

export type Upstream = Pick<LedgerEntry, 'upstream' | 'ref' | 'path'>

const WEB = /^https?:\/\//i
const ANY_URL = /^[a-z][a-z0-9+.-]*:\/\//i
/** Git's `user@host:path`. One letter before the colon is a Windows drive. */
const SCP_LIKE = /^[^/\\:]{2,}:/

export function isOnDisk(source: string): boolean {
  return source.startsWith('file://') || !SCP_LIKE.test(source)
}

export function kindOf({ upstream, ref, path }: Upstream): 'git' | 'web' | 'disk' {
  if (ref || path || /\.git\/?$/.test(upstream)) return 'git'
  if (WEB.test(upstream)) return 'web'
  return ANY_URL.test(upstream) || !isOnDisk(upstream) ? 'git' : 'disk'
}

/** Its name in maps and reports, with no credentials and no path of this machine. */
export function labelOf({ upstream, ref, path }: Upstream): string {
  const branch = ref === 'HEAD' ? '' : (ref ?? '')
  return `${publicName(upstream)}${branch || path ? `#${branch}` : ''}${path ? `:${path}` : ''}`
}

function publicName(source: string): string {
  if (!isOnDisk(source)) return source.replace(/^([^/@]*:\/\/)?[^/]*@/, '$1').replace(/[?#].*/s, '')
  const slashed = source.replaceAll('\\', '/')
  return /^(?:[/~]|[a-z]:|file:)/i.test(slashed) ? `…/${basename(slashed)}` : slashed
}
