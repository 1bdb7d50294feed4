import { andMore } from '../../../base/terminal.ts'
import { oneLine, plural } from '../../../base/text.ts'
import { problemLine } from '../problems.ts'
import type { Build } from './build.ts'
import type { Change } from './changes.ts'
import { BUILD_FOLDER } from './files.ts'

const MOST_CHANGES_SHOWN = 20

/** `rebuild` is the command line that brings the files up to date. */
export function buildReport(build: Build, rebuild: string): string {
  return [...build.problems.map(problemLine), ...outcome(build, rebuild)].join('\n')
}

function outcome({ status, entries, edges, problems, files, changes }: Build, rebuild: string): string[] {
  const size = `${plural(entries, 'entry', 'entries')}, ${plural(edges, 'edge')}`
  const errors = plural(problems.filter(({ severity }) => severity === 'error').length, 'error')
  return {
    failed: [`${errors}; nothing was written. Correct the above and run: ${rebuild}`],
    current: [`${BUILD_FOLDER}/ is up to date: ${size}.`],
    written: [`Built ${BUILD_FOLDER}/: ${size}.`, ...changeLines(changes)],
    stale: [`Missing or out of date: ${files.join(', ')}`, ...changeLines(changes), `Run this and commit: ${rebuild}`],
  }[status]
}

function changeLines(changes: Change[]): string[] {
  return [
    ...changes
      .slice(0, MOST_CHANGES_SHOWN)
      .map(
        ({ change, subject, fields }) =>
          `  ${oneLine(`${change} ${subject}${fields ? ` (${fields.join(', ')})` : ''}`)}`,
      ),
    ...andMore(changes.length - MOST_CHANGES_SHOWN),
  ]
}
