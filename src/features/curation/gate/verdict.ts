import { compareText } from '../../../base/collections.ts'
import type { Entry } from '../../../entry/entry.ts'
import { sharedWords } from '../../../entry/likeness.ts'
import { type Resolver, resolverOf } from '../../../graph/names.ts'
import { type Comparison, compare, type Measured, type Measures } from './compare.ts'
import { type Passage, sharedPassage } from './passage.ts'
import type { GateEntry, Kinship } from './subjects.ts'

/** Enough to see a crowded field. Duplicates and declared pairs are never cut. */
const MOST_OVERLAPS = 12

type Test = (comparison: Comparison, candidate: Entry) => boolean

/** What holds a candidate, in the order of telling. Siblings are often written from one template, so they get more room. */
const STRONG = {
  'copied-text': ({ copied, verbatim, isSibling }) => verbatim >= 0.9 || (!isSibling && copied >= 0.4),
  'contains-it': ({ swallowed, isSibling }) => swallowed >= (isSibling ? 0.9 : 0.5),
  'same-description': ({ description, isSibling }) => !isSibling && description >= 0.8,
  reworded: ({ subject, job, isSibling }) => !isSibling && subject >= (job >= 0.6 ? 0.65 : 0.75),
  // A command that starts a skill, or an agent that applies one, is described just like it.
  'same-job': ({ job, other }, { kind }) => job >= 0.75 && other.entry.kind === kind,
} satisfies Record<string, Test>
export type Reason = keyof typeof STRONG

/** Naming an overlap costs a reviewer one line, so the bar is low. */
function isOverlap({ other, job, subject, copied, isSibling }: Comparison, candidate: Measured): boolean {
  if (isSibling) return false
  const isNamedAlike = candidate.nameTerms.filter((term) => other.nameTerms.includes(term)).length >= 2
  return (job >= 0.2 && job + subject >= 0.33) || (job >= 0.1 && isNamedAlike) || subject >= 0.45 || copied >= 0.2
}

export interface Lookalike extends Pick<Entry, 'key' | 'id' | 'kind' | 'scope' | 'path'> {
  /** Only a duplicate holds the candidate. A note is a pair whose likeness one of the two declares. */
  level: 'duplicate' | 'note' | 'overlap'
  /** Set where the overlap is strong. */
  reason?: Reason
  declared?: { kinship: Kinship; by: 'candidate' | 'entry' }
  measures: Measures
  words: string[]
  passage?: Passage
}

export interface Verdict extends Pick<Entry, 'id' | 'path'> {
  held: boolean
  /** Duplicates, then notes, then overlaps; the closest first. */
  matches: Lookalike[]
}

export function judge(candidates: GateEntry[], pool: GateEntry[]): Verdict[] {
  return compare(candidates, pool).map(({ candidate, comparisons }) => {
    const found = comparisons
      .map((comparison) => ({ comparison, reason: reasonOf(comparison, candidate.entry) }))
      .filter(({ comparison, reason }) => reason || isOverlap(comparison, candidate))
      .sort(({ comparison: a }, { comparison: b }) => closeness(b) - closeness(a) || byKey(a, b))
    const others = found.map(({ comparison }) => comparison.other.entry)
    const resolve = resolverOf(others)
    // The candidate goes first, so that an existing entry's declaration keeps meaning the namesake that it meant.
    const resolveBack = resolverOf([candidate.entry, ...others])
    const graded = found.map(({ comparison, reason }) => {
      const declared = declaredBetween(
        kinshipOf(candidate, comparison.other, resolve),
        kinshipOf(comparison.other, candidate, resolveBack),
      )
      const level: Lookalike['level'] = declared ? 'note' : reason ? 'duplicate' : 'overlap'
      return { comparison, level, reason, declared }
    })
    const at = (wanted: Lookalike['level']): typeof graded => graded.filter(({ level }) => level === wanted)
    const matches = [...at('duplicate'), ...at('note'), ...at('overlap').slice(0, MOST_OVERLAPS)].map(
      ({ comparison, ...grade }) => ({ ...evidenceOf(candidate, comparison), ...grade }),
    )
    return { id: candidate.entry.id, path: candidate.entry.path, held: at('duplicate').length > 0, matches }
  })
}

const REASONS = Object.keys(STRONG).filter((key): key is Reason => key in STRONG)
const reasonOf = (comparison: Comparison, candidate: Entry): Reason | undefined =>
  REASONS.find((reason) => STRONG[reason](comparison, candidate))

const closeness = ({ copied, job, subject }: Measures): number => copied + job + subject
const byKey = (a: Comparison, b: Comparison): number => compareText(a.other.entry.key, b.other.entry.key)

function kinshipOf(one: GateEntry, other: GateEntry, resolve: Resolver<Entry>): Kinship | undefined {
  return one.declared.find(({ name }) => resolve(name, one.entry.plugin) === other.entry)?.kinship
}

function declaredBetween(ours: Kinship | undefined, theirs: Kinship | undefined): Lookalike['declared'] {
  if (ours) return { kinship: ours, by: 'candidate' }
  return theirs && { kinship: theirs, by: 'entry' }
}

function evidenceOf(candidate: Measured, { other, isSibling, ...measures }: Comparison): Omit<Lookalike, 'level'> {
  const { key, id, kind, scope, path } = other.entry
  const passage = measures.verbatim > 0 ? sharedPassage(candidate.entry, other.entry) : undefined
  return { key, id, kind, scope, path, measures, words: sharedWords(candidate, other), passage }
}
