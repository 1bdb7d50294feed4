import { type Index, memorySource, openIndex } from '../../index/format.ts'
import type { EngineStat } from './engine.ts'

/** The host answers at most 4 MiB a call, base64 included. */
const CHUNK_BYTES = 3_000_000
/** The user-wide and the project's indexes of four hooks. */
const MOST_KEPT = 8

export interface IndexFiles {
  stat(path: string): Promise<EngineStat | undefined>
  readBytes(path: string, offset: number, length: number): Promise<Uint8Array>
}

const loaded = new Map<string, { version: number; index: Promise<Index | undefined> }>()

/** Every read is a round trip to the host, so an index is loaded whole, once, and kept while its file is unchanged. */
export async function loadIndex(path: string, files: IndexFiles): Promise<Index | undefined> {
  const stat = await files.stat(path)
  if (!stat) return undefined
  const kept = loaded.get(path)
  if (kept?.version === stat.version) return kept.index
  if (loaded.size >= MOST_KEPT) loaded.clear()
  const index = readWhole(path, stat, files)
  loaded.set(path, { version: stat.version, index })
  index.catch(() => loaded.delete(path))
  return index
}

async function readWhole(path: string, { size, version }: EngineStat, files: IndexFiles): Promise<Index | undefined> {
  const bytes = new Uint8Array(size)
  for (let offset = 0; offset < size; offset += CHUNK_BYTES)
    bytes.set(await files.readBytes(path, offset, Math.min(CHUNK_BYTES, size - offset)), offset)
  const wasReplaced = (await files.stat(path))?.version !== version
  return wasReplaced ? loadIndex(path, files) : openIndex(memorySource(bytes))
}
