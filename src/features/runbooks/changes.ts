/**
 * Changes to the files of a runbook, and their undoing. Each change is a numbered folder in the trash that holds the
 * file's `name`, and a copy of it `before` and `after`.
 */
import { isUtf8 } from 'node:buffer'
import { rmSync } from 'node:fs'
import { applyPatch, createTwoFilesPatch, FILE_HEADERS_ONLY, structuredPatch } from 'diff'
import { dirname, join } from 'pathe'
import { UserError } from '../../base/errors.ts'
import { MEGABYTE } from '../../base/files.ts'
import { isInside } from '../../base/paths.ts'
import { isTaken, namesIn, readText, statOf } from '../../base/read.ts'
import { makeFolder, rename, writeFile } from '../../base/write.ts'
import { SKILL_FILE } from '../../claude/discovery/entries.ts'
import { requireInside } from '../contracts/trust.ts'
import { attachmentPath, type Payload, payloadOf, writePayload } from './attachments.ts'
import { ConflictError, type Runbook } from './runbook.ts'
import { makeTrash, putInPlace, type RunbookShelf, trashesOf } from './shelf.ts'

/** The time that a diff takes grows with the square of its changed lines, and nobody reads a longer one. */
const MOST_CHANGED_LINES = 2000
const LARGEST_DIFFED = MEGABYTE

export interface FileChange {
  /** A unified diff; empty where nothing changed. */
  diff: string
  /** Where the version that was replaced or removed is kept. */
  keptIn?: string
}

/** Replaces, adds or, with no payload, removes a file. `before` is what the caller read there. */
export function changeFile(
  runbook: Runbook,
  name: string,
  before: Payload | undefined,
  after: Payload | undefined,
): FileChange {
  if (after && isSame(before, after)) return { diff: '' }
  const { shelf, slug } = runbook
  const path = pathIn(runbook, name)
  const history = historyToAddTo(shelf, slug)
  const numbers = namesIn(history).map((entry) => Number.parseInt(entry, 10) || 0)
  const entry = join(history, String(numbers.reduce((a, b) => Math.max(a, b), 0) + 1))
  // The record comes first. If the process is killed after it, undo sees that the change never happened.
  try {
    putInPlace(shelf, entry, (draft) => {
      writeFile(join(draft, 'name'), name)
      if (after && before) writePayload(join(draft, 'before'), before)
      if (after) writePayload(join(draft, 'after'), after)
    })
    if (after) replace(runbook, path, before, after)
    else rename(path, join(entry, 'before'))
  } catch (error) {
    rmSync(entry, { recursive: true, force: true })
    if (!(error instanceof UserError && error.message.includes(entry))) throw error
    throw new UserError(`${path} is unchanged, as no copy could be kept for undoing. ${error.message}`)
  }
  return { diff: diffOf(name, before, after), keptIn: before || !after ? join(entry, 'before') : undefined }
}

/** Takes back the latest change that is not undone yet. Later edits by hand to other lines of SKILL.md stay. */
export function undoChange(runbook: Runbook): FileChange & { name: string } {
  const [history = ''] = historiesOf(runbook.shelf, runbook.slug)
  const numbers = history ? namesIn(history).filter((entry) => /^\d+$/.test(entry)) : []
  for (const number of numbers.sort((a, b) => Number(b) - Number(a))) {
    const entry = join(history, number)
    const name = readText(requireInside([history], join(entry, 'name')), MEGABYTE) ?? ''
    const diff = revert(runbook, name, entry)
    rename(entry, `${entry}-undone`)
    const kept = join(`${entry}-undone`, 'after')
    if (diff !== undefined) return { name, diff, keptIn: isTaken(kept) ? kept : undefined }
  }
  throw new UserError(`${runbook.node.id} has no change to undo. Edits made by hand are not recorded.`)
}

/** A new runbook must not inherit the changes of an earlier one of its name. */
export function setHistoryAside(shelf: RunbookShelf, slug: string): void {
  for (const history of historiesOf(shelf, slug)) rename(history, `${history}.${Date.now()}`)
}

/** Returns the diff, or nothing where the file is as it was before that change. */
function revert(runbook: Runbook, name: string, entry: string): string | undefined {
  const path = pathIn(runbook, name)
  const kept = join(entry, 'before')
  const conflict = (): ConflictError =>
    new ConflictError(
      `Conflict: ${name} has been edited where the last change was made, so nothing was undone. Compare it with the copies in ${entry}.`,
    )
  const after = payloadWithin(entry, join(entry, 'after'))
  if (!after) {
    if (!isTaken(kept)) return undefined
    if (isTaken(path)) throw conflict()
    makeFolder(dirname(path))
    rename(kept, path)
    return `Restored ${name}.\n`
  }
  const before = payloadWithin(entry, kept)
  const now = name === SKILL_FILE ? payloadOf(path) : payloadWithin(runbook.folder, path)
  if (isSame(before, now)) return undefined
  const isEdited = !isSame(now, after)
  const merged = isEdited && name === SKILL_FILE && before && now ? withoutChange(now, before, after) : undefined
  if (isEdited && !merged) throw conflict()
  const restored = merged ?? before
  if (restored) replace(runbook, path, now, restored)
  else rmSync(path)
  return diffOf(name, now, restored)
}

function withoutChange(now: Payload, before: Payload, after: Payload): Payload | undefined {
  const options = { context: 1, maxEditLength: MOST_CHANGED_LINES }
  const patch = structuredPatch('', '', textOf(after), textOf(before), undefined, undefined, options)
  const text = patch && applyPatch(textOf(now), patch, { autoConvertLineEndings: false })
  return typeof text === 'string' ? { bytes: Buffer.from(text) } : undefined
}

function replace({ shelf, folder }: Runbook, path: string, expected: Payload | undefined, payload: Payload): void {
  putInPlace(shelf, path, (draft) => {
    writePayload(draft, payload)
    // An editor takes no lock, so we look once more at the last moment.
    if (!isSame(expected, statOf(path) && payloadOf(path)))
      throw new ConflictError(`Conflict: a file in ${folder} was edited just now, so nothing was written. Try again.`)
  })
}

/** A cloned repo can ship a trash of its own, so no link may lead out of it. */
const historyIn = (trash: string, slug: string): string => requireInside([trash], join(trash, 'changes', slug))

const historiesOf = (shelf: RunbookShelf, slug: string): string[] =>
  trashesOf(shelf)
    .map((trash) => historyIn(trash, slug))
    .filter((history) => isTaken(history))

/** A history stays in one piece, so one that began elsewhere moves to the trash in git's folder once there is one. */
function historyToAddTo(shelf: RunbookShelf, slug: string): string {
  const [begun] = historiesOf(shelf, slug)
  if (begun && isInside(trashesOf(shelf)[0] ?? '', begun)) return begun
  const wanted = historyIn(makeTrash(shelf), slug)
  if (!begun || begun === wanted) return wanted
  makeFolder(dirname(wanted))
  rename(begun, wanted)
  return wanted
}

const pathIn = (runbook: Runbook, name: string): string =>
  name === SKILL_FILE ? runbook.file : attachmentPath(runbook, name)

const payloadWithin = (folder: string, path: string): Payload | undefined =>
  statOf(path) && payloadOf(requireInside([folder], path))

const isSame = (a: Payload | undefined, b: Payload | undefined): boolean =>
  a && b ? Buffer.compare(a.bytes, b.bytes) === 0 : a === b

const textOf = (payload: Payload | undefined): string => Buffer.from(payload?.bytes ?? '').toString()

function diffOf(name: string, before: Payload | undefined, after: Payload | undefined): string {
  if (!before || !after) return `${after ? 'Added' : 'Removed'} ${name}.\n`
  const isText = [before, after].every(({ bytes }) => bytes.length <= LARGEST_DIFFED && isUtf8(bytes))
  const options = { context: 2, maxEditLength: MOST_CHANGED_LINES, headerOptions: FILE_HEADERS_ONLY }
  const patch =
    isText &&
    createTwoFilesPatch(`a/${name}`, `b/${name}`, textOf(before), textOf(after), undefined, undefined, options)
  return patch || `${name} changed from ${before.bytes.length} to ${after.bytes.length} bytes.\n`
}
