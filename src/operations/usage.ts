import * as Type from '@sinclair/typebox'
import { UserError } from '../base/errors.ts'
import { MEGABYTE } from '../base/files.ts'
import { sum } from '../base/numbers.ts'
import { nodeFiles } from '../base/read.ts'
import { flag } from '../base/schema.ts'
import { lines, paragraphs } from '../base/terminal.ts'
import { oneLine, plural } from '../base/text.ts'
import { dayOf } from '../base/time.ts'
import { archive, type Moved, restore } from '../features/usage/archive.ts'
import { cohortsOf, readLogs, summaryOf } from '../features/usage/cohorts.ts'
import { erase } from '../features/usage/erase.ts'
import { archiveFolder } from '../features/usage/files.ts'
import { type Mined, mine } from '../features/usage/mine.ts'
import { headedTable, listing, usesSection } from '../features/usage/stats-text.ts'
import { logsFolder } from '../state/files.ts'
import { defineOperation } from './operation.ts'

const mineTranscripts = defineOperation({
  name: 'mine',
  summary: "Learn from Claude Code's transcripts which skills you use, and in what order",
  example: '--full',
  input: Type.Object({
    full: flag('Also read the transcripts that have not changed.'),
  }),
  run: (input, context) => mine(context, input),

  render(mined, { command }) {
    const { folder, sessions, read, entries, edges } = mined
    const reading =
      sessions === 0
        ? `No transcripts in ${folder}. If Claude Code keeps them elsewhere, set CLAUDE_CONFIG_DIR.`
        : `Read ${read.sessions} of ${plural(sessions, 'session')} (${(read.bytes / MEGABYTE).toFixed(1)} MB)${read.sessions < sessions ? '; the rest have not changed' : ''}.`
    const uses = plural(sum(entries.map((entry) => entry.uses)), 'use')
    const known = `Known so far: ${uses} of ${plural(entries.length, 'entry', 'entries')}, and ${plural(edges.length, 'edge')}.`
    return paragraphs(
      lines(reading, skippedText(mined), known),
      usesSection('Most used', entries),
      headedTable(
        'Mined edges',
        ['edge', 'sessions', 'lift'],
        edges.map((edge) => [`${edge.from} ${edge.type} ${edge.to}`, edge.sessions, edge.lift]),
      ),
      `Next: ${command('stats')}`,
    )
  },
})

function skippedText({ skipped }: Mined): string {
  const counts: [number, string][] = [
    [skipped.brokenLines, 'broken line'],
    [skipped.unknownRecords, 'unknown record'],
    [skipped.oversizedLines, 'oversized line'],
    [skipped.unreadableFiles, 'unreadable file'],
  ]
  const parts = counts.filter(([count]) => count > 0).map(([count, what]) => plural(count, what))
  return parts.length > 0 ? `Skipped ${parts.join(', ')}.` : ''
}

const named = Type.Object({ name: Type.String({ description: 'A cohort, or a session id.' }) })

const movedText = ({ records, sessions }: Moved): string =>
  `${plural(records, 'record')} of ${plural(sessions, 'session')}`

const listCohorts = defineOperation({
  name: 'usage cohorts',
  summary: 'List the measurement runs (SKILL_GRAPH_COHORT), and the sessions that belong to none',
  example: '--archived',
  input: Type.Object({ archived: flag('List the archived ones instead.') }),
  run: ({ archived }, { place }) =>
    cohortsOf(readLogs(nodeFiles, archived ? archiveFolder(place) : logsFolder(place)))
      .map(summaryOf)
      .sort((a, b) => Number(a.kind === 'session') - Number(b.kind === 'session') || b.lastAt - a.lastAt),
  render(cohorts) {
    const rows = cohorts.map((own) => [
      own.name,
      own.kind,
      own.sessions,
      own.records,
      dayOf(own.firstAt),
      dayOf(own.lastAt),
    ])
    const columns = ['name', 'kind', 'sessions', 'records', 'first', 'last']
    return (
      headedTable('Cohorts', columns, rows, rows.length) ||
      'Nothing found. A cohort is the sessions that were started with SKILL_GRAPH_COHORT set to its name.'
    )
  },
})

const archiveRecords = defineOperation({
  name: 'usage archive',
  summary: "Set a cohort's or a session's records aside: they count nowhere, and never expire",
  example: 'baseline',
  input: named,
  positional: ['name'],
  run: ({ name }, context) => archive(context, name),
  render: (moved, { command }) =>
    `Archived ${movedText(moved)}. To undo: ${command('usage', 'restore', oneLine(moved.name))}`,
})

const restoreRecords = defineOperation({
  name: 'usage restore',
  summary: 'Bring archived records back',
  example: 'baseline',
  input: named,
  positional: ['name'],
  run: ({ name }, context) => restore(context, name),
  render: (moved) => `Restored ${movedText(moved)}.`,
})

const eraseUsage = defineOperation({
  name: 'usage erase',
  summary: 'Erase all usage data: logs, archives, and everything that was mined or learned',
  example: '--yes',
  input: Type.Object({ yes: flag('Do not ask first.') }),
  async run({ yes }, { place, confirm, command }) {
    if (yes || (await confirm(`Erase all usage data in ${place.state}? This cannot be undone.`))) return erase(place)
    throw new UserError(
      `Nothing was erased, as it was not confirmed. To confirm: ${command('usage', 'erase', '--yes')}`,
    )
  },
  render: ({ logs, archivedLogs, left = [] }) =>
    lines(
      `Erased ${plural(logs, 'log')}, ${plural(archivedLogs, 'archived log')} and all that was learned. Settings and Claude Code's transcripts are untouched.`,
      listing('Left alone, as skill-graph did not write them', left.map(oneLine)),
    ),
})

export const operations = [mineTranscripts, listCohorts, archiveRecords, restoreRecords, eraseUsage]
