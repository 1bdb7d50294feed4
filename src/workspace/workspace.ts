import { once, oncePerKey } from '../base/once.ts'
import { storedAt } from '../base/pieces.ts'
import type { Run } from '../base/run.ts'
import { paced } from '../base/steps.ts'
import type { Environment, Place } from '../claude/place.ts'
import type { Compiled } from '../graph/compile.ts'
import { type Graph, graphOf } from '../graph/graph.ts'
import type { HookName } from '../index/format.ts'
import { type Index, IndexError, memorySource, openIndex } from '../index/format.ts'
import type { Platform } from '../runtime/platform.ts'
import { indexFile } from '../state/files.ts'
import { fingerprint } from '../suggest/start/fingerprint.ts'
import type { Refreshed, Store } from './refresh.ts'
import { refreshIn } from './refresh.ts'

/** All that an operation needs from the outside. Node gives it to the CLI, and the host to the in-process module. */
export interface System extends Store {
  /** The same machine as a hook sees it. */
  platform: Platform
  run: Run
  /** What the system says of writing into a folder that exists. Nothing where it cannot tell. */
  roomIn(folder: string): { isWritable: boolean; freeBytes: number } | undefined
}

/** What a front (the CLI, the MCP server or a slash command) gives the features. */
export interface Caller {
  place: Place
  env: Environment
  system: System
  /** The machine's, where a long-lived front keeps one between calls. */
  workspace?: Workspace
  /** Says how long work is going, on stderr. */
  progress(message: string): void
  /** A command line of ours that runs as printed, whether or not `skill-graph` is on PATH. */
  command(...args: string[]): string
}

/** Words the next call to make, as the front that is in use spells it. */
export type Guide = Pick<Caller, 'command'>

/** Makes an offered command read the same library as the one that offers it. */
export function libraryOption(library: string | undefined): string[] {
  return library ? ['--library', library] : []
}

/** This machine as seen from the project, or a library folder. Each part is made when first asked for. */
export interface Workspace {
  /** Quick on a machine, where it is read from the state folder; so is `index`. */
  graph(): Promise<Graph>
  index(hook: HookName): Promise<Index>
  /** Reads every source file: for entries' text, problems and settings. */
  compiled(): Promise<Compiled>
}

export function openWorkspace(
  { place, system, progress, workspace }: Pick<Caller, 'place' | 'system'> & Partial<Caller>,
  { library }: { library?: string } = {},
): Workspace {
  if (workspace && library === undefined) return workspace
  const compiled = once(async () => {
    const [{ compiling }, sources] = await Promise.all([import('../graph/compile.ts'), import('./sources.ts')])
    return paced(
      compiling(
        await system.look((files) =>
          library === undefined
            ? sources.machineSources(sources.diskAt(files, place), place, place.project)
            : sources.librarySources(files, library),
        ),
      ),
      system.giveWay,
    )
  })
  if (library !== undefined) return inMemory(compiled, system)

  let refreshed: Promise<Refreshed> | undefined
  const stored = async (pathIn: (refreshed: Refreshed) => string): Promise<Uint8Array | undefined> => {
    refreshed ??= refreshIn(system, place, { progress })
    const path = pathIn(await refreshed)
    const bytes = await system.look((files) => storedAt(files, path, Number.POSITIVE_INFINITY))
    if (!bytes) refreshed = undefined
    return bytes
  }
  const bytesAt = async (pathIn: (refreshed: Refreshed) => string): Promise<Uint8Array> => {
    // Another process's refresh may have replaced the set since ours.
    const bytes = (await stored(pathIn)) ?? (await stored(pathIn))
    if (!bytes) throw new IndexError('index-missing')
    return bytes
  }
  return {
    compiled,
    graph: once(async () => graphOf(JSON.parse(new TextDecoder().decode(await bytesAt(({ map }) => map))))),
    // Read whole, so that no descriptor stays open.
    index: indexesFrom((hook) => bytesAt(({ folder }) => indexFile(folder, hook))),
  }
}

export function inMemory(compiled: () => Promise<Compiled>, store: Store): Workspace {
  return {
    compiled,
    graph: async () => (await compiled()).graph,
    index: indexesFrom(async (hook) => {
      const { indexing, indexInputOf } = await import('../index/build/indexes.ts')
      return paced(indexing(hook, indexInputOf(await compiled()), await store.wordTables()), store.giveWay)
    }),
  }
}

function indexesFrom(bytesOf: (hook: HookName) => Promise<Uint8Array>): Workspace['index'] {
  return oncePerKey(async (hook: HookName) => openIndex(memorySource(await bytesOf(hook))))
}

/** What session start would find in the project. A `library` is looked at from no project. */
export async function repoStacks(workspace: Workspace, { place, system }: Caller, library?: string): Promise<string[]> {
  return library === undefined
    ? fingerprint(place.project, system.platform, await workspace.index('session-start'))
    : []
}
