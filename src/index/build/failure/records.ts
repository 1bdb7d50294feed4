import { groupBy } from '../../../base/collections.ts'
import { derivedFrom } from '../../../entry/reading-cache.ts'
import { catalogDigest } from '../../../graph/catalog.ts'
import { nodeKey } from '../../../graph/map.ts'
import { DEBUGGERS_KEY, type Fixer, fixersKey, RULES_KEY } from '../../../suggest/failure/records.ts'
import type { Records } from '../../format.ts'
import type { IndexInput, Routable } from '../routable.ts'
import { scopeOf } from './fixer-scope.ts'
import { failureRules, LANGUAGES, pastedRuleRecords } from './rules.ts'

/**
 * These are added to an edge's weight, which is at most 1. Each of the first three outweighs all that follow it. The last is small, so
 * that a framework's guide that mentions errors in passing stays behind the language's own fixer.
 */
const BONUS = { declared: 16, modelMayStart: 8, forLanguage: 2, forTool: 0.25 }
/** An inferred edge reaches this weight only if the entry's name or lead sentence bears out its description. */
const DEDICATED_WEIGHT = 0.5
/** This many fixers with the same needs are kept, so that a muted one has a stand-in. */
const MOST_ALIKE = 4
const MOST_WITH_NEEDS = 24

interface ScopedFixer extends Fixer {
  languages: string[]
}

function candidates(condition: string, routable: Map<string, Routable>, input: IndexInput): ScopedFixer[] {
  return input.graph.incoming(nodeKey('condition', condition), 'remediates').flatMap(({ from, origin, weight = 1 }) => {
    const found = routable.get(from)
    if (!found) return []
    const { entry, card, confidence } = found
    const { languages, needs } = derivedFrom(
      entry.reading,
      `scope ${origin}`,
      [entry.name, catalogDigest(input.catalog), ...input.graph.tags(from, 'stack')].join(' '),
      () => scopeOf(entry, origin === 'declared', input),
    )
    const bonus =
      (origin === 'declared' ? BONUS.declared : 0) +
      (card.access === 'user' ? 0 : BONUS.modelMayStart) +
      (languages.length > 0 ? BONUS.forLanguage : 0) +
      (needs.length > 0 && languages.length > 0 ? BONUS.forTool : 0)
    const isIncidental = (origin !== 'declared' && weight < DEDICATED_WEIGHT) || undefined
    return { card, needs, languages, isIncidental, score: bonus + weight * confidence }
  })
}

/** Cuts a list to what a hook can read at any library size. The fixers that need nothing are always kept. */
function shortlist(ranked: ScopedFixer[]): Fixer[] {
  const alike = groupBy(ranked, ({ needs }) => JSON.stringify(needs))
  const distinct = [...alike.values()].flatMap((group) => group.slice(0, MOST_ALIKE))
  const conditional = distinct.filter(({ needs }) => needs.length > 0).slice(0, MOST_WITH_NEEDS)
  return [...conditional, ...distinct.filter(({ needs }) => needs.length === 0)]
    .sort((a, b) => b.score - a.score)
    .map(({ card, score, needs, isIncidental }) => ({ card, score, needs, isIncidental }))
}

/** TypeScript runs on JavaScript's tools, so it takes their fixers. No other language takes another's. */
function serves({ languages }: ScopedFixer, language: string): boolean {
  return languages.includes(language) || (language === 'typescript' && languages.includes('javascript'))
}

function fixerRecords(input: IndexInput): Map<string, Fixer[]> {
  const records = new Map<string, Fixer[]>()
  const routable = new Map(input.routable.map((item) => [item.card.key, item]))
  for (const condition of Object.keys(input.catalog.conditions)) {
    const ranked = candidates(condition, routable, input).sort((a, b) => b.score - a.score)
    const isGeneral = ({ languages }: ScopedFixer): boolean => languages.length === 0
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

export function failureRecords(input: IndexInput): Records {
  return new Map<string, unknown>([[RULES_KEY, failureRules(input.catalog.conditions)], ...fixerRecords(input)])
}

/** What `decidePasted` needs in the prompt index. Every key starts with "pasted" or "fixers/". */
export function pastedRecords(input: IndexInput): Records {
  const fixers = fixerRecords(input)
  const general = (condition: string): Fixer[] => fixers.get(fixersKey(condition)) ?? []
  // An entry that takes on both crashes and failed tests, in any language, is a general debugging skill.
  const debuggers = general('runtime-crash').filter(({ card }) =>
    general('test-failure').some((other) => other.card.key === card.key),
  )
  return new Map([...pastedRuleRecords(input.catalog.conditions), ...fixers, [DEBUGGERS_KEY, debuggers]])
}
