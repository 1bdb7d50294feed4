import { readFileSync } from 'node:fs'
import { once, oncePerKey } from '../base/once.ts'
import type { Compiled } from '../graph/compile.ts'
import { type Graph, graphOf } from '../graph/graph.ts'
import type { HookName } from '../index/format.ts'
import { type Index, memorySource, openIndex } from '../index/reader.ts'
import { indexFile, mapFile } from '../state/place.ts'
import type { Caller } from './caller.ts'
import { refresh } from './refresh.ts'

/** This machine as seen from the project, or a library folder. Each part is made when first asked for. */
export interface Workspace {
  /** Quick on a machine, where it is read from the state folder; so is `index`. */
  graph(): Promise<Graph>
  index(hook: HookName): Promise<Index>
  /** Reads every source file: for entries' text, problems and settings. */
  compiled(): Promise<Compiled>
}

export function openWorkspace(
  { place, progress, workspace }: Pick<Caller, 'place'> & Partial<Caller>,
  { library }: { library?: string } = {},
): Workspace {
  if (workspace && library === undefined) return workspace
  const compiled = once(async () => {
    const [{ compile }, sources] = await Promise.all([import('../graph/compile.ts'), import('./sources.ts')])
    return compile(
      library === undefined ? sources.machineSources(place, place.project) : sources.librarySources(library),
    )
  })
  if (library !== undefined) return inMemory(compiled)

  const folder = once(async () => (await refresh(place, { projectOnly: true, progress })).folder)
  return {
    compiled,
    graph: once(async () => graphOf(JSON.parse(readFileSync(mapFile(await folder()), 'utf8')))),
    // Read whole, so that no descriptor stays open.
    index: indexesFrom(async (hook) => readFileSync(indexFile(await folder(), hook))),
  }
}

export function inMemory(compiled: () => Promise<Compiled>): Workspace {
  return {
    compiled,
    graph: async () => (await compiled()).graph,
    index: indexesFrom(async (hook) => {
      const { indexBytes, indexInputOf } = await import('../indexer/indexes.ts')
      return indexBytes(hook, indexInputOf(await compiled()))
    }),
  }
}

function indexesFrom(bytesOf: (hook: HookName) => Promise<Uint8Array>): Workspace['index'] {
  return oncePerKey(async (hook: HookName) => openIndex(memorySource(await bytesOf(hook))))
}
