import learned from '../../../../catalog/learned.json' with { type: 'json' }
import { groupBy, unique } from '../../../base/collections.ts'
import { rounded } from '../../../base/numbers.ts'
import type { Model } from '../../../suggest/prompt/model.ts'
import {
  LIBRARY_KEY,
  type Library,
  nameKey,
  pairsKey,
  profileKey,
  relationsKey,
  spellingKey,
} from '../../../suggest/prompt/records.ts'
import { SHORTEST_MENDED } from '../../../suggest/prompt/spelling.ts'
import { termCode, wordsOf } from '../../../text/tokenizer.ts'
import type { Records } from '../../format.ts'
import type { IndexInput } from '../routable.ts'
import { analyse } from './analysis.ts'
import { termRecords } from './postings.ts'
import { profilesOf } from './profiles.ts'
import { relationsOf } from './relations.ts'
import { type Priors, vocabularyOf } from './vocabulary.ts'

/** What scripts/train.ts regenerates. */
export interface Learned {
  model: Model
  priors: Priors
}

export function promptRecords(input: IndexInput, { model, priors }: Learned = learned): Records {
  // Copies rank as one entry, or they would split their evidence and make each other's words look common.
  const copies = groupBy(input.routable, ({ entry }) => JSON.stringify([entry.kind, entry.name, entry.description]))
  const groups = [...copies.values()].flatMap((members) =>
    members[0] ? [{ members, analysis: analyse(members[0]) }] : [],
  )
  const analyses = groups.map(({ analysis }) => analysis)
  const vocabulary = vocabularyOf(analyses, priors)
  const relations = relationsOf(input.catalog, vocabulary.isInSummary)

  const records: Records = termRecords(analyses, vocabulary, relations)
  const library: Library = {
    size: groups.length,
    unknownWeight: rounded(vocabulary.statisticsOf(termCode('')).weight),
    model,
  }
  records.set(LIBRARY_KEY, library)
  for (const [entry, profile] of profilesOf(groups, input, vocabulary).entries())
    records.set(profileKey(entry), profile)
  for (const [entry, { pairs }] of analyses.entries()) records.set(pairsKey(entry), pairs)
  for (const [term, related] of relations) records.set(relationsKey(term), related)

  const mendable = unique(analyses.flatMap(({ summaryTerms }) => [...summaryTerms])).filter(
    (term) => term.length >= SHORTEST_MENDED,
  )
  for (const [key, terms] of groupBy(mendable, spellingKey)) records.set(key, terms)

  const names = groups.flatMap(({ members }, entry) => {
    const spellings = members.flatMap(({ entry: { id, name, aliases } }) => [id, name, ...aliases])
    return [...new Set(spellings.map((name) => nameKey(wordsOf(name))))].map((key) => ({ key, entry }))
  })
  for (const [key, named] of groupBy(names, ({ key }) => key))
    records.set(
      key,
      Uint32Array.from(named, ({ entry }) => entry),
    )
  return records
}
