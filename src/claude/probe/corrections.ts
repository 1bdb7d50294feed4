import { type Stamped, stampOf } from '../../base/files.ts'
import type { Entry, Inventory, Problem } from '../../entry/entry.ts'
import { readingOf } from '../../entry/reading.ts'
import type { Disk } from '../discovery/disk.ts'
import { entryAt } from '../discovery/entries.ts'
import { settingsLayers } from '../discovery/machine.ts'
import type { Place } from '../place.ts'
import { allowedBy, policyOf } from '../policy.ts'
import { type Corrections, type HostFacts, readCorrections, readHostFacts } from './record.ts'

/** Lays the host's last answer over what discovery found on disk. */
export function withProbed(inventory: Inventory, disk: Disk, place: Place, project: string | undefined): Inventory {
  const facts = readHostFacts(disk, place)
  const corrections = project ? readCorrections(disk, place) : undefined
  const corrected = corrections ? withCorrections(inventory, corrections, disk) : inventory
  if (!facts) return corrected

  const layers = settingsLayers(disk, place, project).map(({ settings }) => settings)
  if (layers.findLast((layer) => 'disableBundledSkills' in layer)?.disableBundledSkills) return corrected
  const policy = policyOf(layers)
  const taken = new Set(corrected.entries.map(({ key }) => key))
  const builtins = facts.builtins.map(builtinEntry).filter((entry) => !taken.has(entry.key))
  return { ...corrected, entries: [...corrected.entries, ...builtins.filter((one) => allowedBy(policy, one).model)] }
}

/** A change to a file that the answer rested on makes it void, so an old probe hides nothing that was fixed since. */
function withCorrections(inventory: Inventory, { stamps, refused, revealed }: Corrections, disk: Disk): Inventory {
  const hold = (pairs: Stamped[]): boolean => pairs.every(([path, was]) => stampOf(disk.stat(path)) === was)
  if (!hold(stamps)) return inventory
  const stillRefused = new Set(refused.filter((one) => hold(one.stamps)).map(({ key, path }) => `${key}\n${path}`))
  const isRefused = ({ key, path }: Entry): boolean => stillRefused.has(`${key}\n${path}`)
  const taken = new Set(inventory.entries.map(({ key }) => key))
  const added = revealed
    .flatMap(({ name, kind, path, plugin }) =>
      entryAt(disk, path, kind, { scope: plugin ? 'plugin' : 'user', plugin }, name),
    )
    .filter(({ key }) => !taken.has(key))
  // Later steps go on adding to this list through `disk`.
  inventory.problems.push(...inventory.entries.filter(isRefused).map(notRegistered))
  const entries = inventory.entries.map(
    (entry): Entry => (isRefused(entry) ? { ...entry, access: 'none', listed: false } : entry),
  )
  return { ...inventory, entries: [...entries, ...added] }
}

export function notRegistered({ id, kind, path }: Entry): Problem {
  const message = `Claude Code was asked, and has no ${kind} called ${id}.`
  return { rule: 'not-registered', severity: 'error', path, message }
}

function builtinEntry({ id, description, listed }: HostFacts['builtins'][number]): Entry {
  return {
    key: id,
    id,
    kind: 'skill',
    name: id,
    aliases: [],
    scope: 'builtin',
    path: '',
    // Stands in for a file's stamp, so that what is cached by stamp follows the text.
    stamp: `0:${description.length}`,
    access: listed ? 'model' : 'user',
    listed,
    description,
    whenToUse: '',
    triggers: [],
    keywords: [],
    reading: readingOf({ fields: { description }, frontmatter: '', body: '', bodyLine: 1 }),
  }
}
