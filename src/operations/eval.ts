import { type Static, Type } from '@sinclair/typebox'
import { dirname } from 'pathe'
import { UserError } from '../base/errors.ts'
import { didYouMean } from '../base/nearest.ts'
import { flag } from '../base/schema.ts'
import { colors } from '../base/terminal.ts'
import type { Entry } from '../entry/entry.ts'
import { type Cases, casesBesideSkills, readCases } from '../features/eval/case-files.ts'
import { evaluateConversations, renderConversations } from '../features/eval/conversations.ts'
import { evaluateFailures, renderFailures } from '../features/eval/failures.ts'
import { labelResolver } from '../features/eval/labels.ts'
import { missedLimits } from '../features/eval/limits.ts'
import { evaluatePrompts } from '../features/eval/prompts.ts'
import { renderPrompts } from '../features/eval/render.ts'
import { historyCases } from '../features/usage/history.ts'
import { openWorkspace } from '../workspace/workspace.ts'
import { defineOperation } from './operation.ts'
import { library } from './options.ts'
import { sensitivity } from './route.ts'

const limit = (description: string) =>
  Type.Optional(Type.Number({ minimum: 0, maximum: 100, description: `${description} From 0 to 1, or a percentage.` }))

const Input = Type.Object({
  cases: Type.Optional(
    Type.String({
      description:
        "A file of conversations, or of prompt, failure or should_trigger cases (default: those in skills' folders).",
    }),
  ),
  history: flag("Use your own past prompts, from Claude Code's transcripts."),
  export: Type.Optional(
    Type.String({ description: 'With --history: also write the cases, prompts included, to this file.' }),
  ),
  skill: Type.Optional(
    Type.String({ description: 'The skill that a should_trigger file tests, if not in its folder.' }),
  ),
  sensitivity,
  minTop1: limit('Fail if the right suggestion, or the right condition of a failure, is rarer than this.'),
  minRecall: limit("Fail if fewer of the conversations' needs are met than this."),
  minSilence: limit('Fail if silence on the negatives is rarer than this.'),
  minPrecision: limit('Fail if the precision is lower than this.'),
  maxWrong: limit('Fail if a wrong suggestion is more common than this.'),
  library,
})

const evaluate = defineOperation({
  name: 'eval',
  summary: 'Measure how often the hooks are right, wrong and silent on labelled cases',
  example: 'cases.jsonl --library . --min-top1 0.6 --min-silence 0.95',
  input: Input,
  positional: ['cases'],

  async run(input, context) {
    const workspace = openWorkspace(context, input)
    if (input.history ? input.cases !== undefined : input.export !== undefined)
      throw new UserError('Name a file of cases, or pass --history and perhaps --export, but not both.')
    const { type, cases }: Cases = input.history
      ? { type: 'prompts', cases: await historyCases(context, { export: input.export, workspace }) }
      : casesOf(input, (await workspace.compiled()).inventory.entries)
    if (type === 'conversations') {
      const report = await evaluateConversations(cases, dirname(input.cases ?? '.'), workspace, input.sensitivity)
      return { type, ...report, missedLimits: missedLimits(report, input) }
    }
    if (type === 'failures') {
      const report = evaluateFailures(cases, await workspace.index('tool-failure'))
      const missed = missedLimits({ top1: report.condition.rate, silence: report.silence.rate }, input)
      return { type, ...report, missedLimits: missed }
    }
    const report = await evaluatePrompts(cases, workspace, input.sensitivity)
    return { type, ...report, missedLimits: missedLimits(report.overall, input) }
  },

  render: (result) =>
    [
      result.type === 'failures'
        ? renderFailures(result)
        : result.type === 'conversations'
          ? renderConversations(result)
          : renderPrompts(result),
      ...result.missedLimits.map(colors.red),
    ].join('\n\n'),
  failed: (result) => result.missedLimits.length > 0,
})

function casesOf({ cases: file, skill }: Static<typeof Input>, entries: Entry[]): Cases {
  const keys = skill === undefined ? undefined : labelResolver(entries)(skill)
  if (keys?.length === 0)
    throw new UserError(
      `There is no skill "${skill}".${didYouMean(
        skill ?? '',
        entries.map(({ id }) => id),
      )}`,
    )
  if (file !== undefined) return readCases(file, entries, skill)
  const cases = casesBesideSkills(entries.filter(({ key }) => keys?.includes(key) ?? true))
  if (cases.length === 0) throw new UserError("No skill's folder holds should_trigger cases. Name a file of cases.")
  return { type: 'prompts', cases }
}

export const operations = [evaluate]
