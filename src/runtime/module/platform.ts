import { oncePerKey } from '../../base/once.ts'
import type { Environment } from '../../claude/place.ts'
import type { Platform } from '../platform.ts'
import { LOG_ENDS } from '../platform.ts'
import { append, withAppended } from './appender.ts'
import type { Engine, EngineStat } from './engine.ts'
import { loadIndex } from './loaded-indexes.ts'
import { hostWitness } from './witness.ts'

/** The host's longest. */
const REFRESH_TIMEOUT_MS = 600_000

let environment: Environment | undefined

/** The host wants each name spelled out in the call. */
async function readEnvironment($: Engine): Promise<Environment> {
  return {
    HOME: await $.env.get('HOME'),
    USERPROFILE: await $.env.get('USERPROFILE'),
    CLAUDE_CONFIG_DIR: await $.env.get('CLAUDE_CONFIG_DIR'),
    CLAUDE_CODE_PLUGIN_CACHE_DIR: await $.env.get('CLAUDE_CODE_PLUGIN_CACHE_DIR'),
    SKILL_GRAPH_HOME: await $.env.get('SKILL_GRAPH_HOME'),
    SKILL_GRAPH_COHORT: await $.env.get('SKILL_GRAPH_COHORT'),
  }
}

/** Good for one event: it looks at each file once. */
export async function enginePlatform($: Engine): Promise<Platform> {
  environment ??= await readEnvironment($)
  const stat = (path: string): Promise<EngineStat | undefined> => $.fs.stat(path).catch(() => undefined)
  const statOnce = oncePerKey(stat)
  const texts = new Map<string, Promise<string | undefined>>()
  const readOnce = (path: string): Promise<string | undefined> => {
    const text = texts.get(path) ?? $.fs.read(path).catch(() => undefined)
    texts.set(path, text)
    return text
  }
  const readBytes = async (path: string, offset: number, length: number): Promise<Uint8Array> =>
    Uint8Array.fromBase64((await $.fs.read(path, { as: 'bytes', offset, length })).base64)

  return {
    runtime: 'module',
    witness: hostWitness($),
    env: { ...environment, CLAUDE_PROJECT_DIR: await $.session.root() },
    openIndex: (path) => loadIndex(path, { stat, readBytes }),

    readText: readOnce,

    async readLog(path) {
      const [whole, found] = await Promise.all([readOnce(path), statOnce(path)])
      const size = found?.size ?? 0
      const part = async (offset: number, length: number): Promise<string> => $.fs.read(path, { offset, length })
      const isLong = size > LOG_ENDS.head + LOG_ENDS.tail
      const text = isLong
        ? `${await part(0, LOG_ENDS.head)}\n${await part(size - LOG_ENDS.tail, LOG_ENDS.tail)}`
        : whole
      return withAppended(path, text) ?? ''
    },

    async stat(path) {
      const found = await statOnce(path)
      return found && { isFolder: found.kind === 'dir', size: found.size, mtimeMs: found.mtimeMs }
    },

    async list(path) {
      const items = await $.fs.list(path).catch(() => [])
      return items.map(({ name, kind }) => ({ name, isFolder: kind === 'dir' }))
    },

    append: (path, addition) => append($, path, addition),

    async start(args, waitMs) {
      const argv = ['node', `${$.plugin.root}/dist/cli.cjs`, ...args]
      const exited = $.process.run(argv, { timeoutMs: REFRESH_TIMEOUT_MS }).catch(() => undefined)
      if (waitMs > 0) await Promise.race([exited, $.clock.sleep(waitMs).catch(() => undefined)])
      if (waitMs > 0) texts.clear()
    },
  }
}
