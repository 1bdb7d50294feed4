import { Type } from '@sinclair/typebox'
import { findSkill } from '../../features/contracts/skills.ts'
import type { Graph } from '../../graph/graph.ts'
import type { GraphNode } from '../../graph/map.ts'
import { openWorkspace } from '../../workspace/workspace.ts'
import type { Context } from '../operation.ts'

export const id = Type.String({ description: "The skill's id." })
export const tenant = Type.Optional(
  Type.String({ description: "Lay this tenant's parameter values over the defaults." }),
)

export async function openSkill(name: string, context: Context): Promise<{ graph: Graph; skill: GraphNode }> {
  const graph = await openWorkspace(context).graph()
  return { graph, skill: findSkill(graph, name, context) }
}
