import type { Place } from '../state/place.ts'
import type { Disk } from './disk.ts'
import type { Inventory } from './inventory.ts'

export function withProbed(inventory: Inventory, _disk: Disk, _place: Place, _project: string | undefined): Inventory {
  return inventory
}
