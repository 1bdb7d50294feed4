/**
 * The entry of the module's second bundle: the compiler and the operations. The host reads no file over 1 MiB, and
 * only a bundle with no hook in it can be minified. Each part is evaluated when it is first needed.
 */
import type { Bridge } from '../runtime/module/bridge.ts'
import type { Decided } from '../runtime/moments/prompt-submit.ts'

export async function refreshHere(host: Bridge, options: { force: boolean }): Promise<void> {
  const [{ callerOver }, { upkeep }, { refreshForSessions }] = await Promise.all([
    import('./system.ts'),
    import('../features/usage/upkeep.ts'),
    import('../workspace/refresh.ts'),
  ])
  const { system, place } = await callerOver(host)
  await upkeep({ system, place, progress: () => undefined })
  await refreshForSessions(system, place, options)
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
