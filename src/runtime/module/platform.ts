import { keptIn } from '../../base/once.ts'
import type { Environment } from '../../claude/place.ts'
import type { Platform } from '../platform.ts'
import { LOG_ENDS } from '../platform.ts'
import { append, withAppended } from './appender.ts'
import { startRefresh } from './builds.ts'
import type { Engine, EngineStat } from './engine.ts'
import { loadIndex } from './loaded-indexes.ts'
import { hostWitness } from './witness.ts'

let environment: Environment | undefined

/** The host wants each name spelled out in the call. */
async function readEnvironment($: Engine): Promise<Environment> {
  const asked = Object.entries({
    HOME: $.env.get('HOME'),
    USERPROFILE: $.env.get('USERPROFILE'),
    XDG_STATE_HOME: $.env.get('XDG_STATE_HOME'),
    CLAUDE_CONFIG_DIR: $.env.get('CLAUDE_CONFIG_DIR'),
    CLAUDE_CODE_PLUGIN_CACHE_DIR: $.env.get('CLAUDE_CODE_PLUGIN_CACHE_DIR'),
    SKILL_GRAPH_HOME: $.env.get('SKILL_GRAPH_HOME'),
    SKILL_GRAPH_LOCAL_DIR: $.env.get('SKILL_GRAPH_LOCAL_DIR'),
    SKILL_GRAPH_COHORT: $.env.get('SKILL_GRAPH_COHORT'),
  })
  return Object.fromEntries(await Promise.all(asked.map(async ([name, value]) => [name, await value])))
}

/** The paths that an event looked at, and those that it read. */
type Habit = Record<'stats' | 'texts', Set<string>>

/** Of the last two events of each name. */
const habits = new Map<string, Habit[]>()

/**
 * Good for one event: it looks at each file once. Given the event's name, it asks at once for the files that the last
 * such events both needed, since a runner finds them out one round trip after another.
 */
export async function enginePlatform($: Engine, eventName?: string): Promise<Platform> {
  environment ??= await readEnvironment($)
  const root = $.session.root()
  const stats = new Map<string, Promise<EngineStat | undefined>>()
  const texts = new Map<string, Promise<string | undefined>>()
  const own: Habit = { stats: new Set(), texts: new Set() }
  const fetchStat = keptIn(stats, (path: string) => $.fs.stat(path).catch(() => undefined))
  const fetchText = keptIn(texts, (path: string) => $.fs.read(path).catch(() => undefined))
  const statOnce: typeof fetchStat = (path) => own.stats.add(path) && fetchStat(path)
  const readOnce: typeof fetchText = (path) => own.texts.add(path) && fetchText(path)
  const forget = (): void => {
    stats.clear()
    texts.clear()
  }

  if (eventName) {
    const [last, before = last] = habits.get(eventName) ?? []
    for (const path of last?.stats ?? []) if (before?.stats.has(path)) fetchStat(path)
    for (const path of last?.texts ?? []) if (before?.texts.has(path)) fetchText(path)
    habits.set(eventName, last ? [own, last] : [own])
    // The host answers nothing while it starts its shell hooks, so the runner must have these before that.
    await Promise.all([...stats.values(), ...texts.values()])
  }

  return {
    runtime: 'module',
    witness: hostWitness($),
    env: { ...environment, CLAUDE_PROJECT_DIR: await root },
    openIndex: async (path) => {
      const found = await statOnce(path)
      const index = found && (await loadIndex($, path, found.version))
      // What led here is out of date.
      if (!index) forget()
      return index
    },

    readText: readOnce,

    async readLog(path) {
      const whole = await readOnce(path)
      const { head, tail } = LOG_ENDS
      // The host refuses to read a very large file at once.
      const size = whole?.length ?? (await statOnce(path))?.size ?? 0
      const part = async (offset: number, length: number): Promise<string> =>
        whole?.slice(offset, offset + length) ?? $.fs.read(path, { offset, length })
      const text = size > head + tail ? `${await part(0, head)}\n${await part(size - tail, tail)}` : whole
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
      await startRefresh($, args, waitMs)
      if (waitMs > 0) forget()
    },
  }
}
