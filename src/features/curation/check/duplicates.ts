import { relative } from 'pathe'
import { uniqueBy } from '../../../base/collections.ts'
import { realPathOf } from '../../../base/read.ts'
import type { Entry, Problem } from '../../../entry/entry.ts'
import { advice, likenessOf } from '../gate/report.ts'
import { gateEntriesOf } from '../gate/subjects.ts'
import { judge, type Lookalike } from '../gate/verdict.ts'
import type { Side, Sides } from './sides.ts'

interface Duplicate {
  entry: Entry
  other: Entry
  match: Lookalike
}

/** The gate's verdict on each changed entry. A pair is old if the gate held either of the two for the other. */
export function duplicateFindings({ head, base, formerOf, isChanged }: Sides): { added: Problem[]; old: number } {
  const pairOf = (...pair: (Entry | undefined)[]): string =>
    pair
      .map((entry) => entry?.path)
      .sort()
      .join('\n')
  const found = uniqueBy(duplicatesIn(head, isChanged), ({ entry, other }) => pairOf(entry, other))
  const existing = found.map(({ entry, other }) => [entry, other].map(formerOf)).filter((pair) => pair.every(Boolean))
  const involved = new Set(existing.flat())
  const before = base ? duplicatesIn(base, (entry) => involved.has(entry)) : []
  const known = new Set(before.map(({ entry, other }) => pairOf(entry, other)))
  const added = found.filter(({ entry, other }) => !known.has(pairOf(formerOf(entry), formerOf(other))))
  return {
    // The closest copy says enough.
    added: uniqueBy(added, ({ entry }) => entry).map(({ entry, other, match }) => ({
      rule: 'duplicate',
      severity: 'error',
      path: relative(head.library, entry.path),
      line: match.passage?.line,
      message: `${entry.id} duplicates ${other.id} (${relative(head.library, other.path)}): ${likenessOf(match)}. ${advice(match).join('')}`,
    })),
    old: found.length - added.length,
  }
}

function duplicatesIn({ compiled }: Side, isCandidate: (entry: Entry) => boolean): Duplicate[] {
  // Two plugins may list one file, which is no copy of itself.
  const pool = uniqueBy(gateEntriesOf(compiled), ({ entry }) => realPathOf(entry.path))
  const candidates = pool.filter(({ entry }) => isCandidate(entry))
  const byPath = new Map(pool.map(({ entry }) => [entry.path, entry]))
  return (candidates.length > 0 ? judge(candidates, pool) : []).flatMap(({ path, matches }) =>
    matches.flatMap((match) => {
      const [entry, other] = [byPath.get(path), byPath.get(match.path)]
      return entry && other && match.level === 'duplicate' ? [{ entry, other, match }] : []
    }),
  )
}
