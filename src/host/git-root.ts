import { join } from 'node:path'
import { statOf } from '../base/read.ts'
import { inRepo, type Place, SETTINGS_FILE } from '../state/place.ts'
import { lineage } from './policy.ts'

export function gitRootOf(project: string): string | undefined {
  return lineage(project).find((folder) => statOf(join(folder, '.git')))
}

/** With the root and the settings folder that the disk gives it. */
export function located(place: Place, stat: (path: string) => unknown = statOf): Place {
  return inRepo(place, gitRootOf(place.project), Boolean(stat(join(place.project, SETTINGS_FILE))))
}
