import { readFileSync } from 'node:fs'
import { once } from '../base/once.ts'
import type { Compiled } from '../graph/compile.ts'
import { type Graph, graphOf } from '../graph/graph.ts'
import { openIndexFile } from '../index/file.ts'
import type { HookName } from '../index/format.ts'
import { type Index, IndexError, memorySource, openIndex } from '../index/reader.ts'
import { indexFile, mapFile, type Place } from '../state/place.ts'
import { refresh } from './refresh.ts'

/** This machine as seen from the project, or a library folder. Each part is made when first asked for. */
export interface Workspace {
  /** Quick on a machine, where it is read from the state folder; so is `index`. */
  graph(): Promise<Graph>
  index(hook: HookName): Promise<Index>
  /** Reads every source file: for entries' text, problems and settings. */
  compiled(): Promise<Compiled>
}

interface Caller {
  place: Place
  progress?(message: string): void
}

export function openWorkspace({ place, progress }: Caller, { library }: { library?: string } = {}): Workspace {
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
    async index(hook) {
      const index = openIndexFile(indexFile(await folder(), hook))
      if (!index) throw new IndexError('index-missing')
      return index
    },
  }
}

export function inMemory(compiled: () => Promise<Compiled>): Workspace {
  const indexes = new Map<HookName, Index>()
  return {
    compiled,
    graph: async () => (await compiled()).graph,
    async index(hook) {
      const { indexBytes, indexInputOf } = await import('../indexer/indexes.ts')
      const index = indexes.get(hook) ?? openIndex(memorySource(indexBytes(hook, indexInputOf(await compiled()))))
      indexes.set(hook, index)
      return index
    },
  }
}
