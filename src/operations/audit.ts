import * as Type from '@sinclair/typebox'
import { resolve } from 'pathe'
import { flag } from '../base/schema.ts'
import { audit, auditReport } from '../features/curation/audit/audit.ts'
import { defineOperation } from './operation.ts'
import { ownLibrary } from './options.ts'

const auditLibrary = defineOperation({
  name: 'audit',
  summary: "Run a library's scheduled checks and log its metrics; silent when all is well",
  example: '--fix --cases evals/prompts.jsonl',
  input: Type.Object({
    dir: ownLibrary,
    fix: flag('Rebuild stale indexes and README tables.'),
    commit: flag('Rebuild them, and if that changed anything, commit it and stop.'),
    offline: flag('Leave out drift, which fetches upstreams.'),
    cases: Type.Optional(
      Type.Array(Type.String(), { description: "A file of eval cases (default: those in skills' folders)." }),
    ),
  }),
  positional: ['dir'],
  run: (input, context) => audit(resolve(input.dir ?? context.place.project), input, context),
  render: auditReport,
  failed: ({ findings }) => findings.length > 0,
})

export const operations = [auditLibrary]
