/** Tells the sessions of this project from those of others. */

import { basename } from 'pathe'
import { countsOf } from '../../base/collections.ts'
import type { Files } from '../../base/files.ts'
import { canonicalPath, isInside } from '../../base/paths.ts'
import { mainCheckoutOf } from '../../base/repo.ts'
import { parseFields, textOf } from '../../base/values.ts'
import type { Place } from '../../claude/place.ts'
import { transcriptsFolder } from '../../claude/place.ts'
import type { Transcripts } from '../../claude/transcripts/files.ts'
import type { Conversation } from '../usage/counts.ts'

/** A transcript names its folder in its first prompt, which comes after a few records of bookkeeping. */
const OPENING_BYTES = 256 * 1024
const WORKING_FOLDER = /"cwd":\s*"(?:[^"\\]|\\.)*"/

/** How the host spells a launch folder in the name of its transcripts' folder. */
const folderNameOf = (project: string): string => project.replace(/[^a-z0-9]/gi, '-')

/**
 * By entry key, the uses in this repo, its subfolders and its worktrees. A use whose transcript is gone counts too,
 * since it may have been here.
 */
export function usesHere(
  files: Files,
  place: Place,
  conversations: Conversation[],
  transcripts: Transcripts[],
): Map<string, number> {
  const pathsOf = new Map(transcripts.map(({ session, paths }) => [session, paths]))
  const repo = mainCheckoutOf(files, place.root)
  const names = [place.project, place.root].map(folderNameOf)
  const isHere = (path: string): boolean => {
    const [name = basename(path)] = path.slice(transcriptsFolder(place).length + 1).split('/')
    const opening = new TextDecoder().decode(files.opening(path, OPENING_BYTES))
    const folder = textOf(parseFields(`{${WORKING_FOLDER.exec(opening)?.[0]}}`).cwd)
    if (!folder) return names.some((own) => name.startsWith(own))
    if (names.includes(name) || isInside(canonicalPath(place.root), canonicalPath(folder))) return true
    return repo !== undefined && mainCheckoutOf(files, folder) === repo
  }
  const here = conversations.filter(
    ({ sessions, uses }) => uses.length > 0 && sessions.some((session) => pathsOf.get(session)?.some(isHere) ?? true),
  )
  return countsOf(here.flatMap(({ uses }) => uses.map(({ key }) => key)))
}
