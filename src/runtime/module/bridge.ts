import { messageOf } from '../../base/errors.ts'
import type { Ran, Run, RunOptions } from '../../base/run.ts'
import type { Environment } from '../../claude/place.ts'
import type { Platform } from '../platform.ts'
import { readRange, readWhole } from './bytes.ts'
import type { Engine, EngineChild, EngineStat } from './engine.ts'
import { enginePlatform } from './platform.ts'
import { holdingLock, removeWhole, replaceFile } from './writes.ts'

/** What the module's second bundle gets of the host. Calls on `$` may stand only in the bundle that has the hooks. */
export interface Bridge {
  pluginRoot: string
  platform: Platform
  env: Environment
  stat(path: string): Promise<EngineStat>
  list(folder: string): Promise<EngineChild[]>
  read(path: string): Promise<Uint8Array>
  opening(path: string, length: number): Promise<Uint8Array>
  write(path: string, data: string | Uint8Array): Promise<void>
  remove(path: string): Promise<void>
  withLock<T>(path: string, work: () => Promise<T>): Promise<T>
  run: Run
  giveWay(): Promise<void>
}

export async function bridgeTo($: Engine, giveWay: Bridge['giveWay']): Promise<Bridge> {
  const platform = await enginePlatform($)
  const env = {
    ...platform.env,
    PATH: await $.env.get('PATH'),
    CLAUDE_CODE_DISABLE_1M_CONTEXT: await $.env.get('CLAUDE_CODE_DISABLE_1M_CONTEXT'),
    SLASH_COMMAND_TOOL_CHAR_BUDGET: await $.env.get('SLASH_COMMAND_TOOL_CHAR_BUDGET'),
  }
  return {
    pluginRoot: $.plugin.root,
    platform,
    env: Object.fromEntries(Object.entries(env).filter(([, value]) => value !== undefined)),
    stat: (path) => $.fs.stat(path, { resolve: true }),
    list: (folder) => $.fs.list(folder),
    read: (path) => readWhole($, path),
    opening: (path, length) => readRange($, path, 0, length),
    write: (path, data) => replaceFile($, path, data),
    remove: (path) => removeWhole($, path),
    withLock: (path, work) => holdingLock($, path, work),
    run: (argv, options) => runThrough($, argv, options),
    giveWay,
  }
}

async function runThrough($: Engine, argv: string[], { cwd, env = {}, input, timeoutMs }: RunOptions): Promise<Ran> {
  const started = Date.now()
  const set = Object.fromEntries(Object.entries(env).map(([name, value]) => [name, value ?? '']))
  try {
    return await $.process.run(argv, { cwd, env: set, stdin: input, timeoutMs })
  } catch (error) {
    return { stdout: '', stderr: messageOf(error), isTimedOut: Date.now() - started >= timeoutMs }
  }
}
