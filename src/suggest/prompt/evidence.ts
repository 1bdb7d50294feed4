import { T, type Query, type Term } from './query.ts'
import { pairCode, termHash, type Profile, SUMMARY_FIELD } from './records.ts'
import type { Listed } from './shortlist.ts'

type Pair = [Term, Term]

/** All that speaks for and against one entry. */
export interface Evidence extends Listed {
  profile: Profile
  /** Neighbouring terms that stand together in the entry too, by where they do. */
  pairs: { summary: Pair[]; outline: Pair[]; excluded: Pair[] }
  /** Its trigger phrases whose every term is in the prompt. */
  triggers: string[][]
  /** Whether the entry's stack is named by the `prompt`, found in the `repo`, `other` than theirs, or `unasked`. */
  stack: 'none' | 'prompt' | 'repo' | 'other' | 'unasked'
}

export function evidenceOf(listed: Listed, profile: Profile, query: Query, repoStacks: readonly string[], codes): Evidence {
  const pairs: Evidence['pairs'] = { summary: [], outline: [], excluded: [], body: [], reversed: [] }
  query.pairs.forEach((pair, text) => {
    if (profile.summary.includes(text)) pairs.summary.push(pair)
    else if (profile.excluded.includes(text)) pairs.excluded.push(pair)
    else { const c = pairCode(termHash(pair[0].term), termHash(pair[1].term)); if (codes.includes(c + 1)) pairs.outline.push(pair); else if (codes.includes(c)) pairs.body.push(pair)
      else if (profile.summary.includes(` ${pair[1].term} ${pair[0].term} `) || codes.includes(1 + pairCode(termHash(pair[1].term), termHash(pair[0].term)))) pairs.reversed.push(pair) }
  })
  if (T.dismax ?? 1) { const best = new Map(); const v = (m) => m.term.weight * m.term.strength * m.impact
    for (const m of listed.matches) { const k = m.term.source ?? m.term; const o = best.get(k); if (!o || v(m) > v(o)) best.set(k, m) }
    const matches = [...best.values()]; listed = { ...listed, matches, score: matches.reduce((a, m) => a + v(m) * m.term.emphasis, 0) } }
  const triggers = profile.triggers.filter((terms) => terms.every((term) => query.terms.has(term)))
  return { ...listed, profile, pairs, triggers, stack: stackFit(profile, query, repoStacks) }
}

function stackFit({ stacks, languages }: Profile, query: Query, found: readonly string[]): Evidence['stack'] {
  if (stacks.length === 0) return 'none'
  if (stacks.some((stack) => query.stacks.includes(stack))) return 'prompt'
  const spoken = query.languages.length > 0 ? query.languages : found
  if (languages.length > 0 && spoken.length > 0 && !languages.some((language) => spoken.includes(language))) return 'other'
  return stacks.some((stack) => found.includes(stack)) ? 'repo' : 'unasked'
}

/** What the model weighs about an entry. */
export function entryFeatures({ score, matches, profile, pairs, triggers, stack }: Evidence, query: Query, mass: number) {
  let summaryScore = 0
  let covered = 0
  let summaryCovered = 0
  let strongest = 0
  let chatScore = 0
  let addedScore = 0
  let count = 0, owned = 0, squared = 0, root = 0, rankS = 0, nameScore = 0, headScore = 0
  for (const { term, field, impact, rank } of matches) {
    const weight = term.weight * term.emphasis * term.strength
    if (field >= SUMMARY_FIELD) {summaryScore += weight * impact; summaryCovered += weight; count+=term.strength}
    if (!term.source) covered += weight
    else addedScore += weight * impact
    const top = ((term.record?.[1] ?? 0) & 255) / 64
    owned += weight * Math.min(1, impact / top) ** 3
    squared += weight * impact * impact
    root += (weight * impact) ** 2
    rankS += weight * (T.rw ? term.weight ** T.rw : 1) * (T.ri ? impact ** T.ri : 1) / rank ** (T.rp ?? 0.5)
    if (field === 3) nameScore += weight * impact
    if (term.emphasis > 0.9) headScore += weight * impact
    chatScore += weight * impact * term.chat
    strongest = Math.max(strongest, weight * impact)
  }
  let nameShare = 0
  let missedSubject = 0
  let namePairs = 0
  profile.name.forEach(([term, share], at) => {
    let strength = query.terms.get(term)?.strength ?? 0; if (strength < 1 && !matches.some(m => m.term.term == term)) strength = 0
    nameShare += share * strength * (query.terms.get(term)?.emphasis ?? 0) ** (T.ne ?? 0)
    missedSubject = Math.max(missedSubject, (profile.subjects[at] ?? 0) * (1 - strength))
    if (query.pairs.has(` ${term} ${profile.name[at + 1]?.[0]} `)) namePairs = 1
  })
  const kind = profile.cards[0]?.kind
  const scale = (query.terms.size / 10) ** -(T.scale ?? 0.25)
  return {
    score: score * scale / 3,
    logScore: Math.log(score + 0.1),
    summaryScore: summaryScore * scale / 3,
    chatScore: chatScore * scale / 3,
    addedScore: addedScore * scale / 3,
    strongest, owned: owned * scale / 2, squared: squared * scale / 4, root: Math.sqrt(root) / 2, rankS: rankS * scale / 2, nameScore: nameScore / 3, headScore: headScore / 3,
    bodyPairs: pairWeight(pairs.body), reversed: pairWeight(pairs.reversed),
    count: Math.log1p(count),
    covered: covered / mass,
    summaryCovered: Math.min(1, summaryCovered / mass),
    density: Math.min(2, score / mass),
    nameShare,
    nameAsked: nameShare * Math.min(1, summaryCovered / mass),
    missedSubject,
    namePairs,
    summaryPairs: pairWeight(pairs.summary),
    outlinePairs: pairWeight(pairs.outline),
    excludedPairs: pairWeight(pairs.excluded),
    triggers: Math.log1p(triggers.filter((terms) => terms.length > 1).length),
    keyword: Number(triggers.some((terms) => terms.length === 1)),
    stackNamed: Number(stack === 'prompt'),
    stackOther: Number(stack === 'other'),
    stackUnasked: Number(stack === 'unasked'), stackSame: Number(stack === 'unasked' && query.languages.length > 0 && profile.languages.length > 0),
    noStack: Number(stack === 'none' && query.languages.length > 0),
    notSkill: Number(kind !== 'skill'),
    size: Math.log((profile.sizes[0] + 100) / 900),
    summarySize: Math.log((profile.sizes[1] + 3) / 25),
  }
}

function pairWeight(pairs: Pair[]): number {
  let sum = 0
  for (const [a, b] of pairs) sum += (T.pm ? 2 * a.weight * a.strength * b.weight * b.strength : a.weight * a.strength + b.weight * b.strength) * b.emphasis ** (T.pe ?? 0.5)
  return Math.log1p(sum / (T.ph ?? 1.5))
}

