import { groupBy } from '../../../base/collections.ts'
import { colors } from '../../../base/terminal.ts'
import { oneLine } from '../../../base/text.ts'
import type { Guide } from '../../../workspace/workspace.ts'
import type { Audit, Check } from './audit.ts'
import { METRICS_FILE } from './metrics.ts'

/** Empty when all is well, so that a scheduler has nothing to mail. */
export function auditReport({ library, rebuilt, committed, findings }: Audit, { command }: Guide): string {
  const inLibrary = (...args: string[]): string => command(...args, '--library', library)
  const sections: Record<Check, [title: string, next: string]> = {
    build: ['The library does not build', `Correct these, then run: ${command('build', library)}`],
    stale: ['Missing or out of date', `Rebuild them: ${command('audit', library, '--fix')}`],
    drift: ['Forks to look at', `Review them: ${inLibrary('drift', '--diff')}`],
    overlap: ['New overlaps', 'Merge each pair, or declare `extends` or `overlaps-with` between the two.'],
    unroutable: ['No hook can suggest', `See how to mend them: ${inLibrary('doctor')}`],
    regression: ['Worse than at the last audit', `Every run's figures are in ${METRICS_FILE}.`],
  }
  return [
    ...(rebuilt.length > 0 ? [`Rebuilt${committed ? ' and committed' : ''}: ${oneLine(rebuilt.join(', '))}`] : []),
    ...[...groupBy(findings, ({ check }) => check)].map(([check, group]) => {
      const [title, next] = sections[check]
      return [colors.bold(`${title}:`), ...group.map(({ message }) => `  ${oneLine(message)}`), next].join('\n')
    }),
  ].join('\n\n')
}
