import { percent } from '../../../base/numbers.ts'
import { colors, paragraphs } from '../../../base/terminal.ts'
import { oneLine, plural } from '../../../base/text.ts'
import type { GateResult } from './gate.ts'
import type { Lookalike, Reason } from './verdict.ts'

/** A skill may have been copied many times, and the closest copies say enough. */
const MOST_DUPLICATES = 5

const FINDINGS: Record<Reason, (match: Lookalike) => string> = {
  'copied-text': ({ measures }) => `${percent(Math.max(measures.copied, measures.verbatim))} of its text is also there`,
  'contains-it': ({ measures }) => `it holds ${percent(measures.swallowed)} of that text`,
  'same-description': ({ measures }) => `the descriptions share ${percent(measures.description)} of their words`,
  reworded: ({ measures }) => `the texts cover the same ground (${percent(measures.subject)} alike)`,
  'same-job': ({ measures }) => `both ask for the same requests (${percent(measures.job)} alike)`,
}

export function gateReport({ candidates, compared }: GateResult): string {
  const told = candidates.filter(({ matches, warnings }) => matches.length + warnings.length > 0)
  const held = candidates.filter((candidate) => candidate.held).length
  const against = `against ${plural(compared, 'other entry', 'other entries')}`
  return paragraphs(
    ...(candidates.length === 1 ? candidates : told).map(candidateText),
    `Checked ${plural(candidates.length, 'candidate')} ${against}: ${held || 'none'} held.`,
    compared === 0 && 'There was nothing to compare with. Name a library with --library <dir>.',
  )
}

function candidateText({ id, path, held, matches, warnings }: GateResult['candidates'][number]): string {
  const duplicates = matches.filter(({ level }) => level === 'duplicate')
  const untold = duplicates.length - MOST_DUPLICATES
  const lines = [
    ...warnings.map((warning) => `Warning: ${warning}`),
    ...duplicates.slice(0, MOST_DUPLICATES).flatMap(matchLines),
    ...(untold > 0 ? [`And ${plural(untold, 'more duplicate')}; --json lists all.`] : []),
    ...matches.filter(({ level }) => level !== 'duplicate').flatMap(matchLines),
    ...duplicates.slice(0, 1).flatMap(advice),
  ]
  const heading = `${held ? colors.red('Held') : colors.green('Passed')}: ${oneLine(id)} ${colors.dim(oneLine(path))}`
  return [heading, ...lines.map((line) => `${line.startsWith(' ') ? '    ' : '  '}${oneLine(line)}`)].join('\n')
}

export function likenessOf(match: Lookalike): string {
  const { reason, words, measures } = match
  if (reason) return FINDINGS[reason](match)
  return words.length > 0 ? `both speak of ${words.join(', ')}` : `the texts are ${percent(measures.subject)} alike`
}

function matchLines(match: Lookalike): string[] {
  const { id, kind, path, level, declared, passage } = match
  const name = `${id} (${kind})`
  if (level === 'overlap') return [`Overlaps with ${name}: ${likenessOf(match)}.`]

  const finding = likenessOf(match)
  const kin = declared?.by === 'entry' ? `${name} ${declared.kinship} it` : `it ${declared?.kinship} ${name}`
  return [
    declared ? `Note for the reviewer: ${kin}, and ${finding}.` : `Duplicates ${name}: ${finding}.`,
    ` ${path}`,
    ...(passage ? [` Line ${passage.line} here is line ${passage.otherLine} there: "${passage.text}"`] : []),
    ...(declared?.kinship === 'extends' ? [' Check that the extension says only what its base does not.'] : []),
  ]
}

export function advice({ id, key }: Lookalike): string[] {
  return [
    `Improve ${id} instead. If this one builds on it, say so in its frontmatter:`,
    ` metadata: { skill-graph: { extends: [${JSON.stringify(key)}] } }`,
  ]
}
