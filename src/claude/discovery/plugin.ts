import { basename, join, resolve } from 'pathe'
import { unique } from '../../base/collections.ts'
import { isInside } from '../../base/paths.ts'
import { type Fields, fieldsOf, isFields, listOf, objectsIn, textOf } from '../../base/values.ts'
import type { Entry } from '../../entry/entry.ts'
import type { EntryKind, Install } from '../../index/card.ts'
import { ENTRY_KINDS } from '../../index/card.ts'
import type { Disk } from './disk.ts'
import { agentsIn, commandsIn, entryAt, type Owner, SKILL_FILE, skillAt, skillsIn } from './entries.ts'
import type { Found } from './settle.ts'
import { hooksOf, serverNames, serversOf } from './settle.ts'

export const manifestFile = (root: string): string => join(root, '.claude-plugin', 'plugin.json')
export const marketplaceFile = (root: string): string => join(root, '.claude-plugin', 'marketplace.json')

export interface PluginSource {
  root: string
  /** Its entry in a marketplace, if it has one. */
  listing?: Fields
  marketplace?: string
  install?: Install
}

export function readPlugin(disk: Disk, { root, listing = {}, marketplace, install }: PluginSource): Found {
  const manifest = disk.json(manifestFile(root))
  if (!manifest && disk.stat(manifestFile(root))) return {}
  const about = { ...listing, ...manifest }
  const name = textOf(about.name) ?? basename(root)
  const owner: Owner = { scope: 'plugin', plugin: name, install }
  // The host refuses a path that leaves the plugin.
  const pathsOf = (value: unknown): string[] =>
    listOf(value)
      .map((path) => resolve(root, path))
      .filter((path) => isInside(root, path))

  const ownFolder = (kind: EntryKind): string[] => {
    const field = `${kind}s`
    const replacesDefault =
      kind === 'skill'
        ? listing.skills !== undefined &&
          listing.strict === false &&
          resolve(root, textOf(listing.source) ?? '..') === root
        : manifest?.[field] !== undefined
    return replacesDefault ? [] : [join(root, field)]
  }
  const folders = (kind: EntryKind): string[] =>
    unique([...ownFolder(kind), ...pathsOf(manifest?.[`${kind}s`]), ...pathsOf(listing[`${kind}s`])])

  // A skill whose own folder is named goes by its frontmatter name.
  const oneSkill = (folder: string): Entry[] => {
    const declared = textOf(disk.reading(join(folder, SKILL_FILE))?.fields.name)
    return skillAt(disk, folder, owner, declared || basename(folder))
  }
  const skills = folders('skill').flatMap((folder) =>
    disk.stat(join(folder, SKILL_FILE)) ? oneSkill(folder) : skillsIn(disk, folder, owner),
  )
  const namedCommands = Object.entries(fieldsOf(about.commands)).flatMap(([command, definition]) =>
    pathsOf(fieldsOf(definition).source).flatMap((file) => entryAt(disk, file, 'command', owner, command)),
  )

  /** The default file, then each file that the manifest names or holds inline. */
  const configs = (field: string, defaultFile: string): { path: string; config: Fields }[] => [
    ...unique([join(root, defaultFile), ...pathsOf(about[field])]).map((path) => ({
      path,
      config: disk.json(path) ?? {},
    })),
    ...[about[field]]
      .flat()
      .filter(isFields)
      .map((config) => ({ path: manifestFile(root), config })),
  ]

  return {
    plugins: [
      {
        name,
        root,
        description: textOf(about.description) ?? '',
        version: textOf(about.version),
        marketplace,
        install,
      },
    ],
    entries: [
      ...folders('command').flatMap((path) => commandsIn(disk, path, owner)),
      ...namedCommands,
      ...(skills.length > 0 || disk.stat(join(root, 'skills')) ? skills : oneSkill(root)),
      ...folders('agent').flatMap((path) => agentsIn(disk, path, owner)),
    ].map(install && marketplace ? linkGuard(disk, [root, marketplace]) : (entry) => entry),
    roots: ENTRY_KINDS.flatMap((kind) =>
      folders(kind).map((path) => ({ path, kind, scope: owner.scope, plugin: name })),
    ),
    hooks: configs('hooks', 'hooks/hooks.json').flatMap(({ path, config }) =>
      hooksOf(config.hooks ?? config, path, owner),
    ),
    mcpServers: configs('mcpServers', '.mcp.json').flatMap(({ path, config }) =>
      serversOf(serverNames(config.mcpServers ?? config), path, owner),
    ),
  }
}

/** The host refuses an installed plugin's file that a link leads to outside both the plugin and its marketplace. */
function linkGuard(disk: Disk, folders: string[]): (entry: Entry) => Entry {
  const bounds = folders.map(disk.files.realPath)
  return (entry) => {
    const real = disk.files.realPath(entry.path)
    if (bounds.some((folder) => isInside(folder, real))) return entry
    disk.problems.push({
      rule: 'link-leaves-plugin',
      severity: 'error',
      path: entry.path,
      message: `It leads to ${real}.`,
    })
    return { ...entry, access: 'none', listed: false }
  }
}

export interface MarketplaceEntry {
  name: string
  fields: Fields
  /** Where the plugin lies, if that is inside the marketplace. */
  root?: string
}

export function listingsOf(disk: Disk, folder: string): MarketplaceEntry[] {
  const { plugins, metadata } = disk.json(marketplaceFile(folder)) ?? {}
  const base = textOf(fieldsOf(metadata).pluginRoot) ?? '.'
  return objectsIn(plugins).map((fields) => {
    const source = textOf(fields.source)
    const root = source === undefined ? undefined : resolve(folder, source.startsWith('.') ? '.' : base, source)
    return { name: textOf(fields.name) ?? '', fields, root: root && isInside(folder, root) ? root : undefined }
  })
}
