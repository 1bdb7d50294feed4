import type { Place } from '../state/place.ts'
import type { Disk } from './disk.ts'
import type { Inventory } from './inventory.ts'

export function withLocalSkills(inventory: Inventory, _disk: Disk, _place: Place): Inventory {
  return inventory
}
