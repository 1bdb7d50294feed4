import * as Type from '@sinclair/typebox'
import { oneOf } from '../base/schema.ts'
import { colors, table } from '../base/terminal.ts'
import { oneLine, shorten } from '../base/text.ts'
import { ACCESS_NOTES } from '../graph/graph.ts'
import { ENTRY_KINDS } from '../index/card.ts'
import { openWorkspace } from '../workspace/workspace.ts'
import { defineOperation } from './operation.ts'
import { library } from './options.ts'

const LISTED_KINDS = [...ENTRY_KINDS, 'hook', 'mcp'] as const
const DESCRIPTION_WIDTH = 60

const list = defineOperation({
  name: 'list',
  summary: 'List the skills, commands, agents, hooks and MCP servers that Claude Code would load here',
  example: '--kind agent',
  input: Type.Object({
    kind: Type.Optional(oneOf(LISTED_KINDS, { description: 'Only this kind.' })),
    plugin: Type.Optional(Type.String({ description: 'Only what this plugin holds.' })),
    library,
  }),

  async run(input, context) {
    const { nodes } = await openWorkspace(context, input).graph()
    const wanted = nodes.filter(({ scope, plugin }) => scope && (!input.plugin || plugin === input.plugin))
    return (input.kind ? [input.kind] : LISTED_KINDS).flatMap((kind) => wanted.filter((node) => node.kind === kind))
  },

  render(nodes) {
    if (nodes.length === 0) return 'Nothing found.'
    return table(
      nodes.map(({ id, kind, scope = '', access = 'model', description = '' }) => [
        oneLine(id),
        kind,
        scope,
        colors.dim(
          (ACCESS_NOTES[access] && `(${ACCESS_NOTES[access]}) `) + oneLine(shorten(description, DESCRIPTION_WIDTH)),
        ),
      ]),
    )
  },
})

export const operations = [list]
