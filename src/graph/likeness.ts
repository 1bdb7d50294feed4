import { oncePerKey } from '../base/once.ts'
import type { Entry } from '../entry/entry.ts'
import { termOf, tokenize, wordsOf } from '../text/tokenizer.ts'
import type { Catalog } from './catalog.ts'
import { BUILT_IN_STACKS } from './catalog.ts'

/** How much each term counts in one text. */
export type Bag = Map<string, number>

/** Term weights of length 1, heaviest first. */
export type Vector = Map<string, number>

/**
 * TF-IDF, cut to the `most` heaviest terms.
 * Smoothed, so that a term still counts where a library has only two entries and both use it.
 */
export function weigher(bags: Bag[], most = Number.POSITIVE_INFINITY): (bag: Bag) => Vector {
  const holders = new Map<string, number>()
  for (const bag of bags) for (const term of bag.keys()) holders.set(term, (holders.get(term) ?? 0) + 1)
  return (bag) => {
    const weights: [string, number][] = []
    bag.forEach((count, term) => {
      weights.push([term, count * Math.log(1 + bags.length / (1 + (holders.get(term) ?? 0)))])
    })
    const heaviest = weights.sort((a, b) => b[1] - a[1]).slice(0, most)
    const length = Math.sqrt(heaviest.reduce((sum, pair) => sum + pair[1] ** 2, 0))
    for (const pair of heaviest) pair[1] /= length
    return new Map(heaviest)
  }
}

export function cosine(a: Vector, b: Vector): number {
  let sum = 0
  a.forEach((weight, term) => {
    sum += weight * (b.get(term) ?? 0)
  })
  return sum
}

/** The terms that add most to `cosine`. */
export function sharedTerms(a: Vector, b: Vector, most: number): string[] {
  return [...a]
    .map(([term, weight]) => ({ term, part: weight * (b.get(term) ?? 0) }))
    .filter(({ part }) => part > 0)
    .sort((x, y) => y.part - x.part)
    .slice(0, most)
    .map(({ term }) => term)
}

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

/** From here on a description is about other entries, or gives examples. */
const ASIDE = /<example>|\b(?:do not|don.t|never) (?:use|trigger)\b|\bnot for\b|\bfor [^.]{1,80}, (?:see|use)\b|→/i
/** Words that descriptions use about the entry itself. */
const FILLER = new Set(
  tokenize(
    'ask best claude comprehensive cover ensure expert guidance guide help include invoke mention practice ' +
      'proactively provide say specialist specializing trigger user work',
  ),
)

const STACK_TERMS = new Set(
  Object.entries(BUILT_IN_STACKS).flatMap(([slug, { words = [] }]) =>
    [slug, ...words].map(tokenize).flatMap((terms) => (terms.length === 1 ? terms : [])),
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

function wordsAbout({ name, description, whenToUse }: Entry): { named: string[]; described: string[] } {
  const [summary = ''] = `${description} ${whenToUse}`.slice(0, LONGEST_SUMMARY).split(ASIDE, 1)
  return { named: wordsOf(name), described: wordsOf(summary.replace(/\bthis (?:skill|agent|command)\b/gi, '')) }
}

export function jobsOf<T extends Stacked>(items: T[]): (T & Job)[] {
  // Stemming is most of the work, and a library repeats its words.
  const termFor = oncePerKey(termOf)
  const bagged = items.map((item) => {
    const { named, described } = wordsAbout(item.entry)
    const inName = named.map(termFor).filter(Boolean)
    const bag: Bag = new Map()
    // Repeats count for less and less.
    for (const term of described.map(termFor))
      if (term && !FILLER.has(term)) bag.set(term, Math.hypot(bag.get(term) ?? 0, 1))
    for (const term of inName) bag.set(term, (bag.get(term) ?? 0) + NAME_WEIGHT)
    bag.forEach((count, term) => {
      if (STACK_TERMS.has(term)) bag.set(term, count * STACK_WEIGHT)
    })
    return { item, nameTerms: inName.filter((term) => !STACK_TERMS.has(term)), bag }
  })
  const weigh = weigher(bagged.map(({ bag }) => bag))
  return bagged.map(({ item, nameTerms, bag }) => ({
    ...item,
    nameTerms,
    vector: weigh(bag),
  }))
}

/** A Django skill is a Python skill too, and so narrower than one, not its sibling. */
export function withFoundations(slugs: string[], { stacks }: Catalog): string[] {
  // A set's loop also visits what is added to it, once, so a user's stacks may imply each other.
  const all = new Set(slugs)
  for (const slug of all) {
    const { implies = [], language = [] } = stacks[slug] ?? {}
    for (const foundation of [...implies, ...language]) all.add(foundation)
  }
  return [...all]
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

/** The words behind `jobLikeness`, as the first entry spells them. */
export function sharedWords(a: Job, b: Job): string[] {
  const { named, described } = wordsAbout(a.entry)
  const words = [...named, ...described]
  // A stem starts as its word does, which spares stemming all the others.
  return sharedTerms(a.vector, b.vector, EVIDENCE_WORDS).map(
    (term) => words.find((word) => word[0] === term[0] && termOf(word) === term) ?? term,
  )
}
