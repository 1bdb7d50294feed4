import { groupBy } from '../../../base/collections.ts'
import { nodeKey } from '../../../graph/map.ts'
import { type Fixer, fixersKey, RULES_KEY } from '../../../suggest/failure/records.ts'
import type { Records } from '../../format.ts'
import type { IndexInput, Routable } from '../routable.ts'
import { scopeOf } from './fixer-scope.ts'
import { failureRules, LANGUAGES } from './rules.ts'

/**
 * Added to an edge's weight, which is at most 1. The first three each outweigh all that follows. The last is small, so
 * that a framework's guide that mentions errors in passing stays behind the language's own fixer.
 */
const BONUS = { declared: 16, modelMayStart: 8, forLanguage: 2, forTool: 0.25 }
/** Stand-ins for a muted fixer, among those with the same needs. */
const MOST_ALIKE = 4
const MOST_WITH_NEEDS = 24

interface Candidate extends Fixer {
  languages: string[]
}

function candidates(condition: string, routable: Map<string, Routable>, input: IndexInput): Candidate[] {
  return input.graph.incoming(nodeKey('condition', condition), 'remediates').flatMap(({ from, origin, weight = 1 }) => {
    const found = routable.get(from)
    if (!found) return []
    const { entry, card, confidence } = found
    const { languages, needs } = scopeOf(entry, origin === 'declared', input)
    const bonus =
      (origin === 'declared' ? BONUS.declared : 0) +
      (card.access === 'user' ? 0 : BONUS.modelMayStart) +
      (languages.length > 0 ? BONUS.forLanguage : 0) +
      (needs.length > 0 && languages.length > 0 ? BONUS.forTool : 0)
    return { card, needs, languages, score: bonus + weight * confidence }
  })
}

/** Short enough for a hook to read at any library size, and never without the fixers that need nothing. */
function shortlist(ranked: Candidate[]): Fixer[] {
  const alike = groupBy(ranked, ({ needs }) => JSON.stringify(needs))
  const distinct = [...alike.values()].flatMap((group) => group.slice(0, MOST_ALIKE))
  const conditional = distinct.filter(({ needs }) => needs.length > 0).slice(0, MOST_WITH_NEEDS)
  return [...conditional, ...distinct.filter(({ needs }) => needs.length === 0)]
    .sort((a, b) => b.score - a.score)
    .map(({ card, score, needs }) => ({ card, score, needs }))
}

/** TypeScript runs on JavaScript's tools, so it takes their fixers. No other language takes another's. */
function serves({ languages }: Candidate, language: string): boolean {
  return languages.includes(language) || (language === 'typescript' && languages.includes('javascript'))
}

export function failureRecords(input: IndexInput): Records {
  const records: Records = new Map([[RULES_KEY, failureRules(input.catalog.conditions)]])
  const routable = new Map(input.routable.map((item) => [item.card.key, item]))
  for (const condition of Object.keys(input.catalog.conditions)) {
    const ranked = candidates(condition, routable, input).sort((a, b) => b.score - a.score)
    const isGeneral = ({ languages }: Candidate): boolean => languages.length === 0
    if (ranked.some(isGeneral)) records.set(fixersKey(condition), shortlist(ranked.filter(isGeneral)))
    for (const { slug } of LANGUAGES) {
      if (!ranked.some((fixer) => serves(fixer, slug))) continue
      records.set(
        fixersKey(condition, slug),
        shortlist(ranked.filter((fixer) => isGeneral(fixer) || serves(fixer, slug))),
      )
    }
  }
  return records
}
