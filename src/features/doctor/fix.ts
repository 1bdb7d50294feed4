import { rmdirSync } from 'node:fs'
import { basename, dirname, join } from 'pathe'
import { messageOf, UserError } from '../../base/errors.ts'
import { isInside } from '../../base/paths.ts'
import { isTaken } from '../../base/read.ts'
import { colors } from '../../base/terminal.ts'
import { plural } from '../../base/text.ts'
import { rename } from '../../base/write.ts'
import { SKILL_FILE } from '../../claude/discovery/entries.ts'
import type { Place } from '../../claude/place.ts'
import type { Caller } from '../../workspace/workspace.ts'
import { libraryOption } from '../../workspace/workspace.ts'
import { guarded } from './dependents.ts'
import { planRepairs, type Repair } from './repair-plan.ts'
import { tidy } from './screen.ts'
import { childrenOf } from './strays.ts'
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
  const repairs = guarded(
    planRepairs(subject).filter(({ isParked }) => !isParked),
    subject,
  )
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

/**
 * Returns why it failed, if it did. Every step is one rename, after which the skill is whole and either loads or is
 * found again by the next run. So an interrupted repair needs no journal.
 */
function carryOut({ root, file, target, isNested }: Repair): string | undefined {
  try {
    const home = dirname(target)
    let folder = dirname(file)
    if (basename(file) !== SKILL_FILE) move(file, join(folder, SKILL_FILE))
    if (!isNested) return undefined
    if (dirname(folder) === home) {
      const aside = `${home}.outer`
      move(home, aside)
      folder = join(aside, basename(folder))
    }
    move(folder, home)
    removeEmptied(dirname(folder), root.path)
    return undefined
  } catch (error) {
    return `It could not be moved: ${messageOf(error)}. Check the folder's permissions and run this again.`
  }
}

function move(from: string, to: string): void {
  if (isTaken(to)) throw new UserError(`${to} exists`)
  rename(from, to)
}

function removeEmptied(folder: string, root: string): void {
  if (isInside(folder, root) || childrenOf(folder).length > 0) return
  rmdirSync(folder)
  removeEmptied(dirname(folder), root)
}
