import { type Stamped, timeOf } from '../base/stamp.ts'
import type { Place } from '../claude/place.ts'
import { installedPluginsFile, projectHostSettingsFiles, userHostSettingsFile } from '../claude/policy.ts'
import type { Sources } from '../graph/compile.ts'
import type { Target } from './freshness.ts'

/** Each costs a session start about 20 µs. The background refresh checks all the rest. */
const MOST_WATCHED_ENTRIES = 12

/** The host's settings, the user's own skill folders, and the files that were edited last. */
export function watchedOf(place: Place, { project }: Target, sources: Sources, stamps: Map<string, string>): Stamped[] {
  const { roots, entries } = sources.inventory
  const editedLast = entries
    .filter((entry) => entry.path && !entry.plugin)
    .sort((a, b) => timeOf(b.stamp) - timeOf(a.stamp))
    .slice(0, MOST_WATCHED_ENTRIES)
  const paths = [
    userHostSettingsFile(place),
    installedPluginsFile(place),
    ...(project ? projectHostSettingsFiles(project, undefined) : []),
    ...[...roots.filter((root) => !root.plugin), ...editedLast].map(({ path }) => path),
  ]
  return paths.flatMap((path) => {
    const stamp = stamps.get(path)
    return stamp === undefined ? [] : [[path, stamp]]
  })
}
