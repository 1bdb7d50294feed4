import { unique } from '../../../base/collections.ts'
import { rounded } from '../../../base/numbers.ts'
import { once, oncePerObject } from '../../../base/once.ts'
import {
  cosine,
  type Job,
  jobLikeness,
  jobsOf,
  phraseHashesOf,
  stackFit,
  subjectVectorsOf,
  type Vector,
} from '../../../entry/likeness.ts'
import { termsIn } from '../../../text/terms.ts'
import { termCode } from '../../../text/tokenizer.ts'
import type { GateEntry } from './subjects.ts'

/** Entries are looked up by this many of the heaviest terms of their description, and of their body. */
const LOOKUP_TERMS = 10
/** At most this many entries are reached through one term or phrase, so a candidate's cost has a bound. */
const MOST_HOLDERS = 48
/** A phrase in this many other entries of different names is a template's or a licence's, and shows no copying. */
const STOCK_HOLDERS = 4
/** Fewer shared phrases than a sentence has, or terms than a short description, prove nothing. */
const FEWEST_PHRASES = 6
const FEWEST_DESCRIPTION_TERMS = 4
/** A stub of a few lines may well be quoted whole. */
const FEWEST_SWALLOWED_PHRASES = 30

export type Measured = GateEntry &
  Job & { phrases: Int32Array; body: Vector<number>; described(): Set<string>; phraseCount(): number }

/** Each from 0 to 1. */
export interface Measures {
  /** The share of the candidate's text that the entry has, stock phrases aside. */
  copied: number
  /** The same with the stock phrases. */
  verbatim: number
  /** The share of the entry's text that the candidate has. */
  swallowed: number
  /** The share of terms that the two descriptions have in common. */
  description: number
  /** How far names and descriptions ask for the same requests. */
  job: number
  /** How far the bodies are about the same things, in whatever words. */
  subject: number
}

export interface Comparison extends Measures {
  other: Measured
  /** They are for different stacks. */
  isSibling: boolean
}

function measured(subjects: GateEntry[]): Measured[] {
  const bodies = subjectVectorsOf(subjects.map(({ entry }) => entry.reading))
  return jobsOf(subjects).map((job, at) => ({
    ...job,
    phrases: phraseHashesOf(job.entry.reading),
    body: bodies[at] ?? new Map(),
    described: once(() => new Set(termsIn(job.entry.description))),
    phraseCount: once(() => new Set(phraseHashesOf(job.entry.reading)).size),
  }))
}

/** The heaviest terms of the description and of the body, by code. */
const leadingTerms = oncePerObject(({ vector, body }: Measured): Map<number, number> => {
  const ofJob = [...vector].slice(0, LOOKUP_TERMS).map(([term, weight]): [number, number] => [termCode(term), weight])
  return new Map([...ofJob, ...[...body].slice(0, LOOKUP_TERMS)].sort((a, b) => a[1] - b[1]))
})
const lookupTerms = (profile: Measured): number[] => [...leadingTerms(profile).keys()]

/** One pass over the pool finds who holds each of the candidates' keys. Of a crowd, the heaviest or else the first stay. */
function holdersOf<Key>(
  candidates: Measured[],
  pool: Measured[],
  keysOf: (profile: Measured) => Iterable<Key>,
  weightOf?: (key: Key, profile: Measured) => number,
) {
  const holders = new Map<Key, Measured[]>()
  for (const candidate of candidates) for (const key of keysOf(candidate)) holders.set(key, [])
  for (const profile of pool)
    for (const key of keysOf(profile)) {
      const list = holders.get(key)
      if (list && list.at(-1) !== profile) list.push(profile)
    }
  holders.forEach((list, key) => {
    if (list.length <= MOST_HOLDERS) return
    if (weightOf) list.sort((a, b) => weightOf(key, b) - weightOf(key, a))
    list.length = MOST_HOLDERS
  })
  return (key: Key): Measured[] => holders.get(key) ?? []
}

/** Measures each candidate against those of the pool that share a phrase or a leading term with it, itself aside. */
export function compare(
  subjects: GateEntry[],
  others: GateEntry[],
): { candidate: Measured; comparisons: Comparison[] }[] {
  const profiles = new Map(measured(unique([...others, ...subjects])).map((profile) => [profile.entry, profile]))
  const [candidates = [], pool = []] = [subjects, others].map((list) =>
    list.flatMap(({ entry }) => profiles.get(entry) ?? []),
  )
  const withPhrase = holdersOf(candidates, pool, ({ phrases }) => phrases)
  const withTerm = holdersOf(candidates, pool, lookupTerms, (term, one) => leadingTerms(one).get(term) ?? 0)

  return candidates.map((candidate) => {
    const phrases = new Set(candidate.phrases)
    const shared = new Map<Measured, { all: number; own: number }>()
    let ownPhrases = 0
    for (const phrase of phrases) {
      const holders = withPhrase(phrase).filter((holder) => holder !== candidate)
      const isOwn =
        holders.length < STOCK_HOLDERS || new Set(holders.map(({ entry }) => entry.name)).size < STOCK_HOLDERS
      ownPhrases += Number(isOwn)
      for (const holder of holders) {
        const { all = 0, own = 0 } = shared.get(holder) ?? {}
        shared.set(holder, { all: all + 1, own: own + Number(isOwn) })
      }
    }
    const quoting = [...shared].flatMap(([holder, { all }]) => (all >= FEWEST_PHRASES ? [holder] : []))
    const near = unique([...quoting, ...lookupTerms(candidate).flatMap(withTerm)]).filter((one) => one !== candidate)
    const comparisons = near.map((other): Comparison => {
      const { all = 0, own = 0 } = shared.get(other) ?? {}
      const isShort = Math.min(phrases.size, other.phrases.length) < FEWEST_SWALLOWED_PHRASES
      return {
        other,
        isSibling: stackFit(candidate, other) === 0,
        copied: own < FEWEST_PHRASES ? 0 : rounded(own / ownPhrases),
        verbatim: all < FEWEST_PHRASES ? 0 : rounded(all / phrases.size),
        swallowed: own < FEWEST_SWALLOWED_PHRASES ? 0 : rounded(own / other.phraseCount()),
        description: rounded(commonShare(candidate.described(), other.described())),
        job: rounded(jobLikeness(candidate, other)),
        subject: isShort ? 0 : rounded(cosine(candidate.body, other.body)),
      }
    })
    return { candidate, comparisons }
  })
}

function commonShare(a: Set<string>, b: Set<string>): number {
  const common = [...a].filter((term) => b.has(term)).length
  return common < FEWEST_DESCRIPTION_TERMS ? 0 : common / (a.size + b.size - common)
}
