import { rmdirSync } from 'node:fs'
import { basename, dirname, join } from 'pathe'
import { messageOf, UserError } from '../../base/errors.ts'
import { isInside } from '../../base/paths.ts'
import { isTaken } from '../../base/read.ts'
import { rename } from '../../base/write.ts'
import { SKILL_FILE } from '../../claude/discovery/entries.ts'
import { childrenOf } from './folders.ts'
import type { Repair } from './repair-plan.ts'

/**
 * Every step is one rename within the skills folder, and after each the skill is whole and either loads or is
 * still a stray that the next run finds. So there is no journal to keep. Returns why it failed, if it did.
 */
export function carryOut({ root, file, target, isNested }: Repair): string | undefined {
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
