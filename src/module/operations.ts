import { UserError } from '../base/errors.ts'
import type { Operation } from '../operations/operation.ts'

/** The operations behind the slash commands, by CLI word. None has Node on its path. */
const MODULES: Record<string, () => Promise<{ operations: Operation[] }>> = {
  doctor: async () => ({ operations: [(await import('../operations/doctor.ts')).doctorWith(refuseRepair)] }),
  search: () => import('../operations/search.ts'),
  route: () => import('../operations/route.ts'),
  mute: () => import('../operations/mute.ts'),
  unmute: () => import('../operations/mute.ts'),
  context: async () => ({ operations: (await import('../operations/context.ts')).contextOperations() }),
  stats: () => import('../operations/stats.ts'),
  show: () => import('../operations/show.ts'),
  refresh: () => import('../operations/refresh.ts'),
}

export async function portableOperations(word?: string): Promise<Operation[]> {
  const wanted = Object.entries(MODULES).filter(([name]) => name === (word ?? name))
  return (await Promise.all(wanted.map(([, load]) => load()))).flatMap(({ operations }) => operations)
}

async function refuseRepair(): Promise<never> {
  throw new UserError(
    'Claude Code lets a plugin move no folder, so --fix needs Node 20 or later. Install it, or make the change ' +
      'yourself: a skill loads from skills/<name>/SKILL.md.',
  )
}
