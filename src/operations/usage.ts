import { Type } from '@sinclair/typebox'
import { UserError } from '../base/errors.ts'
import { flag } from '../base/schema.ts'
import { oneLine, plural } from '../base/text.ts'
import { dayOf } from '../base/time.ts'
import { archive, type Moved, restore } from '../features/usage/archive.ts'
import { cohortsOf, readLogs, summaryOf } from '../features/usage/cohorts.ts'
import { erase } from '../features/usage/erase.ts'
import { archiveFolder } from '../features/usage/files.ts'
import { section } from '../features/usage/sections.ts'
import { logsFolder } from '../state/files.ts'
import { defineOperation } from './operation.ts'

const named = Type.Object({ name: Type.String({ description: 'A cohort, or a session id.' }) })

const movedText = ({ records, sessions }: Moved): string =>
  `${plural(records, 'record')} of ${plural(sessions, 'session')}`

const listCohorts = defineOperation({
  name: 'usage cohorts',
  summary: 'List the measurement runs (SKILL_GRAPH_COHORT), and the sessions that belong to none',
  example: '--archived',
  input: Type.Object({ archived: flag('List the archived ones instead.') }),
  run: ({ archived }, { place }) =>
    cohortsOf(readLogs(archived ? archiveFolder(place) : logsFolder(place)))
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
      section('Cohorts', columns, rows, rows.length) ||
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
  render: ({ logs, archivedLogs }) =>
    `Erased ${plural(logs, 'log')}, ${plural(archivedLogs, 'archived log')} and all that was learned. Settings and Claude Code's transcripts are untouched.`,
})

export const operations = [listCohorts, archiveRecords, restoreRecords, eraseUsage]
