import { groupBy, unique } from '../../../base/collections.ts'
import { rounded } from '../../../base/numbers.ts'
import { oncePerKey } from '../../../base/once.ts'
import type { Steps } from '../../../base/steps.ts'
import { derivedFrom } from '../../../entry/reading-cache.ts'
import type { Catalog } from '../../../graph/catalog.ts'
import { broaderStacks, languagesOf } from '../../../graph/catalog.ts'
import { bytesOf, meaningOf, packed, VECTORS_DIGEST_KEY } from '../../../suggest/prompt/meaning.ts'
import type { RankerModel } from '../../../suggest/prompt/model.ts'
import type { StackName } from '../../../suggest/prompt/records.ts'
import {
  LIBRARY_KEY,
  type Library,
  meaningKey,
  nameKey,
  pairsKey,
  profileKey,
  spellingKey,
  stackNamesKey,
} from '../../../suggest/prompt/records.ts'
import { SHORTEST_MENDED } from '../../../suggest/prompt/spelling.ts'
import { termsIn } from '../../../text/terms.ts'
import { termCode, wordsOf } from '../../../text/tokenizer.ts'
import type { Index, Records } from '../../format.ts'
import type { IndexInput } from '../routable.ts'
import { analyse, analysisInputs, meaningTermsOf } from './analysis.ts'
import { copiesAmong } from './copies.ts'
import { termRecords } from './postings.ts'
import { profilesOf } from './profiles.ts'
import { PRIORS_KEY, type Priors, vocabularyOf } from './vocabulary.ts'

/** Every prompt is searched for each of them. */
const MOST_KEYWORDS = 1000

export function* promptRecords(input: IndexInput, tables: Index, model: RankerModel): Steps<Records> {
  const groups = []
  for (const members of copiesAmong(input)) {
    const [first] = members
    const triggers = unique(members.flatMap(({ entry }) => entry.triggers))
    const searchWords = unique(members.flatMap((member) => member.searchWords))
    const merged = first && { ...first, searchWords, entry: { ...first.entry, triggers } }
    if (merged) groups.push({ members, merged, analysis: analyse(merged) })
    yield
  }
  const priors = tables.json<Priors>(PRIORS_KEY) ?? { anywhere: {}, summary: {}, chat: {} }
  const analyses = groups.map(({ analysis }) => analysis)
  const described = new Set<string>()
  for (const { summaryTerms } of analyses) for (const term of summaryTerms) described.add(term)
  const stackNames = stackNamesOf(input.catalog)
  const naming = new Set(Array.from(stackNames.keys(), termCode))
  const vocabulary = vocabularyOf(analyses, priors, [...naming])

  yield
  const records = termRecords(analyses, vocabulary, naming)
  yield
  const library: Library = {
    size: groups.length,
    unknownWeight: rounded(vocabulary.weightOf(-1)),
    model,
    keywords: groups
      .flatMap(({ members }, entry) =>
        members.flatMap((member) =>
          member.entry.keywords.map((keyword): [string, number] => [wordsOf(keyword).join(' '), entry]),
        ),
      )
      .filter(([words]) => words)
      .slice(0, MOST_KEYWORDS),
  }
  records.set(LIBRARY_KEY, library)
  for (const [entry, profile] of profilesOf(groups, input, vocabulary).entries())
    records.set(profileKey(entry), profile)
  for (const [entry, { pairs }] of analyses.entries()) records.set(pairsKey(entry), pairs)
  const vectorOf = oncePerKey((code: number) => bytesOf(tables.words(code)))
  const vectors = tables.json<string>(VECTORS_DIGEST_KEY)
  for (const [entry, { merged, analysis }] of groups.entries()) {
    yield
    const derive = (): number[] => [...packed(meaningOf(meaningTermsOf(analysis), vectorOf))]
    records.set(
      meaningKey(entry),
      Uint32Array.from(derivedFrom(merged.entry.reading, 'meaning', vectors + analysisInputs(merged), derive)),
    )
  }
  for (const [term, named] of stackNames) records.set(stackNamesKey(term), named)

  const mendable = [...described].filter((term) => term.length >= SHORTEST_MENDED)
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

/** The stacks that each term names, alone or with the next one. */
function stackNamesOf(catalog: Catalog): Map<string, StackName[]> {
  const names = Object.entries(catalog.stacks).flatMap(([slug, { words, properNouns = [] }]) => {
    const named = { stacks: [slug, ...broaderStacks(slug, catalog)], languages: languagesOf(slug, catalog) }
    return [...words, ...properNouns]
      .map(phraseOf)
      .flatMap(([term, next]) => (term ? [{ term, name: { next, ...named } }] : []))
  })
  return new Map(
    Array.from(
      groupBy(names, ({ term }) => term),
      ([term, group]) => [term, group.map(({ name }) => name)],
    ),
  )
}

/** Nothing for a name of several words that is one common word without its stop words. */
function phraseOf(phrase: string): string[] {
  const terms = termsIn(phrase)
  return terms.length < 2 && wordsOf(phrase).length > 1 ? [] : terms
}
