import { rmdirSync } from 'node:fs'
import { basename, dirname, join } from 'pathe'
import { messageOf, UserError } from '../../base/errors.ts'
import { isInside } from '../../base/paths.ts'
import { isTaken, nodeFiles } from '../../base/read.ts'
import { rename } from '../../base/write.ts'
import { SKILL_FILE } from '../../claude/discovery/entries.ts'
import { guarded } from './dependents.ts'
import type { FixResult, Move } from './fix-report.ts'
import { movesText } from './fix-report.ts'
import { planRepairs, type Repair } from './repair-plan.ts'
import { childrenOf } from './strays.ts'
import type { Subject } from './subject.ts'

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
  if (isInside(folder, root) || childrenOf(nodeFiles, folder).length > 0) return
  rmdirSync(folder)
  removeEmptied(dirname(folder), root)
}
