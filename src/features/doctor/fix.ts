import { basename, dirname } from 'pathe'
import { colors } from '../../base/terminal.ts'
import { plural } from '../../base/text.ts'
import type { Place } from '../../claude/place.ts'
import type { Caller } from '../../workspace/workspace.ts'
import { libraryOption } from '../../workspace/workspace.ts'
import { carryOut } from './repair.ts'
import { planRepairs, type Repair } from './repair-plan.ts'
import { tidy } from './screen.ts'
import type { Subject } from './subject.ts'

interface Move {
  from: string
  to: string
  status: 'planned' | 'done' | 'left'
  /** Why it was left, and what to do instead. */
  reason?: string
}

export interface FixResult {
  repairs: Move[]
  isDryRun: boolean
  library?: string
}

/** Carries the plan out if `approve` says yes to it. Without `approve` it is a dry run. */
export async function fix(subject: Subject, approve?: (plan: string) => Promise<boolean>): Promise<FixResult> {
  const repairs = planRepairs(subject).filter(({ isParked }) => !isParked)
  const plan = repairs.map((repair) => moveOf(repair, repair.obstacle, 'planned'))
  const isApproved =
    plan.some(({ status }) => status === 'planned') && (await approve?.(movesText(plan, subject.place)))
  const outcome = isApproved ? repairs.map((one) => moveOf(one, one.obstacle ?? carryOut(one), 'done')) : plan
  return { repairs: outcome, isDryRun: !approve, library: subject.compiled.library }
}

function moveOf({ file, target, isNested }: Repair, reason: string | undefined, status: Move['status']): Move {
  const movesFolderOnly = isNested && basename(file) === basename(target)
  const [from, to] = movesFolderOnly ? [dirname(file), dirname(target)] : [file, target]
  return { from, to, status: reason ? 'left' : status, reason }
}

function movesText(moves: Move[], place: Place): string {
  const section = (status: Move['status'], heading: string): string[] => {
    const lines = moves
      .filter((move) => move.status === status)
      .map(({ from, to, reason }) => `  ${tidy(from, place)}${reason ? '\n    ' : ' -> '}${tidy(reason ?? to, place)}`)
    return lines.length > 0 ? [[colors.bold(`${heading} ${plural(lines.length, 'skill')}:`), ...lines].join('\n')] : []
  }
  return [
    ...section('planned', 'The plan moves'),
    ...section('done', 'Repaired'),
    ...section('left', 'Cannot repair'),
  ].join('\n\n')
}

export function fixText({ repairs, library }: FixResult, { place, command }: Caller): string {
  const has = (status: Move['status']): boolean => repairs.some((move) => move.status === status)
  const doctor = (...args: string[]): string => command('doctor', ...args, ...libraryOption(library))
  if (repairs.length === 0) return `There is nothing that --fix can repair. \`${doctor()}\` shows all findings.`
  return [
    movesText(repairs, place),
    ...(has('planned') ? [`Nothing was changed. To carry the plan out, run \`${doctor('--fix', '--yes')}\`.`] : []),
    ...(has('done') && !library ? ['They load in the next session, or after /reload-skills.'] : []),
  ].join('\n\n')
}
