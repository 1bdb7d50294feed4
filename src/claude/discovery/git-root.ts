import { join } from 'pathe'
import { lineage } from '../../base/paths.ts'
import { statOf } from '../../base/read.ts'
import { SETTINGS_FILE } from '../../state/files.ts'
import { inRepo, type Place } from '../place.ts'

export function gitRootOf(project: string): string | undefined {
  return lineage(project).find((folder) => statOf(join(folder, '.git')))
}

/** With the root and the settings folder that the disk gives it. */
export function located(place: Place, stat: (path: string) => unknown = statOf): Place {
  return inRepo(place, gitRootOf(place.project), Boolean(stat(join(place.project, SETTINGS_FILE))))
}
