/** What Claude Code refuses in manifests, told from the files alone, since CI has no `claude` to ask. */

import { dirname, resolve } from 'pathe'
import { unique } from '../../base/collections.ts'
import { isInside } from '../../base/paths.ts'
import { lineAt } from '../../base/text.ts'
import { type Fields, fieldsOf, isFields, listOf, textOf } from '../../base/values.ts'
import { type Disk, openDisk } from '../../claude/discovery/disk.ts'
import { listingsOf, type MarketplaceEntry, manifestFile, marketplaceFile } from '../../claude/discovery/plugin.ts'
import type { Finding } from './rules.ts'
import type { Subject } from './subject.ts'

interface Fault {
  /** The field or value to point at. */
  at: string
  message: string
  fix: string
}

/** The fields that hold paths, and how each path must end. */
const PATH_FIELDS = {
  skills: '',
  commands: '',
  agents: '.md',
  outputStyles: '',
  hooks: '.json',
  mcpServers: '.json',
  lspServers: '.json',
}
const MAY_BE_INLINE = ['hooks', 'mcpServers', 'lspServers']
const ENTRY_FIELDS = ['skills', 'commands', 'agents']
const SERVER_BUNDLE = /\.(?:mcpb|dxt)$/

const hasTexts = (item: unknown, ...keys: string[]): boolean =>
  keys.every((key) => typeof fieldsOf(item)[key] === 'string')
const isMapOf = (value: unknown, fits: (item: Fields) => unknown): boolean =>
  isFields(value) && Object.values(value).every((item) => fits(fieldsOf(item)))
/** Whatever is not a path is a map of such items. */
const inline = (fits: (item: Fields) => unknown) => (value: unknown) =>
  [value].flat().every((one) => typeof one === 'string' || isMapOf(one, fits))

/** What a field must be, where it is given. */
const SHAPES: [field: string, fits: (value: unknown) => boolean, wanted: string][] = [
  ['version', (value) => typeof value === 'string', 'text in quotes'],
  ['dependencies', Array.isArray, 'a list of plugins'],
  ['settings', isFields, 'an object'],
  ['channels', (value) => Array.isArray(value) && value.every(isFields), 'a list of objects'],
  ['hooks', inline(() => true), 'a path or an object'],
  [
    'userConfig',
    (value) => isMapOf(value, (item) => hasTexts(item, 'type', 'title', 'description')),
    'an object of options, each with a `type`, a `title` and a `description`',
  ],
  [
    'commands',
    (value) => !isFields(value) || isMapOf(value, (item) => hasTexts(item, 'source') !== hasTexts(item, 'content')),
    'an object of commands, each with either a `source` or a `content`',
  ],
  [
    'mcpServers',
    inline((item) =>
      (item.type ?? 'stdio') === 'stdio' ? hasTexts(item, 'command') && Array.isArray(item.args ?? []) : true,
    ),
    'an object of servers, each with a `command` and any `args` in a list, or with a `type` such as "http"',
  ],
  [
    'lspServers',
    inline((item) => hasTexts(item, 'command') && isFields(item.extensionToLanguage)),
    'an object of servers, each with a `command` and an `extensionToLanguage`',
  ],
]

/** A machine's plugins have passed the host's installer, and there the host itself can be asked. */
export function manifestFindings({ files, compiled: { library, inventory } }: Subject): Finding[] {
  if (!library) return []
  const disk = openDisk(files)
  const marketFile = marketplaceFile(library)
  const market = disk.json(marketFile)
  const listings = listingsOf(disk, library)
  const names = listings.map(({ name }) => name)

  const findingsIn = (path: string, id: string, rule: string, faults: Fault[]): Finding[] =>
    faults.map(({ at, message, fix }) => {
      const text = disk.text(path) ?? ''
      const from = path === marketFile ? Math.max(0, text.indexOf(JSON.stringify(id))) : 0
      const line = lineAt(text, Math.max(from, text.indexOf(JSON.stringify(at), from)))
      return { rule, severity: 'error', path, line, id, message: `${id}: ${message}`, fix }
    })
  const ofFields = (path: string, id: string, fields: Fields, root: string | undefined): Finding[] => [
    ...findingsIn(path, id, 'manifest-refused', [
      ...fieldFaults(fields),
      ...(market ? missingDependencies(fields, market, names) : []),
    ]),
    ...findingsIn(path, id, 'manifest-path', root ? missingPaths(fields, root, disk) : []),
  ]

  return [
    ...findingsIn(marketFile, 'The marketplace', 'manifest-refused', market ? marketFaults(market) : []),
    ...listings.flatMap((listing) => [
      ...findingsIn(marketFile, listing.name, 'manifest-refused', listingFaults(listing, market ?? {}, disk)),
      ...ofFields(marketFile, listing.name, listing.fields, listing.root),
    ]),
    ...unique(inventory.plugins.map(({ root }) => manifestFile(root))).flatMap((path) => {
      const [manifest, root] = [disk.json(path), dirname(dirname(path))]
      return manifest ? ofFields(path, textOf(manifest.name) ?? 'The plugin', manifest, root) : []
    }),
  ]
}

function faultIf(isFaulty: unknown, at: string, message: string, fix: string): Fault[] {
  return isFaulty ? [{ at, message, fix }] : []
}

function marketFaults({ name, owner, plugins }: Fields): Fault[] {
  return [
    ...nameFaults(name),
    ...faultIf(!textOf(fieldsOf(owner).name), 'owner', 'it has no `owner.name`.', 'Add "owner": { "name": "…" }.'),
    ...faultIf(!Array.isArray(plugins), 'plugins', '`plugins` is not a list.', 'Make it a list of objects.'),
  ]
}

function nameFaults(name: unknown): Fault[] {
  const isValid = typeof name === 'string' && /^\S+$/.test(name)
  return faultIf(!isValid, 'name', 'its `name` is missing or holds a space.', 'Give it a name such as "my-tools".')
}

/** A manifest and a marketplace entry have these fields in common. */
function fieldFaults(fields: Fields): Fault[] {
  return [
    ...nameFaults(fields.name),
    ...SHAPES.flatMap(([field, fits, wanted]) =>
      faultIf(
        field in fields && !fits(fields[field]),
        field,
        `\`${field}\` is not ${wanted}.`,
        'Correct it, or leave it out.',
      ),
    ),
    ...Object.entries(PATH_FIELDS).flatMap(([field, ending]) =>
      field in fields ? pathFaults(field, fields[field], ending) : [],
    ),
  ]
}

function pathFaults(field: string, value: unknown, ending: string): Fault[] {
  if (field === 'commands' && isFields(value)) return []
  return [value].flat().flatMap((path) => {
    if (typeof path !== 'string')
      return faultIf(
        !MAY_BE_INLINE.includes(field),
        field,
        `\`${field}\` holds something that is not a path.`,
        'List paths that start with "./".',
      )
    if ((field === 'skills' && path === '.') || (field === 'mcpServers' && SERVER_BUNDLE.test(path))) return []
    const named = `"${path}" in \`${field}\``
    return [
      ...faultIf(
        !path.startsWith('./'),
        path,
        `${named} does not start with "./".`,
        'Write it from the plugin\'s folder, after "./".',
      ),
      ...faultIf(
        !path.endsWith(ending),
        path,
        `${named} is not a ${ending} file.`,
        'Name each file, or leave the field out to load the usual place.',
      ),
    ]
  })
}

function listingFaults({ fields, root }: MarketplaceEntry, { metadata }: Fields, disk: Disk): Fault[] {
  const { source, strict } = fields
  const path = textOf(source)
  const isBare = path !== undefined && !/^\.(?:\/|$)|:/.test(path) && !fieldsOf(metadata).pluginRoot
  const isMissing = path === undefined ? !isFields(source) : !path.includes(':') && !(root && disk.stat(root)?.isFolder)
  const components = [...ENTRY_FIELDS, 'hooks'].filter((field) => fields[field] !== undefined)
  const isInConflict = strict === false && components.length > 0 && root && disk.stat(manifestFile(root))
  return [
    ...faultIf(isBare, 'source', `its source "${path}" does not start with "./".`, `Write "./${path}".`),
    ...faultIf(
      isMissing,
      'source',
      'its `source` is no folder of this marketplace.',
      'Correct the source, or remove the entry.',
    ),
    ...faultIf(
      isInConflict,
      'strict',
      'it has a plugin.json, and its `strict: false` entry lists components too.',
      'Remove `strict`, or move the lists into plugin.json.',
    ),
  ]
}

/** A plugin of another marketplace cannot be looked up from here. */
function missingDependencies({ dependencies }: Fields, market: Fields, listed: string[]): Fault[] {
  return (Array.isArray(dependencies) ? dependencies : []).flatMap((dependency) => {
    const written = textOf(dependency) ?? textOf(fieldsOf(dependency).name) ?? ''
    const [name = '', from = fieldsOf(dependency).marketplace ?? market.name] = written.split(/@(?![\^~<>=\d])/)
    const isMissing = from === market.name && !listed.includes(name.replace(/@.*/, ''))
    return faultIf(
      isMissing,
      written,
      `it depends on "${name}", which this marketplace does not list.`,
      'List that plugin, or write "name@marketplace".',
    )
  })
}

/** The plugin loads, without what these were meant to bring. */
function missingPaths(fields: Fields, root: string, disk: Disk): Fault[] {
  return [...ENTRY_FIELDS, 'hooks', 'outputStyles'].flatMap((field) =>
    listOf(fields[field]).flatMap((path) => {
      const isThere = isInside(root, resolve(root, path)) && disk.stat(resolve(root, path))
      return faultIf(
        !isThere,
        path,
        `"${path}" in \`${field}\` is not in the plugin.`,
        'Correct the path, or take it out.',
      )
    }),
  )
}
