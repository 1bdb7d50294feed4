import { joined } from '../../base/pieces.ts'
import { type Engine, LARGEST_TRANSFER } from './engine.ts'

export async function readRange($: Engine, path: string, offset: number, length: number): Promise<Uint8Array> {
  return Uint8Array.fromBase64((await $.fs.read(path, { as: 'bytes', offset, length })).base64)
}

/** Reads a file to its end, in as many calls as that takes. */
export async function readWhole($: Engine, path: string): Promise<Uint8Array> {
  const chunks: Uint8Array[] = []
  do chunks.push(await readRange($, path, chunks.length * LARGEST_TRANSFER, LARGEST_TRANSFER))
  while (chunks.at(-1)?.length === LARGEST_TRANSFER)
  return (chunks.length === 1 && chunks[0]) || joined(chunks)
}
