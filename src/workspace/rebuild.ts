import { randomBytes } from 'node:crypto'
import { withLock } from '../base/lock.ts'
import { stamped, statOf } from '../base/read.ts'
import type { Stamped } from '../base/stamp.ts'
import { plural } from '../base/text.ts'
import { writeFile } from '../base/write.ts'
import { openDisk } from '../claude/discovery/disk.ts'
import type { Place } from '../claude/place.ts'
import { compile, type Sources } from '../graph/compile.ts'
import { indexBytes, indexInputOf } from '../index/build/indexes.ts'
import type { IndexInput } from '../index/build/routable.ts'
import { HOOK_NAMES } from '../index/format.ts'
import { hashKeyFile, indexFile, mapFile, refreshLockFile, sourcesFile } from '../state/files.ts'
import { type SourcesRecord, settingOf, type Target } from './freshness.ts'
import { machineSources } from './sources.ts'
import { watchedOf } from './watched.ts'

/** Below this a rebuild is over before anyone wonders what is going on. */
const ENTRIES_WORTH_A_MESSAGE = 1500

interface Built {
  identity: string
  input: IndexInput
  files: Map<string, Uint8Array>
}

/** Rebuilds each target that `current` finds stale once the lock is ours: another process may just have done it. */
export function rebuild(
  place: Place,
  targets: Target[],
  current: (target: Target) => SourcesRecord | undefined,
  progress?: (message: string) => void,
): Promise<SourcesRecord[]> {
  return withLock(refreshLockFile(place), () => {
    if (!statOf(hashKeyFile(place))) writeFile(hashKeyFile(place), randomBytes(24).toString('base64'))
    let last: Built | undefined

    const rebuildOne = (target: Target): SourcesRecord => {
      const disk = openDisk()
      const setting = settingOf(place, target)
      const sources = machineSources(place, target.project, disk)
      const { entries } = sources.inventory
      const identity = identityOf(sources)
      // Most projects add nothing, and then the user-wide indexes are the same bytes.
      if (last?.identity !== identity) {
        if (entries.length > ENTRIES_WORTH_A_MESSAGE)
          progress?.(`Indexing ${plural(entries.length, 'entry', 'entries')}…`)
        last = { identity, input: indexInputOf(compile(sources)), files: new Map() }
      }
      const written = writeFiles(target.folder, last, watchedOf(place, target, sources, disk.stamps))
      const stamps = [...stamped(written), ...disk.stamps]
      const record = { project: target.project, builtAt: Date.now(), entries: entries.length, setting, stamps }
      writeFile(sourcesFile(target.folder), JSON.stringify(record), { durable: false })
      return record
    }
    return targets.map((target) => current(target) ?? rebuildOne(target))
  })
}

function writeFiles(folder: string, { input, files }: Built, watched: Stamped[]): string[] {
  const { version, nodes, edges } = input.graph
  const contents: [string, string | Uint8Array][] = HOOK_NAMES.map((hook) => {
    const bytes = files.get(hook) ?? indexBytes(hook, input, { watched })
    if (hook !== 'session-start') files.set(hook, bytes)
    return [indexFile(folder, hook), bytes]
  })
  contents.push([mapFile(folder), JSON.stringify({ version, nodes, edges })])
  for (const [path, content] of contents) writeFile(path, content, { durable: false })
  return contents.map(([path]) => path)
}

function identityOf({ inventory, configs, extraEdges }: Sources): string {
  const entries = inventory.entries.map(({ key, path, stamp, access, triggers }) => [
    key,
    path,
    stamp,
    access,
    triggers,
  ])
  const { plugins, hooks, mcpServers } = inventory
  return JSON.stringify([entries, plugins, hooks, mcpServers, configs, extraEdges])
}
