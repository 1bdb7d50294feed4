import { join, resolve } from 'pathe'
import { unique } from '../base/collections.ts'
import { isInside } from '../base/paths.ts'
import { fieldsOf } from '../base/values.ts'
import type { Disk } from '../claude/discovery/disk.ts'
import { SKILL_FILE, skillsIn } from '../claude/discovery/entries.ts'
import type { Place } from '../claude/place.ts'
import { type Entry, type Inventory, LOCAL_PREFIX } from '../entry/entry.ts'
import { readConfig } from '../settings/file.ts'
import { SETTINGS_FILE } from '../state/files.ts'

const isLocalId = (id: string): boolean => id.startsWith(LOCAL_PREFIX)
export const localSettingsFile = (place: Place): string => resolve(place.local, SETTINGS_FILE)
const localId = (name: string): string => (isLocalId(name) ? name : LOCAL_PREFIX + name)

/** Adds the skills of the local-only overlay. The host does not load them, so the model has to read their files. */
export function withLocalSkills(inventory: Inventory, disk: Disk, place: Place): Inventory {
  const root = resolve(place.local)
  if (!disk.stat(root)?.isFolder) return inventory
  const report = (path: string, message: string): void => {
    disk.problems.push({ rule: 'local-overlay', severity: 'error', path, message })
  }

  for (const path of disk.list(root).map((name) => join(root, name, SKILL_FILE)))
    if (disk.stat(path)) report(path, `Not loaded: move its folder into ${join(root, 'skills')}.`)
  for (const id of idsInSettings(disk, place).filter((id) => !isLocalId(id)))
    report(localSettingsFile(place), `"${id}" is ignored: local records may refer only to ${LOCAL_PREFIX} skills.`)

  const taken = new Set(inventory.entries.map(({ key }) => key))
  const entries = skillsIn(disk, join(root, 'skills'), { scope: 'local' })
    .map(asLocal)
    .filter(({ key, path }) => {
      const isOutside = !isInside(disk.files.realPath(root), disk.files.realPath(path))
      const isFree = !taken.has(key)
      taken.add(key)
      if (isOutside) report(path, `Not loaded: a link leads out of ${root}. Put the skill itself there.`)
      else if (!isFree) report(path, `Not loaded: another entry is called "${key}". Rename its folder.`)
      return isFree && !isOutside
    })
  return { ...inventory, entries: [...inventory.entries, ...entries] }
}

function asLocal(entry: Entry): Entry {
  const id = localId(entry.id)
  const aliases = entry.aliases.map(localId).filter((alias) => alias !== id)
  const access = entry.access === 'model' ? 'read' : 'none'
  return { ...entry, key: id, id, name: id.slice(LOCAL_PREFIX.length), aliases, access, listed: false }
}

function idsInSettings(disk: Disk, place: Place): string[] {
  if (!disk.stat(localSettingsFile(place))) return []
  const { config, problems } = readConfig(disk.files, localSettingsFile(place))
  disk.problems.push(...problems)
  const { tenants, preferences } = config
  const bySkill = [...Object.values(fieldsOf(tenants)), fieldsOf(preferences).skills]
  return unique(bySkill.flatMap((records) => Object.keys(fieldsOf(records))))
}
