import { join, resolve } from 'node:path'
import { unique } from '../base/collections.ts'
import type { Sources } from '../graph/compile.ts'
import { type ConfigFile, readConfig } from '../graph/config-file.ts'
import { type Disk, openDisk } from '../host/disk.ts'
import type { Inventory } from '../host/inventory.ts'
import { discoverLibrary } from '../host/library.ts'
import { discoverMachine } from '../host/machine.ts'
import { type Place, SETTINGS_FILE, userSettingsFile } from '../state/place.ts'

/** Everything that a machine's map is compiled from. With no `project`, what all projects share. */
export function machineSources(place: Place, project: string | undefined, disk: Disk = openDisk()): Sources {
  const inventory = discoverMachine(disk, place, project)
  const own = [userSettingsFile(place), ...(project ? [join(project, SETTINGS_FILE)] : [])]
  return { inventory, configs: configsAt(disk, [...shippedConfigs(inventory), ...own]), extraEdges: [] }
}

export function librarySources(folder: string): Sources {
  const disk = openDisk()
  const library = resolve(folder)
  const inventory = discoverLibrary(folder, disk)
  const configs = configsAt(disk, [...shippedConfigs(inventory), join(library, SETTINGS_FILE)])
  return { inventory, configs, extraEdges: [], library }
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
    .map(readConfig)
}
