import { once } from '../base/once.ts'
import { placeOf } from '../claude/place.ts'
import type { Bridge } from '../runtime/module/bridge.ts'
import { located } from '../state/files.ts'
import type { Caller, System } from '../workspace/workspace.ts'
import { openLook } from './files.ts'

/** The machine as the host lets a module reach it, for one refresh or one slash command. */
export async function callerOver(host: Bridge): Promise<Pick<Caller, 'place' | 'env' | 'system'>> {
  const { platform, env, write, remove, withLock, run, giveWay } = host
  const launched = placeOf(env, env.CLAUDE_PROJECT_DIR ?? '')
  const system: System = {
    ...{ platform, write, remove, withLock, run, giveWay },
    look: openLook(host, launched.state),
    wordTables: once(() => host.read(`${host.pluginRoot}/dist/word-tables.idx`)),
    roomIn: () => undefined,
  }
  return { system, env, place: await system.look((files) => located(files, launched)) }
}
