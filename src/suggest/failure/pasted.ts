import type { Index } from '../../index/format.ts'
import type { Situation } from '../situation.ts'
import { bestFixer, decisionOf, type FailureDecision, fixersOf } from './fixer.ts'
import { languageOf } from './language.ts'
import { isOnlyQuoted } from './quoting.ts'
import {
  DEBUGGERS_KEY,
  type Fixer,
  MARKERS,
  markerKey,
  PASTED_KEY,
  type PastedRules,
  type PastedSign,
  rankOf,
} from './records.ts'
import { bothEnds, findSign, readable, type Sighting } from './signs.ts'

/** A paste has its cause near its start and its summary near its end, and the person's words are there too. */
const END_LENGTH = 1500
/** A general debugging skill has nothing to offer for a linter's findings. */
const LINT = 'lint-failure'

interface PastedSighting extends Sighting {
  sign: PastedSign
}

/** The best ranked sighting of the signs. Each marker's signs are stored in the order of their rank. */
function firstSighting(lists: PastedSign[][], text: string): PastedSighting | undefined {
  let best: PastedSighting | undefined
  for (const signs of lists)
    signs.some((sign) => {
      if (best && rankOf(sign) >= rankOf(best.sign)) return true
      const sighting = text.includes(sign[2][0]) && findSign([sign[2]], text)
      if (sighting) best = { ...sighting, sign }
      return sighting
    })
  return best
}

/** The fixer for a tool's output that a person pasted into a prompt. `index` is the prompt index. */
export function decidePasted(prompt: string, index: Index, situation: Situation): FailureDecision {
  const ends = bothEnds(prompt, END_LENGTH)
  const markers = MARKERS.filter((marker) => ends.includes(marker))
  if (markers.length === 0) return { reason: 'no-condition' }

  const text = readable(ends)
  const lists = markers.map((marker) => index.json<PastedSign[]>(markerKey(marker)) ?? [])
  const sighting = firstSighting(lists, text)
  if (!sighting) return { reason: 'no-condition' }
  const { sign, line, at } = sighting
  if (isOnlyQuoted(text, at, sign[3] ?? false)) return { reason: 'only-quoted' }

  const rules = index.json<PastedRules>(PASTED_KEY)
  const rule = rules?.conditions[sign[0]]
  if (!rules || !rule) return { reason: 'no-condition' }
  const clues = { signed: sign[1], line, text, runs: [], repoStacks: situation.stacks }
  const language = rule.isAboutCode ? languageOf(rules.languages, clues) : undefined
  const fixerFor = (slugs: string[]): Fixer[][] => slugs.map((slug) => fixersOf(index, slug, language))
  const shows = (slug: string): boolean =>
    firstSighting(
      lists.map((signs) => signs.filter((other) => rules.conditions[other[0]]?.slug === slug)),
      text,
    ) !== undefined

  // Someone who pastes an error wants it looked into, so a general debugging skill stands in for a missing specialist.
  const pick =
    bestFixer(fixerFor([rule.slug]), text, situation) ??
    bestFixer(fixerFor(rule.broader?.filter(shows) ?? []), text, situation) ??
    (rule.isAboutCode && rule.slug !== LINT
      ? bestFixer([index.json<Fixer[]>(DEBUGGERS_KEY) ?? []], text, situation)
      : undefined)
  return decisionOf(rule, language, pick)
}
