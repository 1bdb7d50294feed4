import * as Type from '@sinclair/typebox'
import { resolve } from 'pathe'
import { flag } from '../base/schema.ts'
import { table } from '../base/terminal.ts'
import { oneLine } from '../base/text.ts'
import { compileLibrary, hasErrors, problemLine } from '../features/curation/library.ts'
import { noMarkersError, render } from '../features/curation/render.ts'
import { defineOperation } from './operation.ts'
import { ownLibrary } from './options.ts'

const STATUS_WORDS = { current: 'up to date', stale: 'out of date', written: 'written' }

const renderTables = defineOperation({
  name: 'render',
  summary: "Write inventory tables into the marked sections of a library's READMEs",
  example: 'README.md --check',
  input: Type.Object({
    files: Type.Optional(
      Type.Array(Type.String(), {
        description: 'Markdown files (default: the READMEs of the library and its plugins).',
      }),
    ),
    library: ownLibrary,
    check: flag('Write nothing; exit 1 if a table is out of date.'),
  }),
  positional: ['files'],

  run({ files, check, library: named }, { place }) {
    const library = resolve(named ?? place.project)
    const compiled = compileLibrary(library, place.local, { tagsOnly: true })
    if (hasErrors(compiled.problems)) return { library, problems: compiled.problems, files: [] }
    const rendered = render(library, compiled, { files, check })
    if (rendered.length === 0) throw noMarkersError(library)
    return { library, problems: [], files: rendered }
  },

  render({ library, problems, files }, { command }) {
    if (problems.length > 0) return [...problems.map(problemLine), 'Nothing was written. Correct the above.'].join('\n')
    const stale = files.filter(({ status }) => status === 'stale').map(({ file }) => resolve(library, file))
    const next = stale.length > 0 ? `\nRun this and commit: ${command('render', ...stale, '--library', library)}` : ''
    return table(files.map(({ file, status }) => [oneLine(file), STATUS_WORDS[status]])) + next
  },

  failed: ({ problems, files }) => problems.length > 0 || files.some(({ status }) => status === 'stale'),
})

export const operations = [renderTables]
