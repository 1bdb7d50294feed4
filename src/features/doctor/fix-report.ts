import { colors } from '../../base/terminal.ts'
import { plural } from '../../base/text.ts'
import type { Place } from '../../claude/place.ts'
import type { Caller } from '../../workspace/workspace.ts'
import { libraryOption } from '../../workspace/workspace.ts'
import { tidy } from './screen.ts'

export interface Move {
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

export function movesText(moves: Move[], place: Place): string {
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
