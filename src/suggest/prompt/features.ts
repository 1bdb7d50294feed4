import type { Classified } from './classifier.ts'
import type { Evidence } from './evidence.ts'
import type { Features } from './model.ts'
import type { Pair, Query } from './query.ts'
import type { Profile } from './records.ts'
import { SUMMARY_FIELD } from './records.ts'

/** What the ranker's model weighs. The numbers here only bring each figure near 1 and keep it finite. */

/** In terms: those of a usual prompt and entry. */
const USUAL = { prompt: 10, entry: 900 }
/** People who first describe their situation put the question last, in about this many terms. */
const CLOSING_TERMS = 4
/** In a smaller library, the best match is more often only the nearest thing to a skill that it lacks. */
const LARGE_LIBRARY = 500
/** In log-odds. Beyond this the classifier is no surer in fact. */
const SUREST_GATE = 6

export function entryFeatures({ matches, profile, pairs, stack, nearness }: Evidence, query: Query): Features {
  let score = 0
  let leading = 0
  let inSummary = 0
  let ahead = 0
  let closing = 0
  const closingTerms = query.own.slice(-CLOSING_TERMS)
  for (const { term, field, place, value, lead } of matches) {
    score += value
    ahead += lead
    if (closingTerms.includes(term)) closing += value / term.emphasis
    leading += term.force / Math.sqrt(place)
    if (field >= SUMMARY_FIELD) inSummary += term.force
  }
  // A long prompt matches more of everything by chance.
  const scale = (query.terms.size / USUAL.prompt) ** -0.25
  const notSkill = Number(profile.cards[0]?.kind !== 'skill')
  return {
    score: (score * scale) / 3,
    logScore: Math.log(score + 0.1),
    nearness: 3 * nearness,
    leading: (leading * scale) / 2,
    ahead: ahead * scale,
    closing: closing / 3,
    summaryCoverage: Math.min(1, inSummary / query.mass),
    missedSubject: missedSubject(profile, query),
    summaryPairs: pairWeight(pairs.summary),
    stressedPairs: pairWeight(pairs.stressed),
    bodyPairs: pairWeight(pairs.body),
    excludedPairs: pairWeight(pairs.excluded),
    stackOther: Number(stack === 'other'),
    notSkill,
    notSkillByLength: notSkill * Math.log(query.own.length / USUAL.prompt + 0.1),
    size: Math.log((profile.size + 100) / USUAL.entry),
  }
}

/** What speaks for saying nothing, whatever the entries. */
export function silenceFeatures(
  { own, mass }: Query,
  librarySize: number,
  isFirstTurn: boolean,
  classified?: Classified,
): Features {
  return {
    bias: 1,
    newWork: Math.max(-SUREST_GATE, Math.min(SUREST_GATE, classified?.newWork ?? 0)) / 3,
    intent: classified?.intents[0]?.probability ?? 0,
    firstTurn: Number(isFirstTurn),
    smallLibrary: Math.log(Math.max(1, LARGE_LIBRARY / (librarySize + 10))),
    mass: Math.log(mass),
    terms: Math.log1p(own.length),
  }
}

/** The weightiest word of the entry's name, such as a product, that the prompt leaves unsaid. */
function missedSubject({ name }: Profile, { terms }: Query): number {
  let missed = 0
  for (const { term, subject } of name) if (!terms.has(term)) missed = Math.max(missed, subject)
  return missed
}

function pairWeight(pairs: Pair[]): number {
  let sum = 0
  for (const { force } of pairs) sum += force
  return Math.log1p(sum / 1.5)
}
