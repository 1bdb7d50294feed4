import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff'
import { unique } from '../../../base/collections.ts'
import type { Snapshot } from './snapshot.ts'

/** Diffing takes the square of this in steps, and nobody reviews more. */
const MOST_CHANGED_LINES = 4000

export function changedFiles(before: Snapshot, after: Snapshot): string[] {
  const [old, now] = [new Map(before), new Map(after)]
  return unique([...old.keys(), ...now.keys()])
    .filter((name) => old.get(name) !== now.get(name))
    .sort()
}

/** `from` names what `before` is; `after` is the upstream. */
export function diffOf(from: string, before: Snapshot, after: Snapshot): string {
  const [old, now] = [new Map(before), new Map(after)]
  const options = { maxEditLength: MOST_CHANGED_LINES, headerOptions: FILE_HEADERS_ONLY }
  return changedFiles(before, after)
    .map((name) => {
      const oldName = old.has(name) ? `${from}/${name}` : '/dev/null'
      const newName = now.has(name) ? `upstream/${name}` : '/dev/null'
      return (
        createTwoFilesPatch(
          oldName,
          newName,
          old.get(name) ?? '',
          now.get(name) ?? '',
          undefined,
          undefined,
          options,
        ) ?? `--- ${oldName}\n+++ ${newName}\n(over ${MOST_CHANGED_LINES} lines changed)\n`
      )
    })
    .join('')
}
