import { basename, dirname, join, resolve } from 'pathe'
import { UserError } from '../../base/errors.ts'
import type { Inventory } from '../../entry/entry.ts'
import { type Disk, openDisk } from './disk.ts'
import { readClaudeFolder, SKILL_FILE, skillsIn } from './entries.ts'
import { listingsOf, manifestFile, marketplaceFile, readPlugin } from './plugin.ts'
import { type Found, hooksOf, serverNames, serversOf, settle } from './settle.ts'

/** Reads a marketplace, a plugin, a `.claude` folder or its project, or a folder of skills or plugins. */
export function discoverLibrary(folder: string, disk: Disk = openDisk()): Inventory {
  const root = resolve(folder)
  if (!disk.stat(root)?.isFolder)
    throw new UserError(
      `${folder} is not a folder. Name a marketplace, a plugin, a .claude folder or a folder of skills.`,
    )
  return settle(disk, partsOf(disk, root))
}

function partsOf(disk: Disk, root: string): Found[] {
  if (disk.stat(marketplaceFile(root)))
    return listingsOf(disk, root).flatMap((listing) =>
      listing.root ? [readPlugin(disk, { root: listing.root, listing: listing.fields })] : [],
    )
  if (disk.stat(manifestFile(root)) || disk.stat(join(root, SKILL_FILE))) return [readPlugin(disk, { root })]

  const owner = { scope: 'project' } as const
  const serversFile = join(root, '.mcp.json')
  const children = disk.list(root).map((name) => join(root, name))
  return [
    ...[root, join(root, '.claude')].map((folder) => {
      const settingsFile = join(folder, 'settings.json')
      const hooks = hooksOf(disk.json(settingsFile)?.hooks, settingsFile, owner)
      return { ...readClaudeFolder(disk, folder, owner.scope), hooks }
    }),
    {
      entries: skillsIn(disk, root, owner),
      mcpServers: serversOf(serverNames(disk.json(serversFile)?.mcpServers), serversFile, owner),
    },
    ...children.filter((child) => disk.stat(manifestFile(child))).map((child) => readPlugin(disk, { root: child })),
  ]
}

/** A library that is a `.claude` folder belongs to the folder that holds it. */
export function projectOf(library: string): string {
  return basename(library) === '.claude' ? dirname(library) : library
}
