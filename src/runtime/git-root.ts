import { lineage } from '../base/paths.ts'
import { HookError } from '../claude/payloads.ts'
import type { Platform } from './platform.ts'

/** Nothing where the project is a repo's root, or in no repo. */
export async function gitRootAbove(platform: Platform, project: string): Promise<string | undefined> {
  if (await platform.stat(`${project}/.git`)) return undefined
  // Without the folder, its settings cannot say what is switched off.
  if (!(await platform.stat(project))) throw new HookError('project-missing')
  const parents = lineage(project).slice(1)
  const found = await Promise.all(parents.map((folder) => platform.stat(`${folder}/.git`)))
  return parents.find((_, at) => found[at])
}
