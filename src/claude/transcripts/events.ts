import { codeOf } from '../../base/errors.ts'
import { inTimeOrder } from '../../base/time.ts'
import { type Fields, isFields, parseJson, textOf } from '../../base/values.ts'
import type { Transcripts } from './files.ts'
import { eachLine } from './lines.ts'
import { type Happening, happeningsIn } from './records.ts'

export type TranscriptEvent = Happening & {
  /** The same in every replay of the record. */
  id: string
  /** In ms since 1970. */
  at: number
  inSubagent: boolean
}

export interface Skipped {
  brokenLines: number
  unknownRecords: number
  oversizedLines: number
  unreadableFiles: number
}

export const nothingSkipped = (): Skipped => ({
  brokenLines: 0,
  unknownRecords: 0,
  oversizedLines: 0,
  unreadableFiles: 0,
})

/**
 * One session's events in order of time, each once, without the calls that failed. Adds to `skipped`.
 * Prompts are dropped as they are read, unless `withPrompts`.
 */
export function readTranscripts(
  { session, paths }: Transcripts,
  skipped: Skipped,
  { withPrompts = false } = {},
): TranscriptEvent[] {
  const events = new Map<string, TranscriptEvent>()
  const failed = new Set<string>()
  let at = 0
  eachRecord(paths, skipped, (record) => {
    const happenings = happeningsIn(record)
    if (!happenings) skipped.unknownRecords++
    at = Date.parse(textOf(record.timestamp) ?? '') || at
    for (const happening of happenings ?? []) {
      if (happening.type === 'failed-call') failed.add(happening.call)
      if (happening.type === 'failed-call' || (happening.type === 'turn' && !withPrompts)) continue
      const call = happening.type === 'use' ? happening.call : undefined
      const id = `${textOf(record.uuid) ?? `${session} ${events.size}`} ${call ?? happening.type}`
      if (!events.has(call ?? id))
        events.set(call ?? id, { ...happening, id, at, inSubagent: record.isSidechain === true })
    }
  })
  for (const call of failed) events.delete(call)
  // The host does not always write records in the order in which they happened.
  return inTimeOrder([...events.values()])
}

function eachRecord(paths: string[], skipped: Skipped, take: (record: Fields) => void): void {
  for (const path of paths)
    try {
      eachLine(path, (line) => {
        if (line === undefined) skipped.oversizedLines++
        else if (/\S/.test(line)) {
          const record = recordIn(line)
          if (record) take(record)
          else skipped.brokenLines++
        }
      })
    } catch (error) {
      if (!codeOf(error)) throw error
      skipped.unreadableFiles++
    }
}

function recordIn(line: string): Fields | undefined {
  try {
    const record = parseJson(line)
    return isFields(record) ? record : undefined
  } catch {
    return undefined
  }
}
