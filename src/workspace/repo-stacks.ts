import { nodePlatform } from '../hooks/node-platform.ts'
import type { Place } from '../state/place.ts'
import { fingerprint } from '../suggest/start/fingerprint.ts'
import type { Workspace } from './workspace.ts'

/** What session start would find in the project. A `library` is looked at from no project. */
export async function repoStacks(workspace: Workspace, { project }: Place, library?: string): Promise<string[]> {
  return library === undefined ? fingerprint(project, nodePlatform, await workspace.index('session-start')) : []
}
