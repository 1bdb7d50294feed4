import { Type } from '@sinclair/typebox'
import { colors, table } from '../../base/terminal.ts'
import { oneLine } from '../../base/text.ts'
import type { Signature } from '../../contracts/signature.ts'
import { findSkill, type Relation } from '../../contracts/skills.ts'
import type { Values } from '../../contracts/values.ts'
import type { Graph } from '../../graph/graph.ts'
import type { GraphNode } from '../../graph/map.ts'
import { openWorkspace } from '../../workspace/workspace.ts'
import type { Context } from '../operation.ts'

/** Keeps an answer to a few thousand tokens. */
const DEFAULT_LIMIT = 50

export const id = Type.String({ description: "The skill's id." })
export const limit = Type.Optional(
  Type.Integer({ minimum: 1, description: `The most to list (default ${DEFAULT_LIMIT}).` }),
)
export const tenant = Type.Optional(
  Type.String({ description: "Lay this tenant's parameter values over the defaults." }),
)

export const firstOf = <T>(items: T[], most = DEFAULT_LIMIT): T[] => items.slice(0, most)

export async function openSkill(name: string, context: Context): Promise<{ graph: Graph; skill: GraphNode }> {
  const graph = await openWorkspace(context).graph()
  return { graph, skill: findSkill(graph, name, context) }
}

export const lines = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join('\n')

/** A table of other people's text, under a heading if one is given. Nothing where there are no rows. */
export function section(heading: string, rows: (string | number | undefined)[][]): string {
  const cells = rows.map((row) => row.map((cell) => oneLine(String(cell ?? ''))))
  return rows.length > 0 ? lines(heading && colors.bold(heading), table(cells, heading && '  ')) : ''
}

export function rest(shown: unknown[], total: number): string {
  return total > shown.length ? `… and ${total - shown.length} more. Raise --limit to see them.` : ''
}

export function signatureRow({ id, version, lifecycle, input, output }: Signature): (string | undefined)[] {
  return [id, version, lifecycle, `${input.join(' + ') || '()'} → ${output.join(' + ') || '()'}`]
}

export function relationsSection(relations: Relation[]): string {
  const rows = relations.map(({ type, direction, target, origin }) => [
    direction === 'out' ? '→' : '←',
    type,
    origin,
    target,
  ])
  return section('Relations', rows)
}

export function valuesSection(heading: string, { values, warnings }: Values): string {
  const rows = values.map(({ name, value, from, scope }) => [
    name,
    scope ? `${from} (${scope})` : from,
    JSON.stringify(value),
  ])
  return lines(section(heading, rows), ...warnings.map((warning) => colors.yellow(`warning: ${oneLine(warning)}`)))
}
