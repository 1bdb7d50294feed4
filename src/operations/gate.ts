import * as Type from '@sinclair/typebox'
import { resolve } from 'pathe'
import { gate } from '../features/curation/gate/gate.ts'
import { gateReport } from '../features/curation/gate/report.ts'
import { defineOperation } from './operation.ts'

const gateCandidates = defineOperation({
  name: 'gate',
  summary: 'Check a new skill against the library and everything installed; exit 1 if it duplicates an entry',
  example: './drafts/slow-queries',
  input: Type.Object({
    paths: Type.Array(Type.String(), {
      description: "A skill's folder or SKILL.md, a command's or agent's file, or a folder of skills.",
    }),
    library: Type.Optional(Type.String({ description: 'The library that it is to join (default: the project).' })),
  }),
  positional: ['paths'],
  run: ({ paths, library }, context) =>
    gate(
      paths.map((path) => resolve(path)),
      resolve(library ?? context.place.project),
      context.place,
    ),
  render: gateReport,
  failed: ({ held }) => held,
})

export const operations = [gateCandidates]
