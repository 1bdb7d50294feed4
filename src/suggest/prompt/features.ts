import type { Evidence } from './evidence.ts'
import type { Features } from './model.ts'
import { type Pair, pairText, type Query } from './query.ts'
import { SUMMARY_FIELD } from './records.ts'

/** What the model weighs about an entry. The divisors only bring each figure near 1, for the regularisation. */
export function entryFeatures({ matches, profile, pairs, triggers, quoted, stack }: Evidence, query: Query): Features {
  const { mass } = query
  let score = 0
  let summaryScore = 0
  let covered = 0
  let summaryCovered = 0
  let strongest = 0
  let chatScore = 0
  let addedScore = 0
  let count = 0,
    owned = 0,
    squared = 0,
    root = 0,
    rankS = 0,
    nameScore = 0,
    headScore = 0
  for (const { term, field, impact, place, value } of matches) {
    const weight = term.force
    score += value
    if (field >= SUMMARY_FIELD) {
      summaryScore += value
      summaryCovered += weight
      count += term.strength
    }
    if (!term.source) covered += weight
    else addedScore += value
    const top = ((term.record?.[1] ?? 0) & 255) / 64
    owned += weight * Math.min(1, impact / top) ** 3
    squared += value * impact
    root += value ** 2
    rankS += weight / Math.sqrt(place)
    if (field === 3) nameScore += value
    if (term.emphasis > 0.9) headScore += value
    chatScore += value * term.chat
    strongest = Math.max(strongest, value)
  }
  let nameShare = 0
  let missedSubject = 0
  let namePairs = 0
  profile.name.forEach(({ term, share, subject }, at) => {
    const said = query.terms.get(term)
    const strength = said && (!said.source || matches.some((match) => match.term === said)) ? said.strength : 0
    nameShare += share * strength
    missedSubject = Math.max(missedSubject, subject * (1 - strength))
    if (query.pairs.has(pairText(term, profile.name[at + 1]?.term ?? ''))) namePairs = 1
  })
  const kind = profile.cards[0]?.kind
  const scale = (query.terms.size / 10) ** -0.25
  const phrases = [...triggers, ...quoted]
  return {
    score: (score * scale) / 3,
    logScore: Math.log(score + 0.1),
    summaryScore: (summaryScore * scale) / 3,
    chatScore: (chatScore * scale) / 3,
    addedScore: (addedScore * scale) / 3,
    strongest,
    owned: (owned * scale) / 2,
    squared: (squared * scale) / 4,
    root: Math.sqrt(root) / 2,
    rankS: (rankS * scale) / 2,
    nameScore: nameScore / 3,
    headScore: headScore / 3,
    bodyPairs: pairWeight(pairs.body),
    count: Math.log1p(count),
    covered: covered / mass,
    summaryCovered: Math.min(1, summaryCovered / mass),
    density: Math.min(2, score / mass),
    nameShare,
    nameAsked: nameShare * Math.min(1, summaryCovered / mass),
    missedSubject,
    namePairs,
    summaryPairs: pairWeight(pairs.summary),
    stressedPairs: pairWeight(pairs.stressed),
    excludedPairs: pairWeight(pairs.excluded),
    triggers: Math.log1p(phrases.filter((terms) => terms.length > 1).length),
    keyword: Number(phrases.some((terms) => terms.length === 1)),
    stackNamed: Number(stack === 'prompt'),
    stackOther: Number(stack === 'other'),
    stackUnasked: Number(stack === 'unasked'),
    stackSame: Number(stack === 'unasked' && query.languages.length > 0 && profile.languages.length > 0),
    noStack: Number(stack === 'none' && query.languages.length > 0),
    notSkill: Number(kind !== 'skill'),
    size: Math.log((profile.sizes[0] + 100) / 900),
    summarySize: Math.log((profile.sizes[1] + 3) / 25),
  }
}

function pairWeight(pairs: Pair[]): number {
  let sum = 0
  for (const { force } of pairs) sum += force
  return Math.log1p(sum / 1.5)
}
