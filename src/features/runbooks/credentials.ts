import { basename } from 'pathe'
import { uniqueBy } from '../../base/collections.ts'
import { UserError } from '../../base/errors.ts'
import { lineAt, oneLine } from '../../base/text.ts'
import { isSkillFile } from '../../claude/discovery/entries.ts'
import { stepsSectionOf } from './body.ts'
import type { CredentialMatch } from './credential-rules.ts'
import type { RunbookShelf } from './shelf.ts'
import { ESCAPED_DASHES } from './yaml-edit.ts'

const MOST_NAMED_LINES = 5
const LONGEST_EXCERPT = 60
const FIRST_PART = 32_000

class CredentialError extends UserError {
  readonly code = 'credential'
}

/**
 * Refuses to bring a credential into a runbook that can be shared. One on a line that the file held `before` does not
 * stop another change. The message quotes each line only up to the credential, since it ends up in transcripts.
 */
export async function requireNoCredential(
  { scope }: RunbookShelf,
  name: string,
  content: string | Uint8Array,
  before: string | Uint8Array = '',
): Promise<void> {
  if (scope === 'local') return
  const { credentialsIn } = await import('./credential-rules.ts')
  const text = scannable(content)
  const oldLines = new Set(linesOf(scannable(before)))
  const isAdded = ({ start, end }: CredentialMatch): boolean =>
    linesOf(text.slice(text.lastIndexOf('\n', start) + 1, text.indexOf('\n', end - 1) + 1 || undefined).trimEnd()).some(
      (line) => !oldLines.has(line),
    )
  let matches: CredentialMatch[] = []
  // secretlint's time grows with the square of its findings, so a file full of keys is refused on its first part.
  for (let end = 0; end < text.length && !matches.some(isAdded); ) {
    end = text.indexOf('\n', Math.max(FIRST_PART, end * 4)) + 1 || text.length
    matches = (await credentialsIn(text.slice(0, end))).sort((a, b) => a.start - b.start)
  }
  const added = matches.filter(isAdded).slice(0, MOST_NAMED_LINES)
  if (added.length === 0) return

  const steps = isSkillFile(basename(name)) ? (stepsSectionOf(text)?.steps ?? []) : []
  const places = uniqueBy(added, ({ start }) => lineAt(text, start)).map(({ kind, start }) => {
    const line = lineAt(text, start)
    const step = steps.findIndex((one) => one.start < line && line <= one.end) + 1
    const lineStart = text.lastIndexOf('\n', start) + 1
    const lead = text.slice(lineStart, matches.find((match) => match.start >= lineStart)?.start)
    return `  line ${line}${step ? `, step ${step}` : ''} (${kind}): ${oneLine(lead).slice(-LONGEST_EXCERPT)}…`
  })
  throw new CredentialError(
    [
      `${name} would hold a credential, so nothing was saved.`,
      ...places,
      'Write the name of a variable, such as $API_TOKEN, in its place. Only a runbook with the scope "local" may hold one.',
    ].join('\n'),
  )
}

/** Refuses a parameter or preference that would put a credential into the project's shared settings. */
export async function requireShareable(name: string, value: unknown): Promise<void> {
  const { credentialsIn } = await import('./credential-rules.ts')
  const [match] = await credentialsIn(`"${name}": ${typeof value === 'object' ? JSON.stringify(value) : `"${value}"`}`)
  if (match)
    throw new CredentialError(
      `The value is a credential (${match.kind}) and the project's settings are shared, so nothing was saved. Give the name of a variable, such as $API_TOKEN, or keep it to yourself with the scope "user".`,
    )
}

/** A step is the same line under another number. */
function linesOf(text: string): string[] {
  return text.split('\n').map((line) => line.trim().replace(/^(?:\d+[.)]|[-*+])\s+/, ''))
}

/** Without its NULs, a UTF-16 file shows its ASCII text too. */
function scannable(content: string | Uint8Array): string {
  return Buffer.from(content).toString().replaceAll('\0', '').replaceAll(ESCAPED_DASHES, '---')
}
