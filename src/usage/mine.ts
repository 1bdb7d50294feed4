import { entryKey } from '../host/inventory.ts'
import { nothingSkipped, readTranscripts, type Skipped, type TranscriptEvent } from '../host/transcript.ts'
import { findTranscripts, transcriptsFolder } from '../host/transcript-files.ts'
import { hashKey } from '../index/format.ts'
import type { LearnedEdge } from '../workspace/learned.ts'
import { refresh } from '../workspace/refresh.ts'
import { openWorkspace } from '../workspace/workspace.ts'
import type { Caller } from './caller.ts'
import { usageIn } from './counts.ts'
import { minedEdges } from './edges.ts'
import { sum } from './figures.ts'
import { minedFile } from './files.ts'
import { type Digest, readLedger, type Use, writeLedger } from './ledger.ts'
import { conversationsOf, readLogged, readMined } from './sessions.ts'
import { mostUsed, type UsedEntry } from './standing.ts'
import { tend, withUsageLock } from './tend.ts'
import { entryFinder, withProgress } from './transcribed.ts'

/** A name that is not in the map is kept only if it looks like an id, so that no free text is. */
const PLAIN_ID = /^[\p{L}\p{N}_.:-]{1,128}$/u

export interface Mined {
  folder: string
  /** The sessions that have transcripts, and what was read of them: only those that changed. */
  sessions: number
  read: { sessions: number; files: number; bytes: number }
  skipped: Skipped
  /** These two hold all that is known, from transcripts and from our logs. */
  entries: UsedEntry[]
  edges: LearnedEdge[]
}

export async function mine(caller: Caller, { full = false } = {}): Promise<Mined> {
  const { place, progress } = caller
  const find = entryFinder(await openWorkspace(caller).graph())
  const known = readLedger(minedFile(place))
  const sessions = findTranscripts(place)
  const changed = sessions.filter(({ session, stamp }) => full || known.get(session)?.stamp !== stamp)
  const skipped = nothingSkipped()
  const digests: Digest[] = []
  for (const transcripts of withProgress(changed, progress)) {
    const { session, stamp } = transcripts
    const unreadable = skipped.unreadableFiles
    const uses = usesIn(readTranscripts(transcripts, skipped), find)
    // With no stamp it is read again next time.
    if (skipped.unreadableFiles === unreadable) digests.push({ session, stamp, uses })
    else if (!known.get(session)?.stamp) digests.push({ session, stamp: '', uses })
  }

  await withUsageLock(place, () => {
    if (digests.length > 0) {
      const ledger = readLedger(minedFile(place))
      const present = new Set(sessions.map(({ session }) => session))
      for (const digest of digests) ledger.set(digest.session, digest)
      // The host deletes old transcripts; their uses stay.
      for (const { session, uses } of ledger.values())
        if (uses.length === 0 && !present.has(session)) ledger.delete(session)
      writeLedger(minedFile(place), ledger)
    }
    tend(place, { exact: true })
  })
  await refresh(place, { progress })

  const conversations = conversationsOf(readLogged(place), readMined(place))
  return {
    folder: transcriptsFolder(place),
    sessions: sessions.length,
    read: {
      sessions: changed.length,
      files: sum(changed.map(({ paths }) => paths.length)),
      bytes: sum(changed.map(({ bytes }) => bytes)),
    },
    skipped,
    entries: mostUsed(usageIn(conversations)),
    edges: minedEdges(conversations).sort((a, b) => b.sessions - a.sessions),
  }
}

function usesIn(events: TranscriptEvent[], find: ReturnType<typeof entryFinder>): Use[] {
  const named = new Set<string>()
  const uses: Use[] = []
  for (const event of events) {
    if (event.type === 'plugin') for (const id of event.named) named.add(id)
    if (event.type !== 'use') continue
    const { kind, name, via, at, isCertain } = event
    const entry = find(event)
    if (!entry && !(isCertain && PLAIN_ID.test(name))) continue
    const id = hashKey(event.id).map((half) => half.toString(36))
    const suggested = named.has(entry?.id ?? name) || undefined
    // A name cut out of a line would keep the whole line in memory.
    uses.push({ key: entry?.key ?? structuredClone(entryKey(kind, name)), at, via, id: id.join(''), suggested })
  }
  return uses
}
