import { Type } from '@sinclair/typebox'
import { resolve } from 'pathe'
import { flag } from '../base/schema.ts'
import { build, buildReport } from '../features/curation/build.ts'
import { compileLibrary } from '../features/curation/library.ts'
import { defineOperation } from './operation.ts'
import { ownLibrary } from './options.ts'

const buildLibrary = defineOperation({
  name: 'build',
  summary: 'Compile a library (a marketplace, a plugin or a .claude folder) into its indexes/',
  example: './my-marketplace --check',
  input: Type.Object({
    dir: ownLibrary,
    check: flag('Write nothing; exit 1 if the files are out of date.'),
  }),
  positional: ['dir'],
  run({ dir, check }, { place }) {
    const library = resolve(dir ?? place.project)
    return build(library, compileLibrary(library, place.local), { check })
  },
  render: (result, { command }) => buildReport(result, command('build', result.library)),
  failed: ({ status }) => status === 'failed' || status === 'stale',
})

export const operations = [buildLibrary]
