import { Type } from '@sinclair/typebox'
import { sum } from '../base/numbers.ts'
import { MEGABYTE } from '../base/read.ts'
import { flag } from '../base/schema.ts'
import { lines, paragraphs } from '../base/terminal.ts'
import { plural } from '../base/text.ts'
import { type Mined, mine } from '../features/usage/mine.ts'
import { section, usesSection } from '../features/usage/sections.ts'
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
      section(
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

export const operations = [mineTranscripts]
