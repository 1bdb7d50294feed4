import { dirname, join } from 'pathe'
import { isInside } from '../base/paths.ts'
import { type Fields, fieldsOf, textOf } from '../base/values.ts'
import type { Disk } from '../claude/discovery/disk.ts'
import { projectOf } from '../claude/discovery/library.ts'
import type { Place } from '../claude/place.ts'
import type { Entry, Problem } from '../entry/entry.ts'
import { scalar } from '../entry/frontmatter.ts'
import type { Fork, Where } from './forks.ts'
import type { Upstream } from './upstream.ts'

const KNOWN_VERSIONS: Record<string, string[]> = { project: ['1', '2'], user: ['3'] }

/** The skills that the `skills` CLI or `gh skill` installed. `problems` are the lock files that we cannot read. */
export function installedForks(
  entries: Entry[],
  disk: Disk,
  { root, machine }: Where,
): { forks: Fork[]; problems: Problem[] } {
  const project = root && projectOf(root)
  const files = { project: project && join(project, 'skills-lock.json'), user: machine && userLockFile(machine) }
  const locks = new Map(Object.entries(files).map(([scope, file]) => [scope, file ? readLock(file, scope, disk) : {}]))

  const forks = entries.flatMap((entry): Fork[] => {
    if (entry.kind !== 'skill') return []
    const isOwn = entry.scope === 'user' ? machine : project && isInside(project, entry.path)
    const marked = isOwn ? markedFork(entry) : undefined
    const { file, records } = locks.get(entry.scope) ?? {}
    const record = records?.get(entry.name)
    const source = record && sourceOf(record)
    if (!file || !source) return marked ? [marked] : []
    // `gh skill` has one record for all installs of a name, so only the skill's own file knows which version this is.
    if (marked?.source.upstream === source.upstream) return [{ ...marked, file }]
    return [{ entry, file, source, hash: textOf(record.computedHash ?? record.skillFolderHash) }]
  })
  return { forks, problems: [...locks.values()].flatMap(({ problem }) => problem ?? []) }
}

interface SkillLock {
  file?: string
  /** By the name of the skill's folder. */
  records?: Map<string, Fields>
  problem?: Problem
}

function readLock(file: string, scope: string, disk: Disk): SkillLock {
  const lock = disk.json(file)
  if (!lock) return {}
  const known = KNOWN_VERSIONS[scope] ?? []
  if (lock.version !== undefined && !known.includes(scalar(lock.version))) {
    const message = `Its lock version is ${scalar(lock.version)}, and this skill-graph reads only ${known.join(' and ')}, so its skills are not checked. Update skill-graph, or record them with \`drift add\`.`
    return { problem: { rule: 'unknown-lock', severity: 'warning', path: file, message } }
  }
  const records = Object.entries(fieldsOf(lock.skills))
  return { file, records: new Map(records.map(([name, record]) => [folderNameOf(name), fieldsOf(record)])) }
}

/** `gh skill` writes where a skill came from into its frontmatter, and keeps no lock file in a project. */
function markedFork(entry: Entry): Fork | undefined {
  const metadata = fieldsOf(entry.reading.fields.metadata)
  const mark = (name: string): string | undefined => scalar(metadata[name]) || undefined
  const [repository, folder] = [mark('github-repo'), mark('local-path')]
  if (!repository) return folder ? { entry, file: entry.path, source: { upstream: folder } } : undefined
  // A tag that is no pin was only the latest release of its day, and would never show a change.
  const ref = mark('github-pinned') ?? /^refs\/heads\/(.+)/.exec(mark('github-ref') ?? '')?.[1] ?? 'HEAD'
  const source = { upstream: gitHubAddress(repository), ref, path: mark('github-path') }
  return { entry, file: entry.path, source, hash: mark('github-tree-sha') }
}

/** Takes `owner/repo`, or any address. */
function gitHubAddress(source: string): string {
  const address = source.includes(':') ? source : `https://github.com/${source}`
  return address.startsWith('https:') ? address.replace(/(?:\.git)?\/?$/, '.git') : address
}

function userLockFile({ home, xdgState }: Place): string {
  return join(xdgState ? join(xdgState, 'skills') : join(home, '.agents'), '.skill-lock.json')
}

/** The folder that the CLI installs a skill of this name into. */
function folderNameOf(name: string): string {
  return /[a-z0-9_](?:.*[a-z0-9_])?/.exec(name.toLowerCase().replace(/[^a-z0-9._]+/g, '-'))?.[0] ?? ''
}

function sourceOf(record: Fields): Upstream | undefined {
  const [source, url, skillPath] = [record.source, record.sourceUrl, record.skillPath].map(textOf)
  if (!source) return undefined
  const inRepo = {
    ref: textOf(record.pinnedRef) || textOf(record.ref) || 'HEAD',
    path: skillPath && dirname(skillPath),
  }
  switch (record.sourceType) {
    case 'github':
      return { upstream: url ?? gitHubAddress(source), ...inRepo }
    case 'git':
    case 'gitlab':
      return { upstream: url ?? source, ...inRepo }
    case 'local':
      return { upstream: source }
    case 'node_modules':
      return { upstream: `node_modules/${source}` }
    default:
      // The address of a site or an archive is not that of a skill's file.
      return url && /\.md(?:\?|$)/i.test(url) ? { upstream: url } : undefined
  }
}
