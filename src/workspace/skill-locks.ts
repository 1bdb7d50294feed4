import { dirname, join } from 'pathe'
import { type Fields, fieldsOf, textOf } from '../base/values.ts'
import type { Disk } from '../claude/discovery/disk.ts'
import { projectOf } from '../claude/discovery/library.ts'
import type { Place } from '../claude/place.ts'
import type { Entry } from '../entry/entry.ts'
import type { Where } from './forks.ts'
import type { Upstream } from './upstream.ts'

/** A skill that the `skills` CLI installed. */
export interface Locked {
  entry: Entry
  /** The lock file. */
  file: string
  source: Upstream
  /** Of the upstream folder as it was installed: a git tree id, or a SHA-256 over its names and bytes. */
  hash?: string
}

export function lockedSkills(entries: Entry[], disk: Disk, { root, machine }: Where): Locked[] {
  const project = root && projectOf(root)
  const files = { project: project && join(project, 'skills-lock.json'), user: machine && userLockFile(machine) }
  return Object.entries(files).flatMap(([scope, file]) => {
    if (!file) return []
    const records = Object.entries(fieldsOf(disk.json(file)?.skills))
    const byFolder = new Map(records.map(([name, record]) => [folderNameOf(name), fieldsOf(record)]))
    return entries.flatMap((entry) => {
      const record = entry.kind === 'skill' && entry.scope === scope ? byFolder.get(entry.name) : undefined
      const source = record && sourceOf(record)
      return source ? [{ entry, file, source, hash: textOf(record.computedHash ?? record.skillFolderHash) }] : []
    })
  })
}

function userLockFile({ home, xdgState }: Place): string {
  return join(xdgState ? join(xdgState, 'skills') : join(home, '.agents'), '.skill-lock.json')
}

/** The folder that the CLI installs a skill of this name into. */
function folderNameOf(name: string): string {
  return /[a-z0-9_](?:.*[a-z0-9_])?/.exec(name.toLowerCase().replace(/[^a-z0-9._]+/g, '-'))?.[0] ?? ''
}

function sourceOf(record: Fields): Upstream | undefined {
  const [source, url, ref, skillPath] = [record.source, record.sourceUrl, record.ref, record.skillPath].map(textOf)
  if (!source) return undefined
  const inRepo = { ref: ref || 'HEAD', path: skillPath && dirname(skillPath) }
  switch (record.sourceType) {
    case 'github':
      return { upstream: url ?? (source.includes(':') ? source : `https://github.com/${source}.git`), ...inRepo }
    case 'git':
    case 'gitlab':
      return { upstream: url ?? source, ...inRepo }
    case 'local':
      return { upstream: source }
    case 'node_modules':
      return { upstream: `node_modules/${source}` }
    default:
      // A project's lock keeps only the host name of a web source, which is nothing to fetch.
      return url ? { upstream: url } : undefined
  }
}
