/**
 * The entry of the module's second bundle: the compiler and the operations. The host reads no file over 1 MiB, and
 * only a bundle with no hook in it can be minified. Each part is evaluated when it is first needed.
 */
import type { Bridge } from '../runtime/module/bridge.ts'
import type { Decided } from '../runtime/moments/prompt-submit.ts'
import { readingsFolder } from '../state/files.ts'
import type { Caller } from '../workspace/workspace.ts'

/** The refreshes that are under way. */
const running = new Set<Pick<Caller, 'system' | 'place'>>()

export async function refreshHere(host: Bridge, options: { force: boolean }): Promise<void> {
  const [{ callerOver }, { upkeep }, { refreshForSessions }] = await Promise.all([
    import('./system.ts'),
    import('../features/usage/upkeep.ts'),
    import('../workspace/refresh.ts'),
  ])
  const caller = await callerOver(host)
  await upkeep({ ...caller, progress: () => undefined })
  running.add(caller)
  await refreshForSessions(caller.system, caller.place, options).finally(() => running.delete(caller))
}

/** A refresh ends with its session. Without its readings, sessions that are all short would never finish one. */
export async function saveProgress(): Promise<void> {
  const [caller] = running
  if (!caller) return
  const { unsavedReadings } = await import('../entry/reading-cache.ts')
  const parts = unsavedReadings(readingsFolder(caller.place))
  await Promise.allSettled(Array.from(parts, ([path, bytes]) => caller.system.write(path, bytes)))
}

export async function answerHere(host: Bridge, name: string, typed: string): Promise<string> {
  const [{ callerOver }, { answerSlash }, { portableOperations }] = await Promise.all([
    import('./system.ts'),
    import('../slash/answer.ts'),
    import('./operations.ts'),
  ])
  const cli = (...args: string[]): string => ['node', `"${host.pluginRoot}/dist/cli.cjs"`, ...args].join(' ')
  return answerSlash(name, typed, { ...(await callerOver(host)), command: cli }, portableOperations)
}

export async function explainLast(decided: Decided | undefined): Promise<string> {
  return (await import('../slash/why.ts')).whyText(decided)
}
