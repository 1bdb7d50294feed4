import * as Type from '@sinclair/typebox'
import { join, resolve } from 'pathe'
import { statOf } from '../base/read.ts'
import { colors, table } from '../base/terminal.ts'
import { oneLine, shorten } from '../base/text.ts'
import { allQueries, asksUnroutable, queryNamed, type Row, runQuery } from '../features/curation/query.ts'
import { SETTINGS_FILE, userSettingsFile } from '../state/files.ts'
import { openWorkspace, type Workspace } from '../workspace/workspace.ts'
import { defineOperation } from './operation.ts'
import { library } from './options.ts'

const EVIDENCE_WIDTH = 70

type QueryAnswer =
  | { queries: { name: string; description: string }[] }
  | { query: string; subject?: string; rows: Row[]; unaskedLibrary?: string }

export const query = defineOperation({
  name: 'query',
  summary: 'Ask the graph a named question; with no name, list the questions',
  example: 'what-extends backend:django-patterns',
  input: Type.Object({
    name: Type.Optional(Type.String({ description: 'The query, such as what-remediates or what-depends-on.' })),
    subject: Type.Optional(Type.String({ description: 'The id or slug to ask about (default: all of them).' })),
    library,
  }),
  positional: ['name', 'subject'],

  async run(input, context): Promise<QueryAnswer> {
    const { name, subject } = input
    const { place } = context
    const settingsFiles = [userSettingsFile(place), resolve(input.library ?? place.settingsFolder, SETTINGS_FILE)]
    if (name === undefined) {
      const queries = [...(await allQueries(settingsFiles))]
      return { queries: queries.map(([known, { description }]) => ({ name: known, description })) }
    }
    const asked = await queryNamed(name, settingsFiles)
    const workspace = openWorkspace(context, input)
    if (
      input.library !== undefined &&
      (await workspace.compiled()).problems.some(({ severity }) => severity === 'error')
    )
      context.progress(
        `The library has errors, so the answer may lack rows. See them: ${context.command('build', input.library, '--check')}`,
      )
    const unroutable = asksUnroutable(asked) ? await unroutableIn(workspace) : undefined
    const rows = runQuery(await workspace.graph(), asked, { subject, unroutable })
    const isUnasked = rows.length === 0 && input.library === undefined && statOf(join(place.project, '.claude-plugin'))
    return { query: name, subject, rows, unaskedLibrary: isUnasked ? place.project : undefined }
  },

  render(answer, { command }) {
    if ('queries' in answer)
      return table(answer.queries.map(({ name, description }) => [name, description].map(oneLine)))
    if (answer.unaskedLibrary) {
      const again = command(
        'query',
        answer.query,
        ...(answer.subject ? [answer.subject] : []),
        '--library',
        answer.unaskedLibrary,
      )
      return `Nothing found in what is installed. To ask about the library in this project: ${again}`
    }
    if (answer.rows.length === 0) return 'Nothing found.'
    return table(answer.rows.map((row) => cellsOf(row, answer.subject === undefined)))
  },
})

/** The stored map lacks the text that decides whether an entry is routable, so this needs a compile. */
async function unroutableIn(workspace: Workspace): Promise<Map<string, string>> {
  const { unroutableEntries } = await import('../features/doctor/routing.ts')
  return new Map(unroutableEntries(await workspace.compiled()).map(({ entry, message }) => [entry.key, message]))
}

function cellsOf({ start, id, kind, depth, edge, reason = '' }: Row, showsStart: boolean): string[] {
  if (!edge) return [oneLine(id), kind, oneLine(reason)]
  const facts = [
    `${edge.type}, ${edge.origin}`,
    depth > 1 && `${depth} edges away`,
    edge.weight !== undefined && `weight ${edge.weight}`,
    edge.sessions !== undefined && `${edge.sessions} sessions`,
    edge.evidence && `"${shorten(oneLine(edge.evidence), EVIDENCE_WIDTH)}"`,
  ]
  return [...(showsStart ? [oneLine(start ?? '')] : []), oneLine(id), colors.dim(facts.filter(Boolean).join(', '))]
}

export const operations = [query]
