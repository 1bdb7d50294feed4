/**
 * How alike two entries are, in three senses: they ask for the same requests (their jobs), their bodies are about the
 * same things (their subjects), or one holds the other's text (their phrases).
 */

import stacks from '../../catalog/stacks.json' with { type: 'json' }
import { countsOf } from '../base/collections.ts'
import { rounded } from '../base/numbers.ts'
import { oncePerObject } from '../base/once.ts'
import { knownTermOf, termsIn } from '../text/terms.ts'
import { wordsOf } from '../text/tokenizer.ts'
import type { Entry } from './entry.ts'
import { type Reading, termsInOrder } from './reading.ts'
import { derivedFrom } from './reading-cache.ts'

/** How much each term counts in one text. */
type Bag<Term> = Map<Term, number>

/** Term weights of length 1, heaviest first. */
export type Vector<Term = string> = Map<Term, number>

/** A description says what it is for at its start; lists of example requests follow. */
const LONGEST_SUMMARY = 400
const NAME_WEIGHT = 2.5
const EVIDENCE_WORDS = 5
/** A general entry competes with a specialist for only a part of its requests. */
const NARROWER = 0.7
/** Names that each hold a word which the other entry never uses tell two jobs apart: "x-import" and "x-export". */
const CONTRASTED = 0.6
/** A stack says where an entry applies and not what it does, and its name would outweigh every other word. */
const STACK_WEIGHT = 0.4
/** A body is about its heaviest terms; the rest is wording. */
const SUBJECT_TERMS = 100
/** Four terms in a row hardly ever meet by chance, and survive rewrapping, reformatting and small edits. */
const PHRASE_LENGTH = 4
/** Keeps a hash among V8's small integers. */
const HASH_MASK = 0x3fffffff

/** Words that descriptions use about the entry itself. */
const FILLER = new Set(
  termsIn(
    'ask best claude comprehensive cover ensure expert guidance guide help include invoke mention practice ' +
      'proactively provide say specialist specializing trigger user work',
  ),
)

const STACK_TERMS = new Set(
  Object.entries(stacks).flatMap(([slug, { words }]) =>
    [slug, ...words].map(termsIn).flatMap((terms) => (terms.length === 1 ? terms : [])),
  ),
)

export interface Stacked {
  entry: Entry
  /** Slugs, from `withFoundations`. */
  stacks: string[]
}

/** What an entry says that it is for. */
export interface Job extends Stacked {
  vector: Vector
  /** Those that name no stack. */
  nameTerms: string[]
}

/** TF-IDF, cut to the `most` heaviest terms. It is smoothed, so that a term counts even where every entry uses it. */
function vectorsOf<Term>(bags: Bag<Term>[], most = Number.POSITIVE_INFINITY): Vector<Term>[] {
  const holders = new Map<Term, number>()
  for (const bag of bags) for (const term of bag.keys()) holders.set(term, (holders.get(term) ?? 0) + 1)
  return bags.map((bag) => {
    const weights: [Term, number][] = []
    bag.forEach((count, term) => {
      weights.push([term, count * Math.log(1 + bags.length / (1 + (holders.get(term) ?? 0)))])
    })
    const heaviest = weights.sort((a, b) => b[1] - a[1]).slice(0, most)
    const length = Math.sqrt(heaviest.reduce((total, pair) => total + pair[1] ** 2, 0))
    for (const pair of heaviest) pair[1] /= length
    return new Map(heaviest)
  })
}

export function cosine<Term>(a: Vector<Term>, b: Vector<Term>): number {
  let total = 0
  a.forEach((weight, term) => {
    total += weight * (b.get(term) ?? 0)
  })
  return total
}

const wordsAbout = oncePerObject(({ name, reading }: Entry): { named: string[]; described: string[] } => {
  const summary = reading.summary.wanted.join(' ').slice(0, LONGEST_SUMMARY)
  return { named: wordsOf(name), described: wordsOf(summary.replace(/\bthis (?:skill|agent|command)\b/gi, '')) }
})

/** The terms of an entry's name, and how much each term of its name and description counts. */
function jobTermsOf(entry: Entry): { name: string[]; bag: [string, number][] } {
  const name = termsIn(entry.name)
  const bag: Bag<string> = new Map()
  // Repeats count for less and less.
  for (const term of wordsAbout(entry).described.map(knownTermOf))
    if (term && !FILLER.has(term)) bag.set(term, Math.sqrt((bag.get(term) ?? 0) ** 2 + 1))
  for (const term of name) bag.set(term, (bag.get(term) ?? 0) + NAME_WEIGHT)
  return {
    name: name.filter((term) => !STACK_TERMS.has(term)),
    bag: Array.from(bag, ([term, count]) => [term, rounded(count * (STACK_TERMS.has(term) ? STACK_WEIGHT : 1), 3)]),
  }
}

export function jobsOf<T extends Stacked>(items: T[]): (T & Job)[] {
  const terms = items.map(({ entry }) => derivedFrom(entry.reading, 'job', entry.name, () => jobTermsOf(entry)))
  const vectors = vectorsOf(terms.map(({ bag }) => new Map(bag)))
  return items.map((item, at) => ({ ...item, nameTerms: terms[at]?.name ?? [], vector: vectors[at] ?? new Map() }))
}

/** 1 for the same stacks, and 0 for siblings, where each has a stack that the other lacks. */
export function stackFit(a: Stacked, b: Stacked): number {
  const shared = a.stacks.filter((stack) => b.stacks.includes(stack)).length
  if (shared < Math.min(a.stacks.length, b.stacks.length)) return 0
  return a.stacks.length === b.stacks.length ? 1 : NARROWER
}

function standsOut(one: Job, other: Job): boolean {
  return one.nameTerms.some((term) => !other.vector.has(term))
}

/** From 0 to 1: how far two entries ask for the same requests. */
export function jobLikeness(a: Job, b: Job): number {
  const fit = stackFit(a, b)
  return fit && fit * cosine(a.vector, b.vector) * (standsOut(a, b) && standsOut(b, a) ? CONTRASTED : 1)
}

/** The words that add most to `jobLikeness`, as the first entry spells them. */
export function sharedWords(a: Job, b: Job): string[] {
  const { named, described } = wordsAbout(a.entry)
  const words = [...named, ...described]
  return Array.from(a.vector, ([term, weight]) => ({ term, part: weight * (b.vector.get(term) ?? 0) }))
    .filter(({ part }) => part > 0)
    .sort((x, y) => y.part - x.part)
    .slice(0, EVIDENCE_WORDS)
    .map(({ term }) => words.find((word) => word[0] === term[0] && knownTermOf(word) === term) ?? term)
}

/** What each body is about, by term code. Their `cosine` tells how far two cover the same ground, in whatever words. */
export function subjectVectorsOf(readings: Reading[]): Vector<number>[] {
  const bags = readings.map(({ terms }) => {
    const bag = countsOf(terms)
    bag.forEach((count, term) => {
      bag.set(term, 1 + Math.log(count))
    })
    return bag
  })
  return vectorsOf(bags, SUBJECT_TERMS)
}

/** A hash for each run of terms in a body. Taken section by section, they would all change around a dropped heading. */
export const phraseHashesOf = oncePerObject((reading: Reading): Int32Array => {
  const terms = termsInOrder(reading)
  const phrases = new Int32Array(Math.max(0, terms.length - PHRASE_LENGTH + 1))
  for (let start = 0; start < phrases.length; start++) {
    let hash = 0
    for (let at = start; at < start + PHRASE_LENGTH; at++) {
      hash = Math.imul(hash + (terms[at] ?? 0), 0x9e3779b1)
      hash ^= hash >>> 15
    }
    phrases[start] = hash & HASH_MASK
  }
  return phrases
})

/** The share of the longer body's phrases that the other has too. */
export function sharedText(...pair: [Reading, Reading]): number {
  const [a = new Set(), b = new Set()] = pair.map((reading) => new Set(phraseHashesOf(reading)))
  return [...a].filter((phrase) => b.has(phrase)).length / Math.max(a.size, b.size, 1)
}

/** The same for entries whose description and body are the same, whatever they are called. */
export function textIdentity({ description, reading }: Entry): string {
  return `${description}\n${reading.bodyDigest}`
}
