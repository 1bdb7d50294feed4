import * as Type from '@sinclair/typebox'
import { UserError } from '../base/errors.ts'
import { flag, oneOf } from '../base/schema.ts'
import { colors, table } from '../base/terminal.ts'
import { ENTRY_KINDS } from '../index/card.ts'
import { SEARCH_MINIMUM, search } from '../suggest/prompt/search.ts'
import { openWorkspace, repoStacks } from '../workspace/workspace.ts'
import { defineOperation } from './operation.ts'
import { library } from './options.ts'

const LIMITS = { precise: 5, broad: 15 }

const searchEntries = defineOperation({
  name: 'search',
  summary: 'Find the skills, commands and agents that fit a task',
  example: '"slow postgres query"',
  input: Type.Object({
    query: Type.String({ description: 'A few words, or the whole task.' }),
    broad: flag('Also list loosely related entries, as at the start of a task.'),
    limit: Type.Optional(
      Type.Integer({
        minimum: 1,
        maximum: 100,
        description: `The most results (default ${LIMITS.precise}, or ${LIMITS.broad} if broad).`,
      }),
    ),
    minScore: Type.Optional(
      Type.Number({
        minimum: 0,
        maximum: 1,
        description: `The lowest score (default ${SEARCH_MINIMUM.precise}, or ${SEARCH_MINIMUM.broad} if broad).`,
      }),
    ),
    kind: Type.Optional(oneOf(ENTRY_KINDS, { description: 'Only this kind.' })),
    library,
  }),
  positional: ['query'],

  async run(input, context) {
    const mode = input.broad ? 'broad' : 'precise'
    const { query, limit = LIMITS[mode], minScore = SEARCH_MINIMUM[mode] } = input
    if (!query.trim()) throw new UserError('The query is blank. Give a few words to search for.')
    const workspace = openWorkspace(context, input)
    const hits = search(query, await workspace.index('prompt-submit'), {
      stacks: await repoStacks(workspace, context, input.library),
      minimum: minScore,
      limit,
      accepts: (card) => card.kind === (input.kind ?? card.kind),
    })
    const results = hits.map(({ card: { id, kind, access, gloss }, score, signals }) => ({
      id,
      kind,
      access,
      gloss,
      score,
      signals,
    }))
    return { mode, minScore, results }
  },

  render({ mode, minScore, results }) {
    if (results.length === 0)
      return `Nothing scores ${minScore} or more. Try other words${mode === 'precise' ? ', or --broad' : ''}.`
    return table(results.map(({ score, id, kind, gloss }) => [score.toFixed(2), id, kind, colors.dim(gloss)]))
  },
})

export const operations = [searchEntries]
