import { unique } from '../base/collections.ts'
import type { Operation } from './operation.ts'

type Loader = () => Promise<{ operations: Operation[] }>

/** By first CLI word, in the order of `--help`. Loaded on demand, so that a quick command pays for no other. */
const COMMANDS: Record<string, Loader> = {
  route: () => import('./route.ts'),
  search: () => import('./search.ts'),
  list: () => import('./list.ts'),
  show: () => import('./show.ts'),
  doctor: () => import('./doctor-fix.ts'),
  context: () => import('./context-mined.ts'),
  mute: () => import('./mute.ts'),
  unmute: () => import('./mute.ts'),
  refresh: () => import('./refresh.ts'),
  check: () => import('./check.ts'),
  build: () => import('./build.ts'),
  query: () => import('./query.ts'),
  drift: () => import('./drift.ts'),
  gate: () => import('./gate.ts'),
  render: () => import('./render.ts'),
  view: () => import('./view.ts'),
  export: () => import('./export.ts'),
  audit: () => import('./audit.ts'),
  eval: () => import('./eval.ts'),
  mine: () => import('./usage.ts'),
  stats: () => import('./stats.ts'),
  usage: () => import('./usage.ts'),
  runbook: () => import('./runbook.ts'),
  contract: () => import('./contract.ts'),
  mcp: () => import('./mcp.ts'),
}

export async function loadOperations(word?: string): Promise<Operation[]> {
  const named = Object.entries(COMMANDS).find(([name]) => name === word)?.[1]
  const modules = await Promise.all((named ? [named] : unique(Object.values(COMMANDS))).map((load) => load()))
  return unique(modules.flatMap((module) => module.operations))
}
