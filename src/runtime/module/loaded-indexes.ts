import { joined, piecesOf } from '../../base/pieces.ts'
import { type Index, memorySource, openIndex } from '../../index/format.ts'
import { readWhole } from './bytes.ts'
import type { Engine } from './engine.ts'

/** The user-wide and the project's indexes of four hooks. */
const MOST_KEPT = 8

const loaded = new Map<string, { version: number; index: Promise<Index | undefined> }>()

async function versionAt($: Engine, path: string): Promise<number | undefined> {
  return (await $.fs.stat(path).catch(() => undefined))?.version
}

/** Every read is a round trip to the host, so an index is loaded whole, once, and kept while its file is unchanged. */
export async function loadIndex($: Engine, path: string, known?: number): Promise<Index | undefined> {
  const version = known ?? (await versionAt($, path))
  if (version === undefined) return undefined
  const kept = loaded.get(path)
  if (kept?.version === version) return kept.index
  if (loaded.size >= MOST_KEPT) loaded.clear()
  const index = readIndex($, path, version)
  loaded.set(path, { version, index })
  index.catch(() => loaded.delete(path))
  return index
}

/** A refresh may replace or remove the file between two reads, which says nothing against the file that is there now. */
async function readIndex($: Engine, path: string, version: number): Promise<Index | undefined> {
  const [read] = await Promise.allSettled([readStored($, path)])
  if ((await versionAt($, path)) !== version) return loadIndex($, path)
  if (read.status === 'rejected') throw read.reason
  return openIndex(memorySource(read.value))
}

async function readStored($: Engine, path: string): Promise<Uint8Array> {
  const own = await readWhole($, path)
  const pieces = piecesOf(path, own)?.map((piece) => readWhole($, piece).catch(() => undefined))
  return pieces ? joined(await Promise.all(pieces)) : own
}
