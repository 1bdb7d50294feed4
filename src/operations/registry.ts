import { unique } from '../base/collections.ts'
import type { Operation } from './operation.ts'

type Loader = () => Promise<{ operations: Operation[] }>

/** By heading of `--help` and first CLI word, in order. Loaded on demand, so that a quick command pays for no other. */
export const COMMAND_GROUPS: Record<string, Record<string, Loader>> = {
  'Everyday:': {
    doctor: () => import('./doctor-fix.ts'),
    search: () => import('./search.ts'),
    mute: () => import('./mute.ts'),
    context: () => import('./context-mined.ts'),
    stats: () => import('./stats.ts'),
  },
  'Look at your skills:': {
    list: () => import('./list.ts'),
    show: () => import('./show.ts'),
    route: () => import('./route.ts'),
    query: () => import('./query.ts'),
    view: () => import('./view.ts'),
    export: () => import('./export.ts'),
  },
  'Maintain a library:': {
    check: () => import('./check.ts'),
    build: () => import('./build.ts'),
    gate: () => import('./gate.ts'),
    drift: () => import('./drift.ts'),
    audit: () => import('./audit.ts'),
    render: () => import('./render.ts'),
    eval: () => import('./eval.ts'),
  },
  'Runbooks, contracts and MCP:': {
    runbook: () => import('./runbook.ts'),
    contract: () => import('./contract.ts'),
    mcp: () => import('./mcp.ts'),
  },
  'Upkeep:': {
    unmute: () => import('./mute.ts'),
    refresh: () => import('./refresh.ts'),
    mine: () => import('./usage.ts'),
    usage: () => import('./usage.ts'),
  },
}

const COMMANDS = new Map(Object.values(COMMAND_GROUPS).flatMap((group) => Object.entries(group)))

export async function loadOperations(word = ''): Promise<Operation[]> {
  const named = COMMANDS.get(word)
  const modules = await Promise.all((named ? [named] : [...COMMANDS.values()]).map((load) => load()))
  const placeOf = ({ name }: Operation): number => [...COMMANDS.keys()].indexOf(name.split(' ')[0] ?? '')
  return unique(modules.flatMap((module) => module.operations)).sort((a, b) => placeOf(a) - placeOf(b))
}
