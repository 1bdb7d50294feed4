import * as Type from '@sinclair/typebox'
import { extname } from 'pathe'
import { oneOf } from '../base/schema.ts'
import { plural } from '../base/text.ts'
import { cypherOf, dotOf, withoutLocal } from '../features/curation/export.ts'
import { workspaceToShow } from '../features/curation/library.ts'
import { writeOutput } from '../features/curation/own-files.ts'
import { defineOperation } from './operation.ts'
import { library } from './options.ts'

const WRITERS = { dot: dotOf, cypher: cypherOf }
const CYPHER_EXTENSIONS = ['.cypher', '.cql', '.cyp']

const exportMap = defineOperation({
  name: 'export',
  summary: 'Write the map as DOT, for Graphviz, or as Cypher, for Neo4j',
  example: '--format cypher --out skills.cypher',
  input: Type.Object({
    format: Type.Optional(
      oneOf(['dot', 'cypher'] as const, { description: 'Default: cypher for an --out of that extension, else dot.' }),
    ),
    out: Type.Optional(Type.String({ description: 'Write this file instead of printing.' })),
    library,
  }),

  async run(input, context) {
    const { out, format = CYPHER_EXTENSIONS.includes(extname(out ?? '')) ? 'cypher' : 'dot' } = input
    const map = withoutLocal(await workspaceToShow(context, input.library).graph())
    const text = WRITERS[format](map)
    const path = out === undefined ? undefined : writeOutput(out, text, [context.place.project, input.library ?? '.'])
    return { format, nodes: map.nodes.length, edges: map.edges.length, path, text: path ? undefined : text }
  },

  render: ({ nodes, edges, path, text }) =>
    text ?? `Wrote ${plural(nodes, 'node')} and ${plural(edges, 'edge')} to ${path}`,
})

export const operations = [exportMap]
