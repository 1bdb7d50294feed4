/**
 * Where a manifest names its plugins or entries one by one, a new one is easily forgotten. A library may leave some out
 * on purpose, so this counts only against the change that brings it.
 */

import { basename, dirname, join, relative } from 'pathe'
import { checkoutOf } from '../../../base/checkout.ts'
import { unique, uniqueBy } from '../../../base/collections.ts'
import { isInside } from '../../../base/paths.ts'
import { nodeFiles, realPathOf, statOf } from '../../../base/read.ts'
import { openDisk } from '../../../claude/discovery/disk.ts'
import { SKILL_FILE } from '../../../claude/discovery/entries.ts'
import { listingsOf, manifestFile } from '../../../claude/discovery/plugin.ts'
import type { Problem } from '../../../entry/entry.ts'
import { childrenOf, PARKING_FOLDER } from '../../doctor/strays.ts'
import { entriesOf, type Side } from './sides.ts'

/** The plugins and entries that lie beside listed ones, and that no manifest lists. */
export function unlistedIn(side: Side): Problem[] {
  const { library } = side
  const disk = openDisk(nodeFiles)
  const { isShared } = checkoutOf(library)
  const besideAny = (paths: string[]): string[] =>
    unique(paths.map(dirname))
      .filter((folder) => isInside(library, folder))
      .flatMap((folder) => childrenOf(nodeFiles, folder))
      .filter(({ name, path }) => !PARKING_FOLDER.test(name) && !paths.includes(path))
      .map(({ path }) => path)

  const listings = listingsOf(disk, library)
  // A plugin may be listed by its git address, and so only by name.
  const isListed = (manifest: string): boolean => listings.some(({ name }) => name === disk.json(manifest)?.name)
  const plugins = besideAny(listings.flatMap(({ root }) => root ?? []))
    .map(manifestFile)
    .filter((manifest) => statOf(manifest) && !isListed(manifest))

  const entries = entriesOf(side).filter(({ plugin, path }) => plugin && path)
  const pluginRoots = side.compiled.inventory.plugins.map(({ root }) => root)
  const skillFolders = entries.flatMap(({ kind, path }) => (kind === 'skill' ? [dirname(path)] : []))
  const files = [
    ...besideAny(skillFolders.filter((folder) => !pluginRoots.includes(folder))).map((one) => join(one, SKILL_FILE)),
    ...besideAny(entries.flatMap(({ kind, path }) => (kind === 'skill' ? [] : [path]))),
  ].filter((path) => path.endsWith('.md') && statOf(path) && disk.reading(path)?.fields.description)
  const loaded = new Set(files.length > 0 ? entries.map(({ path }) => realPathOf(path)) : [])

  return uniqueBy([...plugins, ...files], realPathOf)
    .filter((path) => !loaded.has(realPathOf(path)) && isShared(path))
    .map((path) => ({
      rule: 'unlisted',
      severity: 'error',
      path: relative(library, path),
      message: `Not loaded: ${basename(path) === 'plugin.json' ? 'marketplace.json' : 'the manifest'} lists its neighbours, but not this one. List it, or move it into a folder such as drafts/.`,
    }))
}
