import { NoRoomError } from '../base/errors.ts'
import type { Files, Stamped } from '../base/files.ts'
import { stampOf, stampsHoldIn } from '../base/files.ts'
import { digestOf } from '../base/hash.ts'
import { once } from '../base/once.ts'
import { paced } from '../base/steps.ts'
import { plural } from '../base/text.ts'
import { PRODUCT_VERSION } from '../base/version.ts'
import { censusOf } from '../claude/discovery/census.ts'
import { type Disk, openDisk } from '../claude/discovery/disk.ts'
import type { Place } from '../claude/place.ts'
import type { Compiled, Sources } from '../graph/compile.ts'
import { compiling } from '../graph/compile.ts'
import { indexInputOf, indexing } from '../index/build/indexes.ts'
import { HOOK_NAMES, VERSION } from '../index/format.ts'
import type { Pointer } from '../state/files.ts'
import {
  censusFile,
  hashKeyFile,
  indexFile,
  mapFile,
  pointerFile,
  readingsFolder,
  setFolder,
  sourcesFile,
} from '../state/files.ts'
import type { SourcesRecord, Target } from './freshness.ts'
import { contentsFile, expiredFolders, recordAt, setLockFile, settingOf, watchedOf } from './freshness.ts'
import type { RefreshOptions, Store } from './refresh.ts'
import { machineSources } from './sources.ts'

/** Below this a rebuild is over before anyone wonders what is going on. */
const ENTRIES_WORTH_A_MESSAGE = 1500
const KEY_BYTES = 24

interface Rebuild extends RefreshOptions {
  store: Store
  place: Place
  target: Target
  /** The user-wide record, when the target is a project. */
  base?: SourcesRecord
  /** The disk from which that record was made, if that was just now. It spares reading every plugin again. */
  baseDisk?: Disk
}

/** What a finished set of indexes holds. */
interface Contents {
  /** The identity of its map. */
  map: string
  stamps: Stamped[]
}

/** Discovers what a target has, and gives it indexes: those that exist for that content, or else new ones. */
export async function rebuild(job: Rebuild): Promise<{ record: SourcesRecord; disk: Disk }> {
  const { store, place, target, base, baseDisk, force } = job
  const { disk, sources, setting, hasKey } = await store.look((files) => {
    const opened = openDisk(files, { folder: readingsFolder(place), isIgnored: force }, baseDisk)
    return {
      setting: settingOf(files, place, target, base),
      sources: machineSources(opened, place, target.project),
      disk: opened,
      hasKey: Boolean(files.stat(hashKeyFile(place))),
    }
  })
  if (!hasKey) await store.write(hashKeyFile(place), newKey())
  const compiled = once(() => paced(compiling(sources), store.giveWay))
  await store.giveWay?.()
  const set = indexIdentity(sources)
  const folder = setFolder(place, set)
  const isShared = folder === base?.indexes

  const record = await store.withLock(setLockFile(folder), async () => {
    await store.giveWay?.()
    const mapDigest = mapIdentity(sources)
    const kept = force && !isShared ? undefined : await store.look((files) => wholeContents(files, folder))
    const contents = kept ?? (await makingRoom(job, folder, () => writeSet(job, folder, compiled, mapDigest)))
    // The same entries may come with other hooks, other MCP servers or other paths, which only the map holds.
    const ownMap = mapFile(target.folder)
    const map = contents.map === mapDigest ? mapFile(folder) : ownMap
    await (map === ownMap ? store.write(map, mapJson(await compiled())) : store.remove(ownMap))

    const { inventory } = sources
    const own = inventory.entries.filter(({ scope }) => scope === 'project')
    const pointer: Pointer = {
      set: isShared ? undefined : set,
      watched: watchedOf(place, target, inventory, disk.stamps),
      own: Object.fromEntries(own.map(({ key, path, stamp }) => [key, { path, stamp }])),
    }
    if (!place.guests || !target.project)
      await store.write(censusFile(target.folder), JSON.stringify(censusOf(inventory, disk.stamps)))
    await store.write(pointerFile(target.folder), JSON.stringify(pointer))
    const known = new Map(base?.stamps)
    const stamps = [...contents.stamps, ...(await stampsOf(store, [map])), ...disk.stamps].filter(
      ([path, stamp]) => known.get(path) !== stamp,
    )
    const { project } = target
    return { project, builtAt: Date.now(), entries: inventory.entries.length, indexes: folder, map, setting, stamps }
  })
  await store.write(sourcesFile(target.folder), JSON.stringify(record))
  // The indexes are whole without the cache, so a disk that has no room for it is no failure.
  for (const [path, bytes] of disk.readings.changes()) await store.write(path, bytes).catch(() => undefined)
  return { record, disk }
}

function wholeContents(files: Files, folder: string): Contents | undefined {
  const contents = recordAt<Contents>(files, contentsFile(folder))
  return Array.isArray(contents?.stamps) && stampsHoldIn(files, contents.stamps) ? contents : undefined
}

/** A new set is written beside the one that it replaces. On a disk with room for only one, what is outdated goes first. */
async function makingRoom(job: Rebuild, folder: string, write: () => Promise<Contents>): Promise<Contents> {
  const { store, place, target } = job
  try {
    return await write()
  } catch (error) {
    if (!(error instanceof NoRoomError)) throw error
    const outdated = await store.look((files) => {
      const replaced = recordAt<Pointer>(files, pointerFile(target.folder))?.set
      const sets = replaced ? [folder, setFolder(place, replaced)] : [folder]
      const indexes = sets.flatMap((set) => HOOK_NAMES.map((hook) => indexFile(set, hook)))
      return [...indexes, ...expiredFolders(files, place, Date.now()).filter((path) => path !== folder)]
    })
    for (const path of outdated) await store.remove(path)
    return write()
  }
}

async function writeSet(
  { store, progress }: Rebuild,
  folder: string,
  compiled: () => Promise<Compiled>,
  map: string,
): Promise<Contents> {
  const whole = await compiled()
  await store.giveWay?.()
  const input = indexInputOf(whole)
  const { length } = input.routable
  if (length > ENTRIES_WORTH_A_MESSAGE) progress?.(`Indexing ${plural(length, 'entry', 'entries')}…`)
  const tables = await store.wordTables()
  for (const hook of HOOK_NAMES)
    await store.write(indexFile(folder, hook), await paced(indexing(hook, input, tables), store.giveWay))
  await store.write(mapFile(folder), mapJson(whole))
  const paths = [...HOOK_NAMES.map((hook) => indexFile(folder, hook)), mapFile(folder)]
  const contents = { map, stamps: await stampsOf(store, paths) }
  await store.write(contentsFile(folder), JSON.stringify(contents))
  return contents
}

function stampsOf(store: Store, paths: string[]): Promise<Stamped[]> {
  return store.look((files) => paths.map((path) => [path, stampOf(files.stat(path))]))
}

function mapJson({ graph: { version, nodes, edges } }: Compiled): string {
  return JSON.stringify({ version, nodes, edges })
}

/** All that the indexes are made from. A project's own entries count by their text, so its worktrees agree. */
function indexIdentity({ inventory, configs, extraEdges }: Sources): string {
  const entries = inventory.entries.map(
    ({ key, kind, scope, path, stamp, access, triggers, keywords, install, reading }) => {
      const file =
        scope === 'project' || !path ? [reading.fields, reading.description, reading.bodyDigest] : [path, stamp]
      return [key, kind, scope, access, triggers, keywords, install, file]
    },
  )
  const declared = configs.flatMap(({ config: { catalog, declarations } }) =>
    catalog || declarations ? [{ catalog, declarations }] : [],
  )
  const mined = extraEdges.filter(({ origin }) => origin === 'mined')
  return digestOf(JSON.stringify([PRODUCT_VERSION, VERSION, entries, declared, mined]))
}

/** What the map holds besides. */
function mapIdentity({ inventory: { entries, plugins, hooks, mcpServers }, configs, extraEdges }: Sources): string {
  const files = entries.filter(({ scope }) => scope === 'project').map(({ path, stamp }) => [path, stamp])
  const declaring = configs.filter(({ config }) => config.declarations).map(({ path }) => path)
  return digestOf(JSON.stringify([files, plugins, hooks, mcpServers, declaring, extraEdges]))
}

/** The secret behind the log's keyed hashes. */
function newKey(): string {
  return btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(KEY_BYTES))))
}
