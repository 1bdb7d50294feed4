import type { Environment } from '../../state/place.ts'
import { HookError } from '../event.ts'
import type { Platform } from '../platform.ts'
import type { Engine, EngineStat } from './engine.ts'
import { loadIndex } from './loaded-indexes.ts'

/** Parallel tool calls append to one log; each round lets at least one of them through. */
const MOST_APPEND_TRIES = 50
/** The host's longest. */
const REFRESH_TIMEOUT_MS = 600_000

let environment: Environment | undefined

/** The host wants each name spelled out in the call. */
async function readEnvironment($: Engine): Promise<Environment> {
  return {
    HOME: await $.env.get('HOME'),
    USERPROFILE: await $.env.get('USERPROFILE'),
    CLAUDE_CONFIG_DIR: await $.env.get('CLAUDE_CONFIG_DIR'),
    SKILL_GRAPH_HOME: await $.env.get('SKILL_GRAPH_HOME'),
    SKILL_GRAPH_COHORT: await $.env.get('SKILL_GRAPH_COHORT'),
  }
}

/** Good for one event: it reads each text file once. */
export async function enginePlatform($: Engine): Promise<Platform> {
  environment ??= await readEnvironment($)
  const texts = new Map<string, Promise<string | undefined>>()
  const stat = (path: string): Promise<EngineStat | undefined> => $.fs.stat(path).catch(() => undefined)
  const readBytes = async (path: string, offset: number, length: number): Promise<Uint8Array> =>
    Uint8Array.fromBase64((await $.fs.read(path, { as: 'bytes', offset, length })).base64)

  return {
    runtime: 'module',
    env: { ...environment, CLAUDE_PROJECT_DIR: await $.session.root() },
    openIndex: (path) => loadIndex(path, { stat, readBytes }),

    readText(path) {
      const text = texts.get(path) ?? $.fs.read(path).catch(() => undefined)
      texts.set(path, text)
      return text
    },

    async stat(path) {
      const found = await stat(path)
      return found && { isFolder: found.kind === 'dir', size: found.size, mtimeMs: found.mtimeMs }
    },

    async list(path) {
      const items = await $.fs.list(path).catch(() => [])
      return items.map(({ name, kind }) => ({ name, isFolder: kind === 'dir' }))
    },

    // The host cannot append, so this replaces the file, provided that nobody else has meanwhile.
    async append(path, addition) {
      for (let tries = 0; tries < MOST_APPEND_TRIES; tries++) {
        const before = await stat(path)
        const text = (before ? await $.fs.read(path) : '') + addition
        if (!(await $.fs.write(path, text, { ifVersion: before?.version ?? 0 })).isSet) continue
        texts.set(path, Promise.resolve(text))
        return
      }
      throw new HookError('log-busy')
    },

    async start(args, waitMs) {
      const argv = ['node', `${$.plugin.root}/dist/cli.cjs`, ...args]
      const exited = $.process.run(argv, { timeoutMs: REFRESH_TIMEOUT_MS }).catch(() => undefined)
      if (waitMs > 0) await Promise.race([exited, $.clock.sleep(waitMs).catch(() => undefined)])
    },
  }
}
