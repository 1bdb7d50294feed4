import { createHash } from 'node:crypto'
import { sortedBy } from '../../src/base/collections.ts'
import { type Learned, promptRecords } from '../../src/index/build/prompt/records.ts'
import type { IndexInput, Routable } from '../../src/index/build/routable.ts'
import { type Index, memorySource, openIndex, writeIndex } from '../../src/index/format.ts'
import type { Case } from './benchmark.ts'

export function indexOf(input: IndexInput, routable: Routable[], learned: Learned): Index {
  return openIndex(memorySource(writeIndex(promptRecords({ ...input, routable }, learned))))
}

/** The same `size` entries for the same seed. */
export function sample(routable: Routable[], size: number, seed: string): Routable[] {
  const lot = ({ card }: Routable): string => createHash('sha1').update(`${seed} ${card.key}`).digest('hex')
  return sortedBy(routable, lot).slice(0, size)
}

/** A prompt whose every answer is missing from the library is `lost`, and should get silence. */
export function casesFor(cases: Case[], routable: Routable[]): Case[] {
  const keys = new Set(routable.map(({ card }) => card.key))
  return cases.map((item) => {
    const expected = item.expected.filter((key) => keys.has(key))
    return { ...item, expected, kind: expected.length === 0 && item.expected.length > 0 ? 'lost' : item.kind }
  })
}
