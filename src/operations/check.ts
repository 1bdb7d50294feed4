import * as Type from '@sinclair/typebox'
import { checkChange } from '../features/curation/check/check.ts'
import { checkReport } from '../features/curation/check/report.ts'
import { defineOperation } from './operation.ts'
import { ownLibrary } from './options.ts'

const check = defineOperation({
  name: 'check',
  summary: 'Check a pull request to a library; exit 1 only for what the change introduces',
  example: '--base origin/main',
  input: Type.Object({
    dir: ownLibrary,
    base: Type.String({ description: 'The branch, tag or commit that the change is to join.' }),
  }),
  positional: ['dir'],
  run: ({ dir, base }, context) => checkChange(dir ?? context.place.project, base, context),
  render: checkReport,
  failed: ({ ok }) => !ok,
})

export const operations = [check]
