import * as Type from '@sinclair/typebox'
import { resolve } from 'pathe'
import { flag } from '../base/schema.ts'
import { build, buildReport } from '../features/curation/build.ts'
import { loadProblems } from '../features/curation/findings.ts'
import { compileLibrary } from '../features/curation/library.ts'
import { defineOperation } from './operation.ts'
import { ownLibrary } from './options.ts'

const buildLibrary = defineOperation({
  name: 'build',
  summary: 'Compile a library (a marketplace, a plugin or a .claude folder) into indexes/map.json',
  example: './my-marketplace --check',
  input: Type.Object({
    dir: ownLibrary,
    check: flag('Write nothing; exit 1 if the files are out of date, or an entry will not load.'),
    indexes: flag("Also write the hooks' four index files, which are binary and do not merge."),
  }),
  positional: ['dir'],
  run({ dir, check, indexes }, context) {
    const library = resolve(dir ?? context.place.project)
    const compiled = compileLibrary(library, context.place.local)
    return {
      ...build(library, compiled, { check, indexes, unloaded: loadProblems(library, compiled, context) }),
      indexes,
    }
  },
  render: (result, { command }) =>
    buildReport(result, command('build', result.library, ...(result.indexes ? ['--indexes'] : []))),
  failed: ({ status }) => status === 'failed' || status === 'stale',
})

export const operations = [buildLibrary]
