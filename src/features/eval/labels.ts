import { basename } from 'pathe'
import { groupBy, unique } from '../../base/collections.ts'
import type { Entry } from '../../entry/entry.ts'

/** Finds the keys of the entries that a label in a cases file stands for. */
export type LabelResolver = (label: string) => string[]

/** A label is an id. Failing that it may be an alias, an agent's file name, or a name without its plugin. */
export function labelResolver(entries: Entry[]): LabelResolver {
  const by = (labelsOf: (entry: Entry) => string[]): Map<string, { key: string }[]> =>
    groupBy(
      entries.flatMap((entry) => labelsOf(entry).map((label) => ({ label, key: entry.key }))),
      ({ label }) => plain(label),
    )
  const ids = by(({ id, key }) => [id, key])
  const others = by(({ aliases, name, plugin, path }) => {
    const stem = basename(path, '.md')
    return [...aliases, name, plugin ? `${plugin}:${stem}` : stem]
  })
  return (label) => unique((ids.get(plain(label)) ?? others.get(plain(label)) ?? []).map(({ key }) => key))
}

export interface Unmatched {
  /** Labels that match no entry. */
  unknownLabels: string[]
  /** How many cases or turns have no other label, and so are not scored. */
  leftOut: number
}

export function isUnmatched(labels: string[] | undefined, keysOf: LabelResolver): boolean {
  return Boolean(labels?.length) && labels?.flatMap(keysOf).length === 0
}

function plain(label: string): string {
  return label.normalize('NFKC').trim().toLowerCase()
}
