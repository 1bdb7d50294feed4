import { nodeFiles } from '../base/read.ts'
import { fix } from '../features/doctor/fix.ts'
import { subjectOf } from '../features/doctor/subject.ts'
import { openWorkspace } from '../workspace/workspace.ts'
import { doctorWith } from './doctor.ts'

const doctor = doctorWith(async (input, context) => {
  const subject = subjectOf(nodeFiles, await openWorkspace(context, input).compiled(), context)
  const approve = async (plan: string): Promise<boolean> => input.yes || context.confirm(`${plan}\n\nGo ahead?`)
  return fix(subject, input.dryRun ? undefined : approve)
})

export const operations = [doctor]
