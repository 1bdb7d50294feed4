import { basename, dirname, join, resolve } from 'pathe'
import { UserError } from '../../base/errors.ts'
import { isInside } from '../../base/paths.ts'
import { fieldsOf, listOf, textOf } from '../../base/values.ts'
import type { Inventory } from '../../entry/entry.ts'
import { ENTRY_KINDS } from '../../index/card.ts'
import type { Disk } from './disk.ts'
import { readClaudeFolder, SKILL_FILE, skillsIn } from './entries.ts'
import { listingsOf, type MarketplaceEntry, manifestFile, readPlugin } from './plugin.ts'
import { type Found, hooksOf, serverNames, serversOf, settle } from './settle.ts'

const GIT_ADDRESS = /^[\w.@+-]{2,}:/
const REMOTE_URL = /(?<=^[ \t]*url = )\S+/gm

/** Reads a marketplace, a plugin, a `.claude` folder or its project, or a folder of skills or plugins. */
export function discoverLibrary(folder: string, disk: Disk): Inventory {
  const root = resolve(folder)
  if (!disk.stat(root)?.isFolder)
    throw new UserError(
      `${folder} is not a folder. Name a marketplace, a plugin, a .claude folder or a folder of skills.`,
    )
  return settle(disk, partsOf(disk, root))
}

function partsOf(disk: Disk, root: string): Found[] {
  const listings = listingsOf(disk, root)
  const listed = listings.flatMap((listing) => {
    const isByPath = listing.root && !GIT_ADDRESS.test(textOf(listing.fields.source) ?? '')
    const folder = isByPath ? listing.root : ownFolderOf(disk, root, listing, listings.length === 1)
    return folder ? [readPlugin(disk, { root: folder, listing: listing.fields })] : []
  })
  if (listed.length > 0) return listed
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

/**
 * Many repos list their own plugin by its git address or package name, as they would someone else's. The repo's
 * files are asked before its remotes, because a fork or an unpacked archive has other remotes or none.
 */
function ownFolderOf(
  disk: Disk,
  root: string,
  { name, fields }: MarketplaceEntry,
  isAlone: boolean,
): string | undefined {
  const source = fieldsOf(fields.source)
  const folder = resolve(root, textOf(source.path) ?? '.')
  if (!isInside(root, folder) || !disk.stat(folder)?.isFolder) return undefined
  const manifest = disk.json(manifestFile(folder))
  const parts = [SKILL_FILE, ...ENTRY_KINDS.flatMap((kind) => [`${kind}s`, ...listOf(fields[`${kind}s`])])]
  if (!manifest && !parts.some((part) => disk.stat(join(folder, part)))) return undefined
  if (isAlone || name === (manifest?.name ?? (folder !== root && basename(folder)))) return folder

  const [address] = listOf(source.repo ?? source.url ?? fields.source).map(repositoryName)
  const remotes = disk.text(join(root, '.git', 'config'))?.match(REMOTE_URL) ?? []
  const own = [manifest?.repository, fieldsOf(manifest?.repository).url, manifest?.homepage, ...remotes]
  return listOf(own).some((one) => repositoryName(one) === address) ? folder : undefined
}

/** `owner/repo`, from any way of writing a repository's address. */
function repositoryName(address: string): string {
  const bare = address.toLowerCase().replace(/(?:\.git)?\/?(?:#.*)?$/, '')
  return bare.split(/[/:]/).slice(-2).join('/')
}

/** A library that is a `.claude` folder belongs to the folder that holds it. */
export function projectOf(library: string): string {
  return basename(library) === '.claude' ? dirname(library) : library
}
