import { MEGABYTE } from '../../base/files.ts'
import { HookError } from '../../claude/payloads.ts'
import type { Engine } from './engine.ts'

/** Scripts may append to the same log; each round lets at least one writer through. */
const MOST_TRIES = 50
/** Far more than are ever on their way to the disk at once. */
const MOST_REMEMBERED = 16

/** The host reads at most 4 MB at once, and each line added rewrites the whole log. A longer one is set aside. */
const LARGEST_LOG = 2 * MEGABYTE

const REQUEST_SENT_MS = 30

/** By then the host has sent the request that a call of ours would have held up. */
export function afterRequest($: Engine): Promise<void> {
  return $.clock.sleep(REQUEST_SENT_MS).catch(() => undefined)
}

interface Log {
  queue: Promise<unknown>
  recent: string[]
  isWritable: boolean
}

const logs = new Map<string, Log>()

/** A write takes the host as long as the rest of an event. So once a log has proved writable, nobody waits for it. */
export async function append($: Engine, path: string, addition: string): Promise<void> {
  const log = logs.get(path) ?? { queue: Promise.resolve(), recent: [], isWritable: false }
  logs.set(path, log)
  const turn = log.isWritable ? afterRequest($) : undefined
  const written = Promise.all([log.queue, turn]).then(() => replaceWithLonger($, path, addition))
  log.queue = written.then(
    () => Object.assign(log, { isWritable: true }),
    () => Object.assign(log, { isWritable: false }),
  )
  if (!log.isWritable) await written
  log.recent = [...log.recent, addition].slice(-MOST_REMEMBERED)
}

export async function allWritten(): Promise<void> {
  await Promise.all(Array.from(logs.values(), ({ queue }) => queue))
}

/** The text of a file, with what has been appended to it but may not have arrived. */
export function withAppended(path: string, text: string | undefined): string | undefined {
  const missing = logs.get(path)?.recent.filter((addition) => !text?.includes(addition)) ?? []
  return missing.length > 0 ? (text ?? '') + missing.join('') : text
}

/** The host cannot append, so this replaces the file, provided that nobody else has meanwhile. */
async function replaceWithLonger($: Engine, path: string, addition: string): Promise<void> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const before = await $.fs.stat(path).catch(() => undefined)
    if (before && before.size > LARGEST_LOG) {
      await $.fs.rename(path, path.replace(/\.jsonl$/, `.${Date.now()}.jsonl`))
      continue
    }
    const text = (before ? await $.fs.read(path) : '') + addition
    if ((await $.fs.write(path, text, { ifVersion: before?.version ?? 0 })).isSet) return
  }
  throw new HookError('log-busy')
}
