import { join } from 'pathe'
import { andMore, colors, lines } from '../../../base/terminal.ts'
import { oneLine, plural } from '../../../base/text.ts'
import type { Problem } from '../../../entry/entry.ts'
import type { Caller } from '../../../workspace/workspace.ts'
import { problemLine } from '../library.ts'
import type { ChangeCheck } from './check.ts'

const MOST_SHOWN = 50
const SHORT_COMMIT = 7

export function checkReport(result: ChangeCheck, { env, command }: Caller): string {
  const { ok, folder, base, entries, changed, triggerTests, findings, old } = result
  const shown = findings.slice(0, MOST_SHOWN).map((finding) => ({ ...finding, path: join(folder, finding.path) }))
  const errors = findings.filter(({ severity }) => severity === 'error').length
  const verdict = ok ? colors.green('Passed') : colors.red(`Failed with ${plural(errors, 'new error')}`)
  const counts = [
    old.files > 0 && `${plural(old.files, 'finding')} in files (${command('doctor', '--library', result.library)})`,
    old.duplicates > 0 && plural(old.duplicates, 'duplicate'),
    old.triggerTests > 0 && plural(old.triggerTests, 'failing trigger test'),
  ].filter(Boolean)
  return lines(
    ...shown.map(env.GITHUB_ACTIONS === 'true' ? annotation : problemLine),
    ...andMore(findings.length - shown.length),
    `${verdict}: ${changed} of ${plural(entries, 'entry', 'entries')} changed since ${base.slice(0, SHORT_COMMIT)}, and ${plural(triggerTests, 'trigger test')} ran.`,
    counts.length > 0 && colors.dim(`Already on the base: ${counts.join(', ')}.`),
  )
}

/** A workflow command of GitHub Actions. It stays on one line, so that a skill's text cannot start another. */
function annotation({ rule, severity, path, line = 1, message }: Problem): string {
  const escaped = (text: string, special: RegExp): string => oneLine(text).replace(special, encodeURIComponent)
  // The log shows only the message, so that names the file too.
  return `::${severity} file=${escaped(path, /[%:,]/g)},line=${line},title=skill-graph ${rule}::${escaped(`${path}: ${message}`, /%/g)}`
}
