import { Type } from '@sinclair/typebox'
import { oneOf } from '../../base/schema.ts'
import { OWN_SCOPES } from '../../features/contracts/settings.ts'
import { openRunbook, type Runbook, requireRevision } from '../../features/runbooks/runbook.ts'
import { changing } from '../../features/runbooks/shelf.ts'
import type { Saved } from '../../features/runbooks/store.ts'
import type { Graph } from '../../graph/graph.ts'
import { openWorkspace } from '../../workspace/workspace.ts'
import type { Context } from '../operation.ts'

export const id = Type.String({ description: "The runbook's id, or a trigger that only it has." })
export const revision = Type.Optional(
  Type.String({ description: 'The revision that you read. If the file has changed since, nothing is written.' }),
)
export const scope = Type.Optional(
  oneOf(OWN_SCOPES, { description: 'project (default), user (all your projects) or local (the local-only overlay).' }),
)

export function changeSkills<T>(context: Context, change: (graph: Graph) => T): Promise<T> {
  return changing(context.place, async () => change(await openWorkspace(context).graph()))
}

/** The file is read under the lock, so that two changes at once both hold. */
export function changeRunbook<T>(
  input: { id: string; revision?: string },
  context: Context,
  change: (runbook: Runbook, graph: Graph) => T,
): Promise<T> {
  return changeSkills(context, (graph) => {
    const runbook = openRunbook(graph, input.id, context.place, context)
    requireRevision(runbook, input.revision, context)
    return change(runbook, graph)
  })
}

export const saved = ({ id, path, revision }: Saved): string => `Saved ${id} (revision ${revision}) in ${path}`
