import { LONGEST_HOLD_MS, LONGEST_SILENCE_MS, MODULE_HOLDER } from '../../base/lock-terms.ts'
import { LONGEST_LIST, newEnding, pieceList, piecesOf } from '../../base/pieces.ts'
import { readWhole } from './bytes.ts'
import { type Engine, LARGEST_TRANSFER } from './engine.ts'

/** Changing files through the host, with the promises that Node's side makes: whole files, and one writer at a time. */

const POLL_MS = 100
const RENEWAL_MS = 1000

/** A reader finds the old file or the new one. */
export async function replaceFile($: Engine, path: string, data: string | Uint8Array): Promise<void> {
  const old = await $.fs.stat(path, { resolve: true }).catch(() => undefined)
  const target = old?.realPath ?? path
  const isShort = old !== undefined && old.size < LONGEST_LIST
  const oldPieces = isShort ? piecesOf(target, await readWhole($, target).catch(() => new Uint8Array())) : undefined
  const bytes = typeof data === 'string' ? new TextEncoder().encode(data) : data
  const written: string[] = []
  const write = (to: string, part: Uint8Array): Promise<void> => {
    written.push(to)
    return $.fs.write(to, { base64: part.toBase64() })
  }
  try {
    const endings: string[] = []
    for (let at = 0; bytes.length > LARGEST_TRANSFER && at < bytes.length; at += LARGEST_TRANSFER) {
      endings.push(newEnding())
      await write(`${target}.${endings.at(-1)}`, bytes.subarray(at, at + LARGEST_TRANSFER))
    }
    const draft = `${target}.skill-graph.${newEnding()}`
    await write(draft, endings.length > 0 ? new TextEncoder().encode(pieceList(endings)) : bytes)
    await $.fs.rename(draft, target)
  } catch (error) {
    await Promise.allSettled(written.map((one) => $.fs.remove(one)))
    throw error
  }
  await Promise.allSettled((oldPieces ?? []).map((piece) => $.fs.remove(piece)))
}

/** Removes a file, or a folder with the files in it. A link is removed itself, and never followed. */
export async function removeWhole($: Engine, path: string): Promise<void> {
  const found = await $.fs.stat(path).catch(() => undefined)
  if (!found) return
  const children = found.kind === 'dir' && !found.isLink ? await $.fs.list(path) : []
  // In this order a list of pieces goes before its pieces, so no reader takes the file for damaged.
  for (const name of children.map(({ name }) => name).sort()) await removeWhole($, `${path}/${name}`)
  await $.fs.remove(path).catch(async (error: unknown) => {
    // Somebody else may have removed it since.
    if (await $.fs.stat(path).catch(() => undefined)) throw error
  })
}

const held = new Map<string, () => Promise<unknown>>()

export async function holdingLock<T>($: Engine, path: string, work: () => Promise<T>): Promise<T> {
  const name = `${MODULE_HOLDER} ${newEnding()}`
  let claim = await $.fs.write(path, name, { ifVersion: 0 })
  while (!claim.isSet) {
    const ifVersion = await versionIfFree($, path)
    if (ifVersion === undefined) await $.clock.sleep(POLL_MS)
    else claim = await $.fs.write(path, name, { ifVersion })
  }
  // Each change is conditional, so a holder that was taken for dead leaves its successor's lock alone.
  let version = Promise.resolve(claim.version)
  const renewed = async (ifVersion: number): Promise<number> => {
    const renewal = await $.fs.write(path, name, { ifVersion }).catch(() => undefined)
    return renewal?.isSet ? renewal.version : ifVersion
  }
  const timer = $.clock.every(RENEWAL_MS, () => {
    version = version.then(renewed)
  })
  const release = async (): Promise<void> => {
    held.delete(path)
    timer.cancel()
    await $.fs.remove(path, { ifVersion: await version }).catch(() => undefined)
  }
  held.set(path, release)
  return work().finally(release)
}

/** For a session that ends in the middle of a build, so that the next need not wait. */
export async function releaseLocks(): Promise<void> {
  await Promise.all(Array.from(held.values(), (release) => release()))
}

async function versionIfFree($: Engine, path: string): Promise<number | undefined> {
  const found = await $.fs.stat(path).catch(() => undefined)
  if (!found) return 0
  const holder = await $.fs.read(path).catch(() => '')
  const patience = /^\d/.test(holder) ? LONGEST_HOLD_MS : LONGEST_SILENCE_MS
  return Math.abs(Date.now() - found.mtimeMs) > patience ? found.version : undefined
}
