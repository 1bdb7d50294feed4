import { join } from 'node:path'
import { parseDocument } from '../../src/entry/frontmatter.ts'
import type { GateResult } from '../../src/features/curation/gate/gate.ts'
import { read } from '../support/files.ts'
import type { Sandbox } from '../support/sandbox.ts'

export const LIBRARY = join(import.meta.dirname, 'library')

export const folderOf = (id: string) => join(LIBRARY, id.replace(':', '/skills/'))

export const bodyOf = (id: string) => parseDocument(read(folderOf(id), 'SKILL.md')).body

export const gate = (box: Sandbox, ...args: string[]): Promise<GateResult> => box.json(['gate', ...args])

/** By candidate, the ids that are named at this level. */
export function named({ candidates }: GateResult, level: string) {
  return Object.fromEntries(
    candidates.map(({ id, matches }) => [
      id,
      matches.filter((match) => match.level === level).map((match) => match.id),
    ]),
  )
}
