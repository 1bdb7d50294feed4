import type { ConfigFile } from '../graph/config-file.ts'
import type { Edge } from '../graph/map.ts'
import type { Disk } from '../host/disk.ts'
import type { Inventory, Problem } from '../host/inventory.ts'

/** `root` is the project or library; `home` is left out for a library, whose map holds nothing machine-local. */
export function forkEdges(
  _inventory: Inventory,
  _configs: ConfigFile[],
  _disk: Disk,
  _where: { root?: string; home?: string },
): { edges: Edge[]; problems: Problem[] } {
  return { edges: [], problems: [] }
}
