import type { Evidence } from './evidence.ts'
import type { Features } from './model.ts'
import { type Pair, pairText, type Query } from './query.ts'
import { SUMMARY_FIELD } from './records.ts'

/** In terms: those of a usual prompt, entry and summary. */
const USUAL = { prompt: 10, entry: 900, summary: 25 }

/** What the model weighs about an entry. The other numbers only bring each figure near 1 and keep it finite. */
export function entryFeatures(evidence: Evidence, query: Query): Features {
  const { matches, profile, pairs, stack } = evidence
  let score = 0
  let added = 0
  let chat = 0
  let leading = 0
  let inSummary = 0
  for (const { term, field, place, value } of matches) {
    score += value
    chat += value * term.chat
    leading += term.force / Math.sqrt(place)
    if (term.source) added += value
    if (field >= SUMMARY_FIELD) inSummary += term.force
  }
  // A long prompt matches more of everything by chance.
  const scale = (query.terms.size / USUAL.prompt) ** -0.25
  const notSkill = Number(profile.cards[0]?.kind !== 'skill')
  const phrases = evidence.triggers.concat(evidence.quoted).filter((terms) => terms.length > 1)
  const name = nameEvidence(evidence, query)
  return {
    score: (score * scale) / 3,
    nearness: 3 * evidence.nearness,
    logScore: Math.log(score + 0.1),
    chatScore: (chat * scale) / 3,
    addedScore: (added * scale) / 3,
    leading: (leading * scale) / 2,
    summaryCoverage: Math.min(1, inSummary / query.mass),
    nameCoverage: name.coverage,
    namePair: name.pair,
    missedSubject: name.missedSubject,
    summaryPairs: pairWeight(pairs.summary),
    stressedPairs: pairWeight(pairs.stressed),
    bodyPairs: pairWeight(pairs.body),
    excludedPairs: pairWeight(pairs.excluded),
    phrases: Math.log1p(phrases.length),
    stackNamed: Number(stack === 'prompt'),
    stackOther: Number(stack === 'other'),
    notSkill,
    notSkillByLength: notSkill * Math.log(query.own.length / USUAL.prompt + 0.1),
    size: Math.log((profile.sizes[0] + 100) / USUAL.entry),
    summarySize: Math.log((profile.sizes[1] + 3) / USUAL.summary),
  }
}

/** How much of the name is said, whether two of its words are said together, and the weightiest subject left unsaid. */
function nameEvidence({ profile: { name }, matches }: Evidence, query: Query) {
  const found = { coverage: 0, pair: 0, missedSubject: 0 }
  name.forEach(({ term, share, subject }, at) => {
    const said = query.terms.get(term)
    const strength = said && (!said.source || matches.some((match) => match.term === said)) ? said.strength : 0
    found.coverage += share * strength
    found.missedSubject = Math.max(found.missedSubject, subject * (1 - strength))
    if (query.pairs.has(pairText(term, name[at + 1]?.term ?? ''))) found.pair = 1
  })
  return found
}

function pairWeight(pairs: Pair[]): number {
  let sum = 0
  for (const { force } of pairs) sum += force
  return Math.log1p(sum / 1.5)
}
