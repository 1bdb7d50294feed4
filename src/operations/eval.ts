import type { Static } from '@sinclair/typebox'
import * as Type from '@sinclair/typebox'
import { dirname } from 'pathe'
import { UserError } from '../base/errors.ts'
import { didYouMean } from '../base/nearest.ts'
import { flag } from '../base/schema.ts'
import { colors, lines, paragraphs } from '../base/terminal.ts'
import type { Entry, Problem } from '../entry/entry.ts'
import { problemLine } from '../features/curation/library.ts'
import { type Cases, readCases } from '../features/eval/case-files.ts'
import { evaluateConversations, renderConversations } from '../features/eval/conversations.ts'
import { evaluateFailures, renderFailures } from '../features/eval/failures.ts'
import { labelResolver } from '../features/eval/labels.ts'
import { missedLimits } from '../features/eval/limits.ts'
import { evaluatePrompts, type PromptReport } from '../features/eval/prompts.ts'
import { type FailedTest, renderOwnTests, renderPrompts, unmatchedText } from '../features/eval/render.ts'
import { isFault, phraseTests, writtenTests } from '../features/eval/trigger-tests.ts'
import { historyCases } from '../features/usage/history.ts'
import { openWorkspace, type Workspace } from '../workspace/workspace.ts'
import { defineOperation } from './operation.ts'
import { library } from './options.ts'
import { sensitivity } from './route.ts'

const limit = (description: string) =>
  Type.Optional(Type.Number({ minimum: 0, maximum: 100, description: `${description} From 0 to 1, or a percentage.` }))

const Input = Type.Object({
  cases: Type.Optional(
    Type.String({
      description:
        "A file of conversations, or of prompt, failure or should_trigger cases (default: those in skills' folders, or else the phrases that skills quote).",
    }),
  ),
  history: flag("Use your own past prompts, from Claude Code's transcripts."),
  export: Type.Optional(
    Type.String({ description: 'With --history: also write the cases, prompts included, to this file.' }),
  ),
  skill: Type.Optional(
    Type.String({ description: 'The skill that a should_trigger file tests, if not in its folder.' }),
  ),
  verbose: flag('Also show baselines, the trade-off curve and the most confused pairs.'),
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
    if (!input.history && input.cases === undefined) return evaluateOwnTests(input, workspace)
    const { type, cases }: Cases =
      input.cases === undefined
        ? { type: 'prompts', cases: await historyCases(context, { export: input.export, workspace }) }
        : casesAt(input.cases, input.skill, (await workspace.compiled()).inventory.entries)
    if (type === 'conversations') {
      const report = await evaluateConversations(cases, dirname(input.cases ?? '.'), workspace, input.sensitivity)
      requireMatched(report, 'turn')
      return { type, ...report, missedLimits: missedLimits(report, input) }
    }
    if (type === 'failures') {
      const report = evaluateFailures(cases, await workspace.index('tool-failure'))
      const missed = missedLimits({ top1: report.condition.rate, silence: report.silence.rate }, input)
      return { type, ...report, missedLimits: missed }
    }
    const report = await evaluatePrompts(cases, workspace, input.sensitivity)
    requireMatched(report, 'case')
    return { type, ...report, missedLimits: missedLimits(report.overall, input), verbose: input.verbose }
  },

  render: (result) =>
    [
      result.type === 'failures'
        ? renderFailures(result)
        : result.type === 'conversations'
          ? renderConversations(result)
          : 'skipped' in result
            ? renderOwn(result)
            : renderPrompts(result, result.verbose),
      ...result.missedLimits.map(colors.red),
    ].join('\n\n'),
  failed: (result) => result.missedLimits.length > 0,
})

function casesAt(file: string, skill: string | undefined, entries: Entry[]): Cases {
  entriesCalled(skill, entries)
  return readCases(file, entries, skill)
}

function entriesCalled(skill: string | undefined, entries: Entry[]): Entry[] {
  if (skill === undefined) return entries
  const keys = labelResolver(entries)(skill)
  if (keys.length > 0) return entries.filter(({ key }) => keys.includes(key))
  const ids = entries.map(({ id }) => id)
  throw new UserError(`There is no skill "${skill}".${didYouMean(skill, ids)}`)
}

interface OwnTestsReport extends PromptReport {
  type: 'prompts'
  source: 'files' | 'phrases'
  /** Wrong suggestions first. */
  failures: FailedTest[]
  skipped: Problem[]
  missedLimits: string[]
  verbose?: boolean
}

async function evaluateOwnTests(input: Static<typeof Input>, workspace: Workspace): Promise<OwnTestsReport> {
  const compiled = await workspace.compiled()
  const skills = entriesCalled(input.skill, compiled.inventory.entries)
  const { tests: written, skipped } = writtenTests(skills)
  const tests = written.length > 0 ? written : phraseTests(skills, compiled)
  const report = await evaluatePrompts(tests, workspace, input.sensitivity)
  const failures = report.cases
    .flatMap((outcome, at): FailedTest[] => {
      const test = tests[at]
      return test && isFault(test, outcome)
        ? [{ skill: test.skill.id, prompt: test.prompt, verdict: outcome.verdict, got: outcome.pick }]
        : []
    })
    .sort((a, b) => Number(!a.got) - Number(!b.got))
  const source = written.length > 0 ? 'files' : 'phrases'
  return {
    type: 'prompts',
    ...report,
    source,
    failures,
    skipped,
    missedLimits: missedLimits(report.overall, input),
    verbose: input.verbose,
  }
}

function renderOwn(report: OwnTestsReport): string {
  return paragraphs(
    lines(...report.skipped.map(problemLine)),
    renderOwnTests(report.failures, report, report.source),
    report.verbose && renderPrompts(report, true),
  )
}

export const operations = [evaluate]

function requireMatched(
  report: Parameters<typeof unmatchedText>[0] & { cases: unknown[] },
  unit: 'case' | 'turn',
): void {
  if (report.leftOut > 0 && report.cases.length === 0)
    throw new UserError(`${unmatchedText(report, unit)} Correct the ids, or name their library with --library.`)
}
