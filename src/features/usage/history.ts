import { resolve } from 'pathe'
import { unique } from '../../base/collections.ts'
import { UserError } from '../../base/errors.ts'
import { nodeFiles, statOf } from '../../base/read.ts'
import { plural } from '../../base/text.ts'
import { inTimeOrder } from '../../base/time.ts'
import { writeFile } from '../../base/write.ts'
import type { Place } from '../../claude/place.ts'
import { transcriptsFolder } from '../../claude/place.ts'
import { nothingSkipped, readTranscripts, type TranscriptEvent } from '../../claude/transcripts/events.ts'
import { findTranscripts } from '../../claude/transcripts/files.ts'
import { logsFolder } from '../../state/files.ts'
import type { Caller } from '../../workspace/workspace.ts'
import { openWorkspace, type Workspace } from '../../workspace/workspace.ts'
import { readDigests } from './digests.ts'
import { archiveFolder, loggedFile } from './files.ts'
import { logsIn } from './logs.ts'
import { entryFinder, type UseEvent, withProgress } from './mine.ts'

interface HistoryCase {
  id: string
  prompt: string
  /** The ids of what the model started in answer; none for a negative. */
  expected: string[]
  kind: 'history'
}

interface HistoryOptions {
  /** The file to write the cases to. Without it no prompt is stored. */
  export?: string
  /** The workspace whose entries can serve as labels. The default is this machine's. */
  workspace?: Workspace
}

interface PastTurn {
  id: string
  at: number
  prompt?: string
  uses: UseEvent[]
}

/** The user's past prompts, oldest first, each labelled with what was used in answer to it. */
export async function historyCases(caller: Caller, options: HistoryOptions = {}): Promise<HistoryCase[]> {
  const { place, progress } = caller
  const target = options.export === undefined ? undefined : resolve(options.export)
  if (target && statOf(target)?.size) throw new UserError(`${target} exists already. Name a new file for the export.`)
  const find = entryFinder(await (options.workspace ?? openWorkspace(caller)).graph())
  const { turns, sessions, influenced } = pastTurns(caller)

  const cases = turns.flatMap(({ id, prompt, uses }): HistoryCase[] => {
    const expected = unique(uses.flatMap((use) => find(use)?.id ?? []))
    // If the prompt led only to a skill that is not installed here, neither a suggestion nor silence would be right.
    const isUnanswerable = expected.length === 0 && uses.some(({ kind }) => kind === 'skill')
    return prompt === undefined || isUnanswerable ? [] : [{ id, prompt, expected, kind: 'history' }]
  })
  const summary =
    `${plural(cases.length, 'prompt')} from ${plural(sessions - influenced, 'session')}. ` +
    `Left out: ${plural(influenced, 'session')} in which skill-graph was active, ` +
    `and ${plural(turns.length - cases.length, 'prompt')} that led to a skill that is not installed here.`
  if (cases.length === 0)
    throw new UserError(`Nothing to evaluate in ${transcriptsFolder(place)}: ${summary} Name a file of cases instead.`)
  progress(summary)
  if (target) {
    writeFile(target, cases.map((one) => `${JSON.stringify(one)}\n`).join(''))
    progress(`Wrote ${target}. It holds your prompts word for word: read it before you share it.`)
  }
  return cases
}

function pastTurns({ place, progress }: Caller): { turns: PastTurn[]; sessions: number; influenced: number } {
  const watched = watchedSessions(place)
  const all = findTranscripts(place)
  const unwatched = all.filter(({ session }) => !watched.has(session))
  const turns = new Map<string, PastTurn>()
  let influenced = all.length - unwatched.length
  for (const transcripts of withProgress(unwatched, progress)) {
    const events = readTranscripts(transcripts, nothingSkipped(), { withPrompts: true })
    if (events.some(({ type }) => type === 'plugin')) influenced++
    // A fork replays the turns before it, the last of them perhaps in part.
    else
      for (const turn of turnsIn(events))
        if (turn.prompt !== undefined && turn.uses.length >= (turns.get(turn.id)?.uses.length ?? 0))
          turns.set(turn.id, turn)
  }
  return { turns: inTimeOrder([...turns.values()]), sessions: all.length, influenced }
}

/** A session in which we stayed silent may leave no sign in its transcript, but it has a log. */
function watchedSessions(place: Place): Set<string> {
  const logs = [logsFolder(place), archiveFolder(place)].flatMap((folder) => logsIn(nodeFiles, folder))
  return new Set([...logs.map(({ session }) => session), ...readDigests(nodeFiles, loggedFile(place)).keys()])
}

/** A subagent answers its own prompt, so what it uses is no label for the user's. */
function turnsIn(events: TranscriptEvent[]): PastTurn[] {
  const turns: PastTurn[] = []
  for (const event of events) {
    if (event.type === 'turn')
      turns.push({ id: event.id.replace(/ turn$/, ''), at: event.at, prompt: event.prompt, uses: [] })
    if (event.type === 'use' && !event.inSubagent) turns.at(-1)?.uses.push(event)
  }
  return turns
}
