import { join, resolve } from 'pathe'
import { unique } from '../base/collections.ts'
import type { Files } from '../base/files.ts'
import { gitRootOf } from '../base/repo.ts'
import { type Disk, openDisk } from '../claude/discovery/disk.ts'
import { discoverLibrary } from '../claude/discovery/library.ts'
import { discoverMachine } from '../claude/discovery/machine.ts'
import { withUnseen } from '../claude/discovery/unseen.ts'
import type { Place } from '../claude/place.ts'
import type { Inventory } from '../entry/entry.ts'
import type { Sources } from '../graph/compile.ts'
import { type ConfigFile, readConfig } from '../settings/file.ts'
import { inRepo, readingsFolder, SETTINGS_FILE, userSettingsFile } from '../state/files.ts'
import { forkEdges } from './forks.ts'
import { readLearned } from './learned.ts'
import { withLocalSkills } from './local.ts'

/** A disk that has the readings of the last refresh. */
export function diskAt(files: Files, place: Place): Disk {
  return openDisk(files, { folder: readingsFolder(place) })
}

/** Everything that a machine's map is compiled from. With no `project`, what all projects share. */
export function machineSources(disk: Disk, place: Place, project: string | undefined): Sources {
  const inventory = withLocalSkills(
    withUnseen(discoverMachine(disk, place, project), disk, place, project),
    disk,
    place,
  )
  const root =
    project &&
    inRepo({ ...place, project }, gitRootOf(disk.files, project), Boolean(disk.stat(join(project, SETTINGS_FILE))))
      .settingsFolder
  const own = [userSettingsFile(place), ...(root ? [join(root, SETTINGS_FILE)] : [])]
  const configs = configsAt(disk, [...shippedConfigs(inventory), ...own])
  const forks = forkEdges(inventory, configs, disk, { root, machine: place })
  const learned = readLearned(disk, place)
  inventory.problems.push(...forks.problems)
  return { inventory, configs, extraEdges: [...forks.edges, ...learned] }
}

export function librarySources(files: Files, folder: string): Sources {
  const disk = openDisk(files)
  const library = resolve(folder)
  const inventory = discoverLibrary(folder, disk)
  const configs = configsAt(disk, [...shippedConfigs(inventory), join(library, SETTINGS_FILE)])
  const forks = forkEdges(inventory, configs, disk, { root: library })
  inventory.problems.push(...forks.problems)
  return { inventory, configs, extraEdges: forks.edges, library }
}

/** A plugin's skills may use the catalog additions and declarations of its own library. */
function shippedConfigs({ plugins }: Inventory): string[] {
  return plugins
    .flatMap(({ root, marketplace }) => [marketplace ?? root, root])
    .map((folder) => join(folder, SETTINGS_FILE))
}

function configsAt(disk: Disk, paths: string[]): ConfigFile[] {
  return unique(paths)
    .filter((path) => disk.stat(path))
    .map((path) => readConfig(disk.files, path))
}
