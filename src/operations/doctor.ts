import { type Static, Type } from '@sinclair/typebox'
import { resolve } from 'pathe'
import { uniqueBy } from '../base/collections.ts'
import { UserError } from '../base/errors.ts'
import { didYouMean } from '../base/nearest.ts'
import { flag } from '../base/schema.ts'
import { diagnose } from '../features/doctor/diagnose.ts'
import { type FixResult, fix, fixText } from '../features/doctor/fix.ts'
import { probe } from '../features/doctor/probe.ts'
import { type Report, reportText } from '../features/doctor/report.ts'
import { RULES, worstFirst } from '../features/doctor/rules.ts'
import { subjectOf } from '../features/doctor/subject.ts'
import { inMemory, openWorkspace, refresh } from '../workspace/workspace.ts'
import { type Context, defineOperation } from './operation.ts'
import { library } from './options.ts'

const DoctorInput = Type.Object({
  all: flag('Spell out every finding, notes too.'),
  rule: Type.Optional(Type.String({ description: 'Show only the findings of this rule.' })),
  probe: flag('Ask the installed claude what it registered. Starts a short session, with no model call.'),
  initRecord: Type.Optional(Type.String({ description: "Read Claude Code's saved init record instead of asking it." })),
  fix: flag('Flatten nested skills and correct file names, after showing the plan.'),
  yes: flag('With --fix: do not ask.'),
  dryRun: flag('With --fix: only show the plan.'),
  library,
})
type Input = Static<typeof DoctorInput>

const doctor = defineOperation({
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

function checkOptions({ fix, yes, dryRun, probe, initRecord, library, rule }: Input): void {
  const asksHost = probe || initRecord !== undefined
  if (!fix && (yes || dryRun)) throw new UserError('--yes and --dry-run go with --fix. Add it, or leave them out.')
  if (fix && (asksHost || rule))
    throw new UserError('--fix takes no --probe, --init-record or --rule. Run it by itself.')
  if (asksHost && library !== undefined)
    throw new UserError('Claude Code can be asked only about what is installed. Leave out --library.')
  if (rule !== undefined && !Object.hasOwn(RULES, rule))
    throw new UserError(`There is no rule "${rule}".${didYouMean(rule, Object.keys(RULES))}`)
}

async function examine(input: Input, context: Context): Promise<Report> {
  const { all, rule, initRecord } = input
  const probed = input.probe || initRecord !== undefined ? probe(context, initRecord) : undefined
  if (probed) await refresh(context.place, context)
  // The indexes are built in memory, so that doctor sees the state folder as the hooks do and never writes to it.
  const diagnosis = await diagnose(inMemory(openWorkspace(context, input).compiled), context)
  const findings = uniqueBy([...diagnosis.findings, ...(probed?.findings ?? [])], (one) => JSON.stringify(one))
  return {
    ...diagnosis,
    findings: worstFirst(findings.filter((finding) => !rule || finding.rule === rule)),
    probe: probed?.report,
    view: { all, rule, library: input.library && resolve(input.library) },
  }
}

async function repair(input: Input, context: Context): Promise<FixResult> {
  const subject = subjectOf(await openWorkspace(context, input).compiled(), context)
  const approve = async (plan: string): Promise<boolean> => input.yes || context.confirm(`${plan}\n\nGo ahead?`)
  return fix(subject, input.dryRun ? undefined : approve)
}

export const operations = [doctor]
