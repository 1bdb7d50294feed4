import { objectsIn, textOf } from '../../base/values.ts'
import { type Entry, entryKey, type Inventory } from '../../entry/entry.ts'
import { readingOf } from '../../entry/reading.ts'
import { guestsFile } from '../../state/files.ts'
import type { Place } from '../place.ts'
import { allowedBy, policyOf } from '../policy.ts'
import { readHostFacts } from '../probe/record.ts'
import type { Guest } from '../roster/roster.ts'
import type { Disk } from './disk.ts'
import { settingsLayers } from './machine.ts'

/** Adds what has no file that we know of: the host's built-in skills, and the guests of the session that `place` is for. */
export function withUnseen(inventory: Inventory, disk: Disk, place: Place, project: string | undefined): Inventory {
  const guests = project && place.guests ? guestsIn(disk, place) : []
  const listed = new Set(guests.filter(({ listed }) => listed).map(({ key }) => key))
  // The host may list a skill that we took to be off, such as one whose `paths` have matched.
  const isListed = ({ key, aliases }: Entry): boolean => [key, ...aliases].some((name) => listed.has(name))
  const entries = inventory.entries.map(
    (entry): Entry => (!entry.listed && isListed(entry) ? { ...entry, access: 'model', listed: true } : entry),
  )
  const taken = new Set(entries.map(({ key }) => key))
  const aliases = new Set(entries.flatMap((entry) => entry.aliases))
  const added = guests.filter(({ key }) => !taken.has(key) && !aliases.has(key))
  for (const { key } of added) taken.add(key)
  const builtins = builtinsIn(disk, place, project).filter(({ key }) => !taken.has(key))
  return { ...inventory, entries: [...entries, ...added, ...builtins] }
}

function guestsIn(disk: Disk, place: Place): Entry[] {
  return objectsIn(disk.json(guestsFile(place))?.guests).map(({ id, kind, access, description }) =>
    entryWithoutFile({
      id: textOf(id) ?? '',
      kind: kind === 'agent' ? kind : 'skill',
      access: access === 'user' ? access : 'model',
      description: textOf(description) ?? '',
    }),
  )
}

function builtinsIn(disk: Disk, place: Place, project: string | undefined): Entry[] {
  const builtins = readHostFacts(disk, place)?.builtins ?? []
  const layers = settingsLayers(disk, place, project).map(({ settings }) => settings)
  if (layers.findLast((layer) => 'disableBundledSkills' in layer)?.disableBundledSkills) return []
  const policy = policyOf(layers)
  return builtins
    .map(({ id, description, listed }): Entry => {
      const entry = entryWithoutFile({ id, kind: 'skill', access: listed ? 'model' : 'user', description })
      return { ...entry, scope: 'builtin' }
    })
    .filter((entry) => allowedBy(policy, entry).model)
}

function entryWithoutFile({ id, kind, access, description }: Guest): Entry {
  const plugin = id.includes(':') ? id.split(':', 1)[0] : undefined
  return {
    key: entryKey(kind, id),
    id,
    kind,
    name: id.slice(id.indexOf(':') + 1),
    aliases: [],
    scope: plugin ? 'plugin' : 'user',
    plugin,
    path: '',
    // Stands in for a file's stamp, so that what is cached by stamp follows the text.
    stamp: `0:${description.length}`,
    access,
    listed: access === 'model',
    description,
    whenToUse: '',
    triggers: [],
    keywords: [],
    reading: readingOf({ fields: { description }, frontmatter: '', body: '', bodyLine: 1 }),
  }
}
