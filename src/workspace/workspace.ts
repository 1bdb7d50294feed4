import { readFileSync, rmSync } from 'node:fs'
import { withLock } from '../base/lock.ts'
import { once, oncePerKey } from '../base/once.ts'
import { nodeFiles } from '../base/read.ts'
import { writeFile } from '../base/write.ts'
import type { Place } from '../claude/place.ts'
import type { Compiled } from '../graph/compile.ts'
import { type Graph, graphOf } from '../graph/graph.ts'
import type { HookName } from '../index/format.ts'
import { type Index, memorySource, openIndex } from '../index/format.ts'
import { nodePlatform } from '../runtime/node/platform.ts'
import { indexFile } from '../state/files.ts'
import { fingerprint } from '../suggest/start/fingerprint.ts'
import type { Refreshed, RefreshOptions, Store } from './refresh.ts'
import { refreshIn } from './refresh.ts'
import { wordTables } from './word-tables.ts'

/** What a front (the CLI or the MCP server) gives the features. */
export interface Caller {
  place: Place
  env: NodeJS.ProcessEnv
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

const nodeStore: Store = {
  look: async (work) => work(nodeFiles),
  write: async (path, data) => writeFile(path, data, { durable: false }),
  remove: async (path) => rmSync(path, { recursive: true, force: true }),
  wordTables: async () => wordTables(),
  withLock,
}

export function refresh(place: Place, options?: RefreshOptions): Promise<Refreshed> {
  return refreshIn(nodeStore, place, options)
}

export function openWorkspace(
  { place, progress, workspace }: Pick<Caller, 'place'> & Partial<Caller>,
  { library }: { library?: string } = {},
): Workspace {
  if (workspace && library === undefined) return workspace
  const compiled = once(async () => {
    const [{ compile }, sources] = await Promise.all([import('../graph/compile.ts'), import('./sources.ts')])
    return compile(
      library === undefined
        ? sources.machineSources(sources.diskAt(nodeFiles, place), place, place.project)
        : sources.librarySources(nodeFiles, library),
    )
  })
  if (library !== undefined) return inMemory(compiled)

  const refreshed = once(() => refresh(place, { progress }))
  return {
    compiled,
    graph: once(async () => graphOf(JSON.parse(readFileSync((await refreshed()).map, 'utf8')))),
    // Read whole, so that no descriptor stays open.
    index: indexesFrom(async (hook) => readFileSync(indexFile((await refreshed()).folder, hook))),
  }
}

export function inMemory(compiled: () => Promise<Compiled>): Workspace {
  return {
    compiled,
    graph: async () => (await compiled()).graph,
    index: indexesFrom(async (hook) => {
      const { indexBytes, indexInputOf } = await import('../index/build/indexes.ts')
      return indexBytes(hook, indexInputOf(await compiled()), wordTables())
    }),
  }
}

function indexesFrom(bytesOf: (hook: HookName) => Promise<Uint8Array>): Workspace['index'] {
  return oncePerKey(async (hook: HookName) => openIndex(memorySource(await bytesOf(hook))))
}

/** What session start would find in the project. A `library` is looked at from no project. */
export async function repoStacks(workspace: Workspace, { project }: Place, library?: string): Promise<string[]> {
  return library === undefined ? fingerprint(project, nodePlatform, await workspace.index('session-start')) : []
}
