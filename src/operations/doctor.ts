import type { Static } from '@sinclair/typebox'
import * as Type from '@sinclair/typebox'
import { resolve } from 'pathe'
import { UserError } from '../base/errors.ts'
import { didYouMean } from '../base/nearest.ts'
import { flag } from '../base/schema.ts'
import { diagnose } from '../features/doctor/diagnose.ts'
import { type FixResult, fixText } from '../features/doctor/fix-report.ts'
import { consult, NO_TESTIMONY, probe } from '../features/doctor/probe.ts'
import { type Report, reportText } from '../features/doctor/report.ts'
import { RULES } from '../features/doctor/rules.ts'
import { refreshIn } from '../workspace/refresh.ts'
import { inMemory, openWorkspace } from '../workspace/workspace.ts'
import type { Operation } from './operation.ts'
import { type Context, defineOperation } from './operation.ts'
import { library } from './options.ts'

const DoctorInput = Type.Object({
  all: flag('Spell out every finding, notes too.'),
  rule: Type.Optional(Type.String({ description: 'Show only the findings of this rule.' })),
  probe: flag(
    'Also compare all that the installed claude registered with the disk, and learn the size of its listing.',
  ),
  initRecord: Type.Optional(Type.String({ description: "Read Claude Code's saved init record instead of asking it." })),
  fix: flag('Flatten nested skills and correct file names, after showing the plan.'),
  yes: flag('With --fix: do not ask.'),
  dryRun: flag('With --fix: only show the plan.'),
  library,
})
type DoctorOptions = Static<typeof DoctorInput>

/** Moving folders takes Node, so the front supplies that part. */
export type Repairer = (input: DoctorOptions, context: Context) => Promise<FixResult>

export const doctorWith = (repair: Repairer): Operation<typeof DoctorInput, Report | FixResult> =>
  defineOperation({
    name: 'doctor',
    summary: 'Say what Claude Code really loads, why the rest does not load, and how to fix it',
    example: '--fix --dry-run',
    input: DoctorInput,
    run(input, context): Promise<Report | FixResult> {
      checkOptions(input)
      return input.fix ? repair(input, context) : examine(input, context)
    },
    render: (result, context) => ('repairs' in result ? fixText(result, context) : reportText(result, context)),
    failed: (result) =>
      'repairs' in result
        ? result.repairs.some(({ status }) => status !== (result.isDryRun ? 'planned' : 'done'))
        : result.findings.some(({ severity }) => severity !== 'note' || result.view.rule),
  })

function checkOptions({ fix, yes, dryRun, probe, initRecord, library, rule }: DoctorOptions): void {
  const asksHost = probe || initRecord !== undefined
  if (!fix && (yes || dryRun)) throw new UserError('--yes and --dry-run go with --fix. Add it, or leave them out.')
  if (fix && (asksHost || rule))
    throw new UserError('--fix takes no --probe, --init-record or --rule. Run it by itself.')
  if (asksHost && library !== undefined)
    throw new UserError('Claude Code can be asked only about what is installed. Leave out --library.')
  const rules = Object.keys(RULES)
  if (rule !== undefined && !rules.includes(rule))
    throw new UserError(
      `There is no rule "${rule}".${didYouMean(rule, rules)}\nThe rules are: ${rules.toSorted().join(', ')}.`,
    )
}

async function examine(input: DoctorOptions, context: Context): Promise<Report> {
  const { all, rule, initRecord } = input
  const isProbe = input.probe || initRecord !== undefined
  const testimony = await (isProbe
    ? probe(context, initRecord)
    : input.library === undefined
      ? consult(context)
      : NO_TESTIMONY)
  if (isProbe) await refreshIn(context.system, context.place, context)
  // The indexes are built in memory, so that doctor sees the state folder as the hooks do and never writes to it.
  const diagnosis = await diagnose(inMemory(openWorkspace(context, input).compiled, context.system), context, testimony)
  return {
    ...diagnosis,
    findings: diagnosis.findings.filter((finding) => !rule || finding.rule === rule),
    probe: isProbe ? testimony.report : undefined,
    host: testimony.report && { version: testimony.report.version, coversProject: testimony.report.coversProject },
    view: { all, rule, library: input.library && resolve(input.library) },
  }
}
