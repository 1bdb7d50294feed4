import type { Operation } from './operation.ts'

type Loader = () => Promise<{ operations: Operation[] }>

/** By first CLI word, in the order of `--help`. Loaded on demand, so that a quick command pays for no other. */
export const COMMANDS: Record<string, Loader> = {
  list: () => import('./list.ts'),
  refresh: () => import('./refresh.ts'),
}

export async function loadOperations(word?: string): Promise<Operation[]> {
  const named = Object.entries(COMMANDS).find(([name]) => name === word)?.[1]
  const modules = await Promise.all((named ? [named] : [...new Set(Object.values(COMMANDS))]).map((load) => load()))
  return [...new Set(modules.flatMap((module) => module.operations))]
}
